# Writes the man page to OUTPUT: sandtable.1.in, with each command as PROGRAM's --help gives it.
cmake_minimum_required(VERSION 3.20)

function(read_help result)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
foreach(name ${names})
  string(STRIP "${name}" name)
  read_help(text ${name})
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
  string(REGEX REPLACE "`([^`]+)`" "\\\\fB\\1\\\\fR" text "${text}")
  string(REGEX REPLACE "^Usage: ([^\n]+)" ".SS ${name}\n\\\\fB\\1\\\\fR" text "${text}")
  # An indented line is a term, two or more spaces, and its meaning.
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
  string(REPLACE "\n\n.TP" "\n.TP" text "${text}")
  string(REPLACE "\n\n" "\n.PP\n" text "${text}")
  string(APPEND COMMANDS "${text}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

file(READ ${CMAKE_CURRENT_LIST_DIR}/sandtable.1.in page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")

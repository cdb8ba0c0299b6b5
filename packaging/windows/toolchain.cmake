# Cross-builds for 64-bit Windows with mingw-w64, against the static libraries that libraries.sh has
# put under CMAKE_PREFIX_PATH.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-win32) # SDL asks for one, and never uses it
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Windows' own printf and strtod round differently from Linux's, which would show in saves.
set(CMAKE_C_FLAGS_INIT -D__USE_MINGW_ANSI_STDIO=1)
# mingw-w64's isfinite macro sets off this warning for any double.
string(APPEND CMAKE_C_FLAGS_INIT " -Wno-float-conversion")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
set(PKG_CONFIG_ARGN --static)

set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

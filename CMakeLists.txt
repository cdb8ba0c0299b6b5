cmake_minimum_required(VERSION 3.20)
project(sandtable VERSION 0.1.0 LANGUAGES C)

option(SANDTABLE_TESTS "Build the tests and benchmarks" ON)
option(SANDTABLE_WERROR "Treat warnings as errors" OFF)
option(SANDTABLE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
# Assertions stay on in every build: they are cheap, and a wrong game is worse than a stopped one.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELWITHDEBINFO "${CMAKE_C_FLAGS_RELWITHDEBINFO}")
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wundef -Wvla -Wwrite-strings
  -ffp-contract=off     # fused multiply-adds would make games differ between processors
  -fno-strict-aliasing) # rule modules keep their structs in the Game's opaque blocks
if(SANDTABLE_WERROR)
  add_compile_options(-Werror)
endif()
if(SANDTABLE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo cairo-ft freetype2)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf)

# One static library from the .c files in and below the calling folder, linking only what it may use.
function(sandtable_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  if(NOT sources)
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${ARGN})
    return()
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# A folder may include only those before it.
foreach(layer base geometry core rules/mordheim rules/dux rules/warmaster scenarios bot store import
              match barracks draft render export input ui cli)
  add_subdirectory(src/${layer})
endforeach()

include(packaging/install.cmake)
if(WIN32)
  include(packaging/windows/windows.cmake)
endif()

if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

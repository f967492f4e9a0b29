cmake_minimum_required(VERSION 3.21)
project(waggle VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Hive, Tri-Ominos, Honeycombs and Radioactive Bees")

include(CMakeDependentOption)
option(WAGGLE_PROGRAM "Build the waggle program as well as the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(WAGGLE_TESTS "Build the tests" OFF WAGGLE_PROGRAM OFF)
# The tests need more npm packages than the client does, so scripts/test builds it for them.
cmake_dependent_option(WAGGLE_NPM "Build the browser client with npm; else take it from web/dist" ON
                       "WAGGLE_PROGRAM;NOT WAGGLE_TESTS" OFF)
set(WAGGLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(WAGGLE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

add_compile_definitions(_XOPEN_SOURCE=700 WAGGLE_VERSION="${PROJECT_VERSION}")
# Bitboards are passed only between functions of one file, so their calling convention is no concern.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla -Wno-psabi)
if(WAGGLE_WERROR)
  add_compile_options(-Werror)
endif()
if(WAGGLE_SANITIZE)
  add_compile_options(-fsanitize=${WAGGLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WAGGLE_SANITIZE})
endif()

function(waggle_sources_in variable)
  list(TRANSFORM ARGN APPEND /*.c)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Adds the puzzles that ship, as C, to a list of sources.
function(waggle_embed_puzzles variable)
  add_custom_command(OUTPUT shipped_puzzles.c
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/src/puzzles/puzzles.tsv
            -DOUTPUT=shipped_puzzles.c -P ${PROJECT_SOURCE_DIR}/tools/embed-puzzles.cmake
    DEPENDS tools/embed-puzzles.cmake src/puzzles/puzzles.tsv)
  set(${variable} ${${variable}} shipped_puzzles.c PARENT_SCOPE)
endfunction()

include(cmake/networks.cmake)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(cmake/wasm.cmake)
  return()
endif()

add_link_options(LINKER:-z,relro,-z,now)
include(cmake/library.cmake)
if(WAGGLE_PROGRAM)
  include(cmake/program.cmake)
  include(cmake/trainers.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
  if(WAGGLE_PROGRAM)
    include(cmake/package.cmake)
  endif()
endif()
if(WAGGLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

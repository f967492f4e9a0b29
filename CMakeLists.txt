cmake_minimum_required(VERSION 3.21)
project(waggle VERSION 0.1.0 LANGUAGES C)

option(WAGGLE_TESTS "Build the tests" OFF)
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

function(sources_in variable)
  list(TRANSFORM ARGN APPEND /*.c)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The library needs nothing but libc, libm and threads.
sources_in(library_sources src/core src/games src/bots src/table src/records)
file(GLOB_RECURSE avx2_sources src/avx2.c)
list(REMOVE_ITEM library_sources ${avx2_sources})
set(network ${PROJECT_SOURCE_DIR}/src/bots/hive/network/hive.network)
add_custom_command(OUTPUT embedded_network.c
  COMMAND ${CMAKE_COMMAND} -DINPUT=${network} -DOUTPUT=embedded_network.c
          -P ${PROJECT_SOURCE_DIR}/tools/embed-network.cmake
  DEPENDS tools/embed-network.cmake ${network})
add_library(waggle_library STATIC ${library_sources} embedded_network.c)
set_target_properties(waggle_library PROPERTIES OUTPUT_NAME waggle)
target_include_directories(waggle_library PUBLIC src)
find_package(Threads REQUIRED)
target_link_libraries(waggle_library PUBLIC m Threads::Threads)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  target_sources(waggle_library PRIVATE ${avx2_sources})
  target_compile_definitions(waggle_library PRIVATE WAGGLE_AVX2)
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mbmi2;-mpopcnt")
endif()

sources_in(uhp_sources src/uhp)
add_library(waggle_uhp STATIC ${uhp_sources})
target_link_libraries(waggle_uhp PUBLIC waggle_library)

sources_in(arena_sources src/arena)
add_library(waggle_arena STATIC ${arena_sources})
target_link_libraries(waggle_arena PUBLIC waggle_uhp)

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(server_libraries REQUIRED IMPORTED_TARGET libwebsockets libuv sqlite3 libsodium zlib)

# scripts/build makes web/dist. Without it, the server has no pages, but all else works.
file(GLOB_RECURSE client_files CONFIGURE_DEPENDS web/dist/*)
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/web/dist -DOUTPUT=embedded_files.c
          -P ${PROJECT_SOURCE_DIR}/tools/embed.cmake
  DEPENDS tools/embed.cmake ${client_files})

sources_in(server_sources src/server)
add_library(waggle_server STATIC ${server_sources} embedded_files.c)
target_compile_definitions(waggle_server PRIVATE _DEFAULT_SOURCE)
target_link_libraries(waggle_server PRIVATE waggle_library PkgConfig::jansson PkgConfig::server_libraries)

sources_in(cli_sources src/cli)
add_executable(waggle ${cli_sources})
target_link_libraries(waggle PRIVATE waggle_server waggle_arena PkgConfig::jansson PkgConfig::libedit)
add_custom_command(TARGET waggle POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink waggle waggle-uhp)

# Users never need the trainers, so they are built only when asked for; Hive's, for the processor at hand.
sources_in(trainer_sources tools/train_hive)
add_executable(waggle-train EXCLUDE_FROM_ALL ${trainer_sources})
target_link_libraries(waggle-train PRIVATE waggle_uhp)
# Linking with -ffast-math flushes tiny numbers to zero, which would otherwise slow the optimiser.
target_link_options(waggle-train PRIVATE -ffast-math)
set_source_files_properties(tools/train_hive/model.c tools/train_hive/fit.c PROPERTIES
  COMPILE_OPTIONS "-march=native;-ffast-math")

file(GLOB other_trainers CONFIGURE_DEPENDS tools/train_*.c)
foreach(source ${other_trainers})
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE waggle_library)
endforeach()

if(WAGGLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

# The waggle program, with the server and the browser client in it.
waggle_sources_in(uhp_sources src/uhp)
add_library(waggle_uhp STATIC ${uhp_sources})
target_link_libraries(waggle_uhp PUBLIC waggle_library)

waggle_sources_in(arena_sources src/arena)
add_library(waggle_arena STATIC ${arena_sources})
target_link_libraries(waggle_arena PUBLIC waggle_uhp waggle_service PkgConfig::jansson)

waggle_sources_in(study_sources src/study)
add_library(waggle_study STATIC ${study_sources})
target_link_libraries(waggle_study PUBLIC waggle_library)

waggle_sources_in(puzzle_sources src/puzzles)
waggle_embed_puzzles(puzzle_sources)
add_library(waggle_puzzles STATIC ${puzzle_sources})
target_link_libraries(waggle_puzzles PUBLIC waggle_library)

waggle_sources_in(explorer_sources src/explorer)
add_library(waggle_explorer STATIC ${explorer_sources})
target_link_libraries(waggle_explorer PUBLIC waggle_library)

# All that a request does. It links no I/O library, so that it can run in a browser as well.
waggle_sources_in(service_sources src/play src/protocol src/service)
add_library(waggle_service STATIC ${service_sources})
target_link_libraries(waggle_service PUBLIC waggle_study waggle_puzzles waggle_explorer)

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(server_libraries REQUIRED IMPORTED_TARGET libwebsockets libuv sqlite3 libpq>=14 libsodium zlib)

# libcsv has no file for pkg-config.
find_library(WAGGLE_LIBCSV csv REQUIRED)

if(WAGGLE_NPM)
  find_program(WAGGLE_NPM_PROGRAM npm)
  if(NOT WAGGLE_NPM_PROGRAM)
    message(FATAL_ERROR "The browser client needs npm, which 'scripts/install-packages build' installs. "
                        "For the library alone, give -DWAGGLE_PROGRAM=OFF.")
  endif()
  set(client_files ${PROJECT_SOURCE_DIR}/web/dist/index.html)
  # A plain CMake build installs no system packages: it uses the WebAssembly toolchain if that is there.
  add_custom_target(waggle_client COMMAND ${CMAKE_COMMAND} -E env WAGGLE_NO_INSTALL=1
                    ${PROJECT_SOURCE_DIR}/scripts/build-client
                    BYPRODUCTS ${client_files} VERBATIM)
else()
  # Without web/dist, the server has no pages and cannot be installed, but all else works.
  file(GLOB_RECURSE client_files CONFIGURE_DEPENDS web/dist/*)
endif()
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/web/dist -DOUTPUT=embedded_files.c
          -P ${PROJECT_SOURCE_DIR}/tools/embed.cmake
  DEPENDS tools/embed.cmake ${client_files})

pkg_check_modules(community_libraries REQUIRED IMPORTED_TARGET libsodium libutf8proc libcrypto>=3 libcurl)
waggle_sources_in(community_sources src/community)
add_library(waggle_community STATIC ${community_sources})
target_link_libraries(waggle_community PUBLIC waggle_service PkgConfig::jansson PkgConfig::community_libraries)

waggle_sources_in(server_sources src/server)
add_library(waggle_server STATIC ${server_sources} embedded_files.c)
target_compile_definitions(waggle_server PRIVATE _DEFAULT_SOURCE)
target_link_libraries(waggle_server PUBLIC waggle_community PkgConfig::jansson PkgConfig::server_libraries ${WAGGLE_LIBCSV})
if(WAGGLE_NPM)
  add_dependencies(waggle_server waggle_client)
endif()

waggle_sources_in(cli_sources src/cli)
add_executable(waggle ${cli_sources})
target_link_libraries(waggle PRIVATE waggle_server waggle_arena waggle_study waggle_puzzles PkgConfig::jansson PkgConfig::libedit
                      PkgConfig::libzip)
add_custom_command(TARGET waggle POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E create_symlink waggle $<TARGET_FILE_DIR:waggle>/waggle-uhp)

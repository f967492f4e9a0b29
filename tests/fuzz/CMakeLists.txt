# The `fuzz` preset traces every branch and comparison. In `sanitize` that would slow the other
# tests, so there only the parsers count their branches.
if(NOT CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  set(src ${PROJECT_SOURCE_DIR}/src)
  file(GLOB_RECURSE parsers ${src}/records/*.c ${src}/uhp/*.c ${src}/protocol/*.c ${src}/service/*.c
                            ${src}/play/*.c ${src}/games/notation.c ${src}/games/hop_reader.c)
  set_property(SOURCE ${parsers} DIRECTORY ${PROJECT_SOURCE_DIR} APPEND PROPERTY
    COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

add_library(fuzz_support OBJECT support/fuzz.c support/records.c)
target_include_directories(fuzz_support PUBLIC .)
target_link_libraries(fuzz_support PUBLIC waggle_arena)

# The test runs every seed, and then changes them until it has made `runs` runs.
function(add_fuzz_target name runs)
  add_executable(fuzz_${name} ${name}.c ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  list(JOIN seeds , seeds)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -max_len=2000
    -dict=${CMAKE_CURRENT_SOURCE_DIR}/words/${name}.dict -seed_inputs=${seeds})
  set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 400)
endfunction()

add_fuzz_target(pgn 10000)
add_fuzz_target(sgf 10000)
add_fuzz_target(gamestring 10000)
add_fuzz_target(hop 30000)
add_fuzz_target(moves 10000)
add_fuzz_target(options 10000)
add_fuzz_target(tiles 10000)
target_link_libraries(fuzz_tiles PRIVATE waggle_server)
add_fuzz_target(uhp 1000)
add_fuzz_target(uhp_answers 3000)
add_fuzz_target(journal 3000)
add_fuzz_target(server 400 server/mutator.c server/peers.c server/world.c)
target_compile_definitions(fuzz_server PRIVATE _DEFAULT_SOURCE)
target_link_libraries(fuzz_server PRIVATE waggle_server PkgConfig::jansson PkgConfig::server_libraries)

# waggle.wasm: all the code that needs no I/O or threads, behind the exports of src/wasm.
find_program(WAGGLE_WASM_OPT wasm-opt REQUIRED)
find_program(WAGGLE_NODE node REQUIRED)

waggle_sources_in(sources src/core src/games src/bots src/table src/records src/play src/study
                  src/puzzles src/explorer src/protocol src/service src/wasm)
list(FILTER sources EXCLUDE REGEX "/(avx2|table/crew)\\.c$")
waggle_embed_puzzles(sources)
waggle_embed_networks(sources ${WAGGLE_NODE} ${PROJECT_SOURCE_DIR}/web/tools/pack-network.js)
# So wide a hive is rare, and at full speed its generator would be half of the engine's code.
set_source_files_properties(src/games/hive/generator/wide.c PROPERTIES COMPILE_OPTIONS -Oz)
# No search spends its time in these, so their size counts for more than their speed.
waggle_sources_in(cold_sources src/games/honeycombs src/games/radioactive_bees src/games/triominos
                  src/table src/records src/play src/study src/puzzles src/protocol src/service src/wasm)
set(cold_bots ${sources})
list(FILTER cold_bots INCLUDE REGEX "/bots/.*/(analyst|candidates|deepening|strategy)\\.c$")
set_source_files_properties(${cold_sources} ${cold_bots} PROPERTIES COMPILE_OPTIONS -Oz)

add_executable(waggle_wasm ${sources})
target_include_directories(waggle_wasm PRIVATE src)
set_target_properties(waggle_wasm PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)

# The stack is as large as a thread's. It comes first, so that an overflow traps and spoils no data.
math(EXPR stack_bytes "8 << 20")
target_link_options(waggle_wasm PRIVATE -mexec-model=reactor
                    LINKER:--stack-first,-z,stack-size=${stack_bytes})

# Given a level, clang would run wasm-opt itself.
target_link_options(waggle_wasm PRIVATE -O0)

# linked.wasm keeps the functions' names, for a profiler. The lowest memory is the stack's far end,
# and with that promised unused, constants are folded into the offsets of loads.
add_custom_command(OUTPUT waggle.wasm
  COMMAND ${WAGGLE_WASM_OPT} -O3 --low-memory-unused --strip-debug --strip-producers
          $<TARGET_FILE:waggle_wasm> -o waggle.wasm
  DEPENDS waggle_wasm VERBATIM)
add_custom_target(waggle_module ALL DEPENDS waggle.wasm)

# Users never need these tools, so they are built only when asked for.
function(waggle_trainer name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE waggle_library)
endfunction()

waggle_trainer(bench_explorer tools/bench_explorer.c)
target_link_libraries(bench_explorer PRIVATE waggle_explorer)
waggle_trainer(fit_ladder tools/fit_ladder.c)
target_link_libraries(fit_ladder PRIVATE waggle_arena)
waggle_trainer(match_builds tools/match_builds.c)
target_include_directories(match_builds PRIVATE include)
target_link_libraries(match_builds PRIVATE waggle_arena ${CMAKE_DL_LIBS})
set_target_properties(match_builds PROPERTIES ENABLE_EXPORTS ON)
waggle_trainer(fit_hive_chance tools/fit_hive_chance.c)
waggle_trainer(fit_chances tools/fit_chances.c)
waggle_sources_in(trainer_sources tools/train)
waggle_trainer(waggle-train ${trainer_sources})
target_include_directories(waggle-train PRIVATE tools/train)
target_link_libraries(waggle-train PRIVATE waggle_uhp)
waggle_trainer(waggle-prove tools/prove_puzzles.c)
target_link_libraries(waggle-prove PRIVATE waggle_puzzles)

# The fitting is compiled for the processor at hand. Linking with -ffast-math flushes tiny numbers to
# zero, which would otherwise slow the optimiser.
list(FILTER trainer_sources EXCLUDE REGEX "/(main|hive/(commands|play|shard|tune))\\.c$")
set_source_files_properties(${trainer_sources} PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
target_link_options(waggle-train PRIVATE -ffast-math)

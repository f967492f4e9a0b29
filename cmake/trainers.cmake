# Users never need the trainers, so they are built only when asked for.
function(waggle_trainer name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${name} PRIVATE waggle_library)
endfunction()

waggle_trainer(bench_explorer tools/bench_explorer.c)
target_link_libraries(bench_explorer PRIVATE waggle_explorer)
waggle_trainer(fit_ladder tools/fit_ladder.c)
target_link_libraries(fit_ladder PRIVATE waggle_arena)
waggle_trainer(fit_hive_chance tools/fit_hive_chance.c)
waggle_trainer(fit_chances tools/fit_chances.c)
waggle_trainer(train_bees tools/train_bees.c)
waggle_trainer(train_turns tools/train_turns.c)
waggle_sources_in(triominos_trainer_sources tools/train_triominos)
waggle_trainer(train_triominos ${triominos_trainer_sources})
waggle_sources_in(hive_trainer_sources tools/train_hive)
waggle_trainer(waggle-train ${hive_trainer_sources})
target_link_libraries(waggle-train PRIVATE waggle_uhp)
waggle_trainer(waggle-prove tools/prove_puzzles.c)
target_link_libraries(waggle-prove PRIVATE waggle_puzzles)

# The fitting is compiled for the processor at hand. Linking with -ffast-math flushes tiny numbers to
# zero, which would otherwise slow the optimiser.
set_source_files_properties(tools/train_hive/model.c tools/train_hive/fit.c tools/train_triominos/learner.c
  PROPERTIES COMPILE_OPTIONS "-march=native;-ffast-math")
target_link_options(waggle-train PRIVATE -ffast-math)
target_link_options(train_triominos PRIVATE -ffast-math)

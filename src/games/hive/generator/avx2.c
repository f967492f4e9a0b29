/* The generator for processors with AVX2. Only files of this name are compiled for it. */
#include "games/hive/generator/bits_avx2.h"

#include "games/hive/generator/narrow.h"

const HiveGenerator hive_avx2_generator = {"avx2", generate, list,   make,
                                           unmake, perft,    survey, mark_cells};

/* The generator for any processor, on 128-bit vectors. */
#include "games/hive/generator/bits_portable.h"

#include "games/hive/generator/narrow.h"

const HiveGenerator hive_portable_generator = {"portable", generate, list,   make,
                                               unmake,     perft,    survey, mark_cells};

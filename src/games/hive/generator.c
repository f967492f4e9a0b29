#include "games/hive/generator.h"

#include "games/hive/generator/variants.h"

const HiveGenerator *hive_generator(void) {
#ifdef WAGGLE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return &hive_avx2_generator;
#endif
    return &hive_portable_generator;
}

int hive_legal_moves(const HivePosition *position, HiveMove moves[HIVE_MOVES_MAX]) {
    const HiveGenerator *generator = hive_generator();
    HiveMoveSets sets;
    generator->generate(position, &sets);
    return generator->list(&sets, moves);
}

int hive_mobility(const HiveMoveSets *sets, int piece) {
    int words = sets->wide ? HIVE_WIDE_WORDS : HIVE_NARROW_WORDS;
    int count = 0;
    for (int word = 0; word < words && set_has(sets->moving, piece); word++)
        count += set_size(sets->targets[piece][word]);
    return count;
}

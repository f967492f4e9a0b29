#include "games/hive/generator.h"

#include "games/hive/generator/variants.h"

bool hive_has_avx2(void) {
#ifdef WAGGLE_AVX2
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

const HiveGenerator *hive_generator(void) {
#ifdef WAGGLE_AVX2
    if (hive_has_avx2())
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

#include "games/hive/generator.h"

#include "core/processor.h"
#include "games/hive/generator/variants.h"

const HiveGenerator *hive_generator(void) {
#ifdef WAGGLE_AVX2
    if (processor_has_avx2())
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

#include "bots/hive/network/network.h"

#include "core/processor.h"

#include <string.h>

void hive_accumulator_init(HiveAccumulator *accumulator, const HiveNetwork *network) {
    memset(&accumulator->features, 0, sizeof accumulator->features);
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        memcpy(accumulator->sums[colour], network->first_bias, sizeof network->first_bias);
}

const HiveInference *hive_inference(void) {
#ifdef WAGGLE_AVX2
    if (processor_has_avx2())
        return &hive_avx2_inference;
#endif
    return &hive_portable_inference;
}

/* The network for any processor. */
#include "bots/hive/network/inference.h"

INLINE Lanes lanes_clip(Lanes lanes, int16_t most) {
    int16_t values[LANES];
    lanes_store(values, lanes);
    for (int lane = 0; lane < LANES; lane++)
        values[lane] = (int16_t)clamp_int(values[lane], 0, most);
    return lanes_load(values);
}

INLINE PairSums lanes_multiply(Lanes a, Lanes b) {
    typedef int32_t Signed __attribute__((vector_size(sizeof(PairSums))));
    Signed even = ((Signed)((PairSums)a << 16) >> 16) * ((Signed)((PairSums)b << 16) >> 16);
    Signed odd = ((Signed)a >> 16) * ((Signed)b >> 16);
    return (PairSums)even + (PairSums)odd;
}

INLINE Set lanes_differing(const uint16_t *a, const uint16_t *b) {
    Set differing = 0;
    for (int lane = 0; lane < 2 * LANES; lane++)
        differing |= (Set)(a[lane] != b[lane]) << lane;
    return differing;
}

const HiveInference hive_portable_inference = {describe, describe_targets, evaluate, rate};

#include "bots/hive/bench.h"
#include "wasm/exports.h"

#include <stdlib.h>

int64_t wasm_bench(int depth) {
    if (depth < 0 || depth > HIVE_DEPTH_MAX)
        return -1;
    void *memory = calloc(1, HIVE_ENGINE_SIZE(HIVE_BENCH_MEGABYTES, 1));
    if (!memory)
        return -1;
    HiveEngine *engine = hive_engine_init(memory, HIVE_BENCH_MEGABYTES, 1, hive_network());
    uint64_t nodes = hive_bench(engine, depth ? depth : HIVE_BENCH_DEPTH);
    free(memory);
    return (int64_t)nodes;
}

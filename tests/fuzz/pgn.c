/* Files that begin with PGN. */
#include "support/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_records(data, size, FORMAT_PGN);
    return 0;
}

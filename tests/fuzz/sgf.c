/* Files that begin with BoardSpace SGF. */
#include "support/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_records(data, size, FORMAT_SGF);
    return 0;
}

/* Files that begin with GameStrings. */
#include "support/records.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_records(data, size, FORMAT_GAMESTRING);
    return 0;
}

/* The properties of every format of record. */
#pragma once

#include "fuzz.h"
#include "records/reader.h"

/* Reads a file, unless its first game is in another format. Each game must be refused clearly, or
 * else be the same after it is written and read again. */
void fuzz_records(const uint8_t *data, size_t size, RecordFormat format);

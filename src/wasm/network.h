/* The Hive network, arranged so that it compresses well, as it is most of the download. Each weight
 * has its sign in its lowest bit, which leaves most high bytes zero, and those are kept apart. */
#pragma once

#include "bots/hive/network/network.h"

enum { PACKED_WEIGHTS = sizeof(HiveNetwork) / sizeof(int16_t) };

extern const uint8_t packed_low_bytes[PACKED_WEIGHTS];
extern const uint8_t packed_high_bytes[PACKED_WEIGHTS];

/* The networks, arranged so that they compress well, as they are most of the download. Each word
 * has its sign in its lowest bit, which leaves most high bytes zero, and those come after the low.
 */
#pragma once

#include <stdint.h>

/* Fills `words` if they are still zeros, and gives them. */
const void *network_unpack(const uint8_t *packed, int16_t *words, int count);

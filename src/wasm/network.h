/* The networks, arranged so that they compress well, as they are over half of the download.
 *
 * First comes a byte for each block of 32 words: 0 if they are all zeros, and are left out, or else
 * one more than the number of low bits that none of them has, which are left out too. Then come the
 * kept words' low bytes, and then their high ones. Each word has its sign in its lowest bit, which
 * leaves most high bytes zero. */
#pragma once

#include <stdint.h>

/* Fills `words` if they are still zeros, and gives them. */
const void *network_unpack(const uint8_t *packed, int kept, int16_t *words, int count);

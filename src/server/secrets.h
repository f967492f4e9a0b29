/* Tokens that cannot be guessed, their hashes, and shuffles that cannot be foreseen. */
#pragma once

#include "service/ports.h"

bool secrets_init(void);

extern const Secrets sodium_secrets;

/* The shapes of tokens, of their hashes, and of shuffles. The caller brings the cryptography. */
#pragma once

#include "core/random.h"

/* 128 bits in URL-safe base64; a hash is 256. A token that a client brings may be longer. */
enum { SECRET_SIZE = 23, HASH_SIZE = 44, TOKEN_SIZE = 65 };

/* The randomness of one draw. Seeing the others tells nothing of it. */
typedef Random Shuffler(const char *secret, int draw);

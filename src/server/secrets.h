/* Tokens that cannot be guessed, their hashes, and shuffles that cannot be foreseen. */
#pragma once

#include "core/random.h"

#include <stdbool.h>
#include <stddef.h>

/* 128 bits in URL-safe base64; a hash is 256. A token that a client brings may be longer. */
enum { SECRET_SIZE = 23, HASH_SIZE = 44, TOKEN_SIZE = 65 };

bool secrets_init(void);
void secret_make(char secret[SECRET_SIZE]);
void secret_hash(const char *secret, char hash[HASH_SIZE]);

/* Takes as long whether or not they are equal. An empty hash equals nothing. */
bool hash_equal(const char a[HASH_SIZE], const char b[HASH_SIZE]);

/* The randomness of one draw. Seeing the others tells nothing of it. */
Random secret_random(const char *secret, int draw);

uint64_t random_seed(void);

/* Decodes base64 into `bytes`, which is as long as the text. */
bool decode_base64(const char *text, char *bytes, size_t *size);

#include "server/secrets.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { SECRET_BYTES = 16, HASH_BYTES = 32, ALPHABET = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

bool secrets_init(void) {
    return sodium_init() >= 0;
}

static void secret_make(char secret[SECRET_SIZE]) {
    unsigned char bytes[SECRET_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2base64(secret, SECRET_SIZE, bytes, sizeof bytes, ALPHABET);
}

static void hash_text(const char *text, unsigned char bytes[HASH_BYTES]) {
    crypto_generichash(bytes, HASH_BYTES, (const unsigned char *)text, strlen(text), NULL, 0);
}

static void secret_hash(const char *secret, char hash[HASH_SIZE]) {
    unsigned char bytes[HASH_BYTES];
    hash_text(secret, bytes);
    sodium_bin2base64(hash, HASH_SIZE, bytes, sizeof bytes, ALPHABET);
}

static Random secret_random(const char *secret, int draw) {
    char text[HASH_SIZE + 16];
    unsigned char bytes[HASH_BYTES];
    snprintf(text, sizeof text, "%s %d", secret, draw);
    hash_text(text, bytes);
    Random random = {0};
    for (size_t i = 0; i < sizeof random.state; i++)
        random.state = random.state << 8 | bytes[i];
    return random;
}

const Secrets sodium_secrets = {secret_make, secret_hash, secret_random};

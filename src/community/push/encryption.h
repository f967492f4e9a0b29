/* Web Push's cryptography: a message's encryption (RFC 8291), and the server's signature (RFC
 * 8292). Each function may be called on any thread. */
#pragma once

#include "core/text.h"

#include <stdint.h>

enum { PUSH_POINT_BYTES = 65, PUSH_SCALAR_BYTES = 32, PUSH_AUTH_BYTES = 16, PUSH_SALT_BYTES = 16 };

/* A pair of P-256 keys. The public one is an uncompressed point. */
typedef struct {
    uint8_t point[PUSH_POINT_BYTES];
    uint8_t scalar[PUSH_SCALAR_BYTES];
} PushKey;

/* What a browser gives of itself. */
typedef struct {
    uint8_t point[PUSH_POINT_BYTES];
    uint8_t auth[PUSH_AUTH_BYTES];
} PushReceiver;

/* URL-safe base64 with no padding. Reading fails unless the text has exactly `size` bytes. */
void base64url_add(Text *out, const void *bytes, size_t size);
bool base64url_read(const char *text, void *bytes, size_t size);

bool push_key_make(PushKey *key);

/* From a subscription's `p256dh` and `auth`. False unless the point is on the curve. */
bool push_receiver_read(PushReceiver *receiver, const char *point, const char *auth);

/* Adds a whole `aes128gcm` body. The key and the salt must never be used again. */
bool push_encrypt(const PushReceiver *receiver, const PushKey *key,
                  const uint8_t salt[PUSH_SALT_BYTES], const char *plain, Text *out);

/* Adds the value of an Authorization header, for the push service at `origin`. `contact` may be
 * empty, and `expires` is in seconds since 1970. */
bool push_authorize(const PushKey *key, const char *origin, const char *contact, int64_t expires,
                    Text *out);

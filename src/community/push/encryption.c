#include "community/push/encryption.h"

#include "core/json.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { BASE64URL = sodium_base64_VARIANT_URLSAFE_NO_PADDING };
enum { SECRET_BYTES = 32, CONTENT_KEY_BYTES = 16, NONCE_BYTES = 12, TAG_BYTES = 16 };
enum { RECORD_BYTES = 4096, PLAIN_BYTES_MAX = 3993, DER_SIGNATURE_BYTES = 72 };

void base64url_add(Text *out, const void *bytes, size_t size) {
    size_t room = sodium_base64_encoded_len(size, BASE64URL);
    char *text = malloc(room);
    if (text)
        text_add(out, sodium_bin2base64(text, room, bytes, size, BASE64URL));
    out->failed |= !text;
    free(text);
}

bool base64url_read(const char *text, void *bytes, size_t size) {
    size_t read;
    return !sodium_base642bin(bytes, size, text, strlen(text), "=", &read, NULL, BASE64URL) &&
           read == size;
}

/* `scalar` is NULL for a public key. */
static EVP_PKEY *import_key(const uint8_t *point, const uint8_t *scalar) {
    EVP_PKEY *key = NULL;
    OSSL_PARAM *parameters = NULL;
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *number = scalar ? BN_bin2bn(scalar, PUSH_SCALAR_BYTES, NULL) : NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL);
    if (builder && context &&
        OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point,
                                         PUSH_POINT_BYTES) &&
        (!scalar || (number && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number))))
        parameters = OSSL_PARAM_BLD_to_param(builder);
    if (parameters && EVP_PKEY_fromdata_init(context) > 0)
        EVP_PKEY_fromdata(context, &key, scalar ? EVP_PKEY_KEYPAIR : EVP_PKEY_PUBLIC_KEY,
                          parameters);
    OSSL_PARAM_free(parameters);
    OSSL_PARAM_BLD_free(builder);
    BN_clear_free(number);
    EVP_PKEY_CTX_free(context);
    return key;
}

bool push_key_make(PushKey *key) {
    EVP_PKEY *made = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
    BIGNUM *number = NULL;
    bool whole = made && EVP_PKEY_get_bn_param(made, OSSL_PKEY_PARAM_PRIV_KEY, &number) &&
                 BN_bn2binpad(number, key->scalar, PUSH_SCALAR_BYTES) > 0 &&
                 EVP_PKEY_get_octet_string_param(made, OSSL_PKEY_PARAM_PUB_KEY, key->point,
                                                 PUSH_POINT_BYTES, NULL);
    BN_clear_free(number);
    EVP_PKEY_free(made);
    return whole;
}

bool push_receiver_read(PushReceiver *receiver, const char *point, const char *auth) {
    if (!base64url_read(point, receiver->point, PUSH_POINT_BYTES) ||
        !base64url_read(auth, receiver->auth, PUSH_AUTH_BYTES) ||
        *receiver->point != POINT_CONVERSION_UNCOMPRESSED)
        return false;
    EVP_PKEY *key = import_key(receiver->point, NULL);
    bool valid = key;
    EVP_PKEY_free(key);
    return valid;
}

static bool agree(const PushReceiver *receiver, const PushKey *key, uint8_t secret[SECRET_BYTES]) {
    size_t size = SECRET_BYTES;
    EVP_PKEY *own = import_key(key->point, key->scalar);
    EVP_PKEY *peer = import_key(receiver->point, NULL);
    EVP_PKEY_CTX *context = own && peer ? EVP_PKEY_CTX_new(own, NULL) : NULL;
    bool agreed = context && EVP_PKEY_derive_init(context) > 0 &&
                  EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                  EVP_PKEY_derive(context, secret, &size) > 0;
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(own);
    EVP_PKEY_free(peer);
    return agreed;
}

static bool hkdf(const uint8_t salt[PUSH_SALT_BYTES], const uint8_t secret[SECRET_BYTES],
                 const void *info, size_t info_size, uint8_t *out, size_t size) {
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
    bool derived = context && EVP_PKEY_derive_init(context) > 0 &&
                   EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) > 0 &&
                   EVP_PKEY_CTX_set1_hkdf_salt(context, salt, PUSH_SALT_BYTES) > 0 &&
                   EVP_PKEY_CTX_set1_hkdf_key(context, secret, SECRET_BYTES) > 0 &&
                   EVP_PKEY_CTX_add1_hkdf_info(context, info, (int)info_size) > 0 &&
                   EVP_PKEY_derive(context, out, &size) > 0;
    EVP_PKEY_CTX_free(context);
    return derived;
}

/* The one record is the last, which a 2 after its text says. */
static bool seal(const uint8_t *content_key, const uint8_t *nonce, const char *plain, Text *out) {
    uint8_t record[RECORD_BYTES];
    int size = (int)strlen(plain) + 1;
    int written;
    memcpy(record, plain, (size_t)size);
    record[size - 1] = 2;
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    bool sealed = context &&
                  EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, content_key, nonce) &&
                  EVP_EncryptUpdate(context, record, &written, record, size) &&
                  EVP_EncryptFinal_ex(context, record + size, &written) &&
                  EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, TAG_BYTES, record + size) > 0;
    if (sealed)
        text_add_bytes(out, (const char *)record, (size_t)size + TAG_BYTES);
    EVP_CIPHER_CTX_free(context);
    return sealed;
}

/* Each label's closing zero is part of it. */
bool push_encrypt(const PushReceiver *receiver, const PushKey *key,
                  const uint8_t salt[PUSH_SALT_BYTES], const char *plain, Text *out) {
    static const char key_label[] = "Content-Encoding: aes128gcm";
    static const char nonce_label[] = "Content-Encoding: nonce";
    static const char sizes[] = {0, 0, RECORD_BYTES >> 8, 0, PUSH_POINT_BYTES};
    struct {
        char label[sizeof "WebPush: info"];
        uint8_t receiver[PUSH_POINT_BYTES], sender[PUSH_POINT_BYTES];
    } info = {.label = "WebPush: info"};
    uint8_t shared[SECRET_BYTES];
    uint8_t secret[SECRET_BYTES];
    uint8_t content_key[CONTENT_KEY_BYTES];
    uint8_t nonce[NONCE_BYTES];
    memcpy(info.receiver, receiver->point, PUSH_POINT_BYTES);
    memcpy(info.sender, key->point, PUSH_POINT_BYTES);
    text_add_bytes(out, (const char *)salt, PUSH_SALT_BYTES);
    text_add_bytes(out, sizes, sizeof sizes);
    text_add_bytes(out, (const char *)key->point, PUSH_POINT_BYTES);
    return strlen(plain) <= PLAIN_BYTES_MAX && agree(receiver, key, shared) &&
           hkdf(receiver->auth, shared, &info, sizeof info, secret, sizeof secret) &&
           hkdf(salt, secret, key_label, sizeof key_label, content_key, sizeof content_key) &&
           hkdf(salt, secret, nonce_label, sizeof nonce_label, nonce, sizeof nonce) &&
           seal(content_key, nonce, plain, out) && !out->failed;
}

/* OpenSSL gives DER, and a JWT wants the two numbers side by side. */
static bool sign(const PushKey *key, const Text *text, uint8_t pair[2 * PUSH_SCALAR_BYTES]) {
    uint8_t der[DER_SIGNATURE_BYTES];
    size_t size = sizeof der;
    ECDSA_SIG *numbers = NULL;
    EVP_PKEY *own = import_key(key->point, key->scalar);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    if (own && context && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, own) > 0 &&
        EVP_DigestSign(context, der, &size, (const uint8_t *)text_string(text), text->length) > 0)
        numbers = d2i_ECDSA_SIG(NULL, &(const uint8_t *){der}, (long)size);
    bool whole =
        numbers && BN_bn2binpad(ECDSA_SIG_get0_r(numbers), pair, PUSH_SCALAR_BYTES) > 0 &&
        BN_bn2binpad(ECDSA_SIG_get0_s(numbers), pair + PUSH_SCALAR_BYTES, PUSH_SCALAR_BYTES) > 0;
    ECDSA_SIG_free(numbers);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(own);
    return whole;
}

bool push_authorize(const PushKey *key, const char *origin, const char *contact, int64_t expires,
                    Text *out) {
    static const char head[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    uint8_t signature[2 * PUSH_SCALAR_BYTES];
    Text claims = {0};
    Text token = {0};
    Json json = {.text = &claims};
    json_open(&json, NULL);
    json_put_text(&json, "aud", origin);
    json_put_int(&json, "exp", expires);
    if (*contact)
        json_put_text(&json, "sub", contact);
    json_close(&json);
    base64url_add(&token, head, strlen(head));
    text_add_char(&token, '.');
    base64url_add(&token, text_string(&claims), claims.length);
    bool whole = !claims.failed && !token.failed && sign(key, &token, signature);
    if (whole) {
        text_printf(out, "vapid t=%s.", text_string(&token));
        base64url_add(out, signature, sizeof signature);
        text_add(out, ", k=");
        base64url_add(out, key->point, PUSH_POINT_BYTES);
    }
    text_destroy(&claims);
    text_destroy(&token);
    return whole && !out->failed;
}

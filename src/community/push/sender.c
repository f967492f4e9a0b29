#include "community/push/sender.h"

#include <curl/curl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

enum { PATIENCE_SECONDS = 10, SIGNATURE_SECONDS = 12 * 3600, POLL_MILLISECONDS = 100 };

typedef struct {
    CURL *easy;
    struct curl_slist *headers;
} Post;

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's */
static size_t discard(char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    (void)context;
    return size * count;
}

static bool add_header(Post *post, const char *header) {
    struct curl_slist *headers = curl_slist_append(post->headers, header);
    if (headers)
        post->headers = headers;
    return headers;
}

static bool add_headers(Post *post, const Batch *batch, const Delivery *delivery,
                        const char *origin) {
    char topic[SECRET_SIZE + 8];
    Text proof = {0};
    snprintf(topic, sizeof topic, "Topic: %s", delivery->topic);
    text_add(&proof, "Authorization: ");
    bool whole = push_authorize(&batch->key, origin, delivery->contact,
                                batch->now / 1000 + SIGNATURE_SECONDS, &proof) &&
                 add_header(post, proof.chars) && add_header(post, topic) &&
                 add_header(post, "TTL: 86400") &&
                 add_header(post, "Content-Encoding: aes128gcm") &&
                 add_header(post, "Content-Type: application/octet-stream");
    text_destroy(&proof);
    return whole && !curl_easy_setopt(post->easy, CURLOPT_HTTPHEADER, post->headers);
}

static bool add_body(Post *post, const Delivery *delivery) {
    PushKey once;
    uint8_t salt[PUSH_SALT_BYTES];
    Text body = {0};
    randombytes_buf(salt, sizeof salt);
    bool whole = !delivery->payload.failed && push_key_make(&once) &&
                 push_encrypt(&delivery->receiver, &once, salt, delivery->payload.chars, &body) &&
                 !curl_easy_setopt(post->easy, CURLOPT_POSTFIELDSIZE, (long)body.length) &&
                 !curl_easy_setopt(post->easy, CURLOPT_COPYPOSTFIELDS, body.chars);
    text_destroy(&body);
    return whole;
}

/* The address is checked again, as the list of services may have changed since it was stored. */
static bool prepare(Post *post, const Batch *batch, Delivery *delivery) {
    char origin[ENDPOINT_ORIGIN_SIZE];
    bool allowed = endpoint_is_allowed(delivery->endpoint, batch->test_port, origin);
    delivery->result = allowed ? DELIVERY_LATER : DELIVERY_DEAD;
    CURL *easy = post->easy = allowed ? curl_easy_init() : NULL;
    return easy && !curl_easy_setopt(easy, CURLOPT_URL, delivery->endpoint) &&
           !curl_easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 0L) &&
           !curl_easy_setopt(easy, CURLOPT_NOPROXY, "127.0.0.1") &&
           !curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L) &&
           !curl_easy_setopt(easy, CURLOPT_TIMEOUT, (long)PATIENCE_SECONDS) &&
           !curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, discard) &&
           add_headers(post, batch, delivery, origin) && add_body(post, delivery);
}

/* What was sent and got no answer is not sent again. */
static DeliveryResult result_of(CURL *easy) {
    long status = 0;
    long sent = 0;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(easy, CURLINFO_REQUEST_SIZE, &sent);
    if (status == 404 || status == 410)
        return DELIVERY_DEAD;
    return status == 429 || status >= 500 || (!status && !sent) ? DELIVERY_LATER : DELIVERY_OVER;
}

static void start_curl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static void *send_batch(void *argument) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_curl);
    Batch *batch = argument;
    Post posts[BATCH_MAX] = {0};
    bool added[BATCH_MAX] = {0};
    CURLM *multi = curl_multi_init();
    for (int i = 0; i < batch->count; i++)
        added[i] = prepare(&posts[i], batch, &batch->deliveries[i]) &&
                   !curl_multi_add_handle(multi, posts[i].easy);
    for (int running; !batch->cancelled && !curl_multi_perform(multi, &running) && running;)
        curl_multi_poll(multi, NULL, 0, POLL_MILLISECONDS, NULL);
    for (int i = 0; i < batch->count; i++) {
        if (added[i]) {
            batch->deliveries[i].result = result_of(posts[i].easy);
            curl_multi_remove_handle(multi, posts[i].easy);
        }
        curl_easy_cleanup(posts[i].easy);
        curl_slist_free_all(posts[i].headers);
    }
    curl_multi_cleanup(multi);
    batch->done = true;
    return NULL;
}

void batch_start(Batch *batch) {
    for (int i = 0; i < batch->count; i++)
        batch->deliveries[i].result = DELIVERY_LATER;
    batch->started = !pthread_create(&batch->thread, NULL, send_batch, batch);
    if (!batch->started)
        batch->done = true;
}

void batch_destroy(Batch *batch) {
    if (!batch)
        return;
    batch->cancelled = true;
    if (batch->started)
        pthread_join(batch->thread, NULL);
    for (int i = 0; i < batch->count; i++)
        text_destroy(&batch->deliveries[i].payload);
    free(batch);
}

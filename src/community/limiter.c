#include "community/limiter.h"

#include "community/community.h"

#include <stdlib.h>
#include <string.h>

/* Past so many, the oldest is forgotten, so that made-up keys cannot fill the memory. */
enum { BUCKETS_MAX = 200000 };

typedef struct {
    const Limit *limit;
    char hash[HASH_SIZE];
} BucketKey;

struct Bucket {
    BucketKey key;
    int64_t full_at; /* when all that was taken has come back */
    UT_hash_handle hh;
};

static void forget(Community *community, Bucket *bucket) {
    HASH_DEL(community->buckets, bucket);
    free(bucket);
}

static Bucket *find_bucket(Service *service, const Limit *limit, const char *name) {
    Community *community = service->community;
    BucketKey key;
    Bucket *bucket;
    memset(&key, 0, sizeof key);
    key.limit = limit;
    service_hash(service, name, key.hash);
    HASH_FIND(hh, community->buckets, &key, sizeof key, bucket);
    if (bucket)
        return bucket;
    if (HASH_COUNT(community->buckets) >= BUCKETS_MAX)
        forget(community, community->buckets);
    if ((bucket = calloc(1, sizeof *bucket))) {
        memcpy(&bucket->key, &key, sizeof key);
        HASH_ADD(hh, community->buckets, key, sizeof key, bucket);
    }
    return bucket;
}

static int64_t cost(const Limit *limit) {
    return (int64_t)limit->seconds * 1000 / limit->burst;
}

bool limit_take(Service *service, const Limit *limit, const char *key) {
    Bucket *bucket = find_bucket(service, limit, key);
    int64_t now = service_now(service);
    if (!bucket || bucket->full_at - now > cost(limit) * (limit->burst - 1))
        return false;
    bucket->full_at = later_of(bucket->full_at, now) + cost(limit);
    return true;
}

void limit_refund(Service *service, const Limit *limit, const char *key) {
    Bucket *bucket = find_bucket(service, limit, key);
    if (bucket)
        bucket->full_at -= cost(limit);
}

bool limit_charge(Call *call, const Limit *limit, const char *key) {
    return limit_take(call->service, limit, key) ||
           FAIL(&call->error, "too-fast", "too many requests; wait a moment");
}

void limits_forget(Community *community, int64_t now) {
    Bucket *bucket = community->buckets;
    HASH_CLEAR(hh, community->buckets);
    for (Bucket *next; bucket; bucket = next) {
        next = bucket->hh.next;
        if (bucket->full_at <= now)
            free(bucket);
        else
            HASH_ADD(hh, community->buckets, key, sizeof bucket->key, bucket);
    }
}

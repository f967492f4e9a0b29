#include "community/accounts/tries.h"

#include "community/accounts/names.h"
#include "community/community.h"
#include "community/limiter.h"

#include <stdio.h>

enum { MINUTE = 60, HOUR = 3600, COUNTS_MAX = 2 };

/* Wrong tries at one name. A siege slows each address down, and shuts none out. */
static const Limit of_browser = {10, 10 * MINUTE}, of_address = {30, 30 * MINUTE},
                   of_besieger = {3, HOUR}, of_name = {100, HOUR};

/* All tries, as each costs a worker's time. */
static const Limit work_of_address = {1000, 10 * MINUTE}, work_of_owner = {100, 10 * MINUTE};

typedef struct {
    const Limit *limit;
    char key[2 * HASH_SIZE + ADDRESS_SIZE + 8];
} Count;

static int list_counts(const Call *call, const Try *try, Count counts[COUNTS_MAX]) {
    const Client *client = call->client;
    counts[0].limit = &of_browser;
    snprintf(counts[0].key, sizeof counts[0].key, "%s %s %s", try->name, client->visitor->session,
             try->known ? "" : client->address);
    counts[1].limit = try->besieged ? &of_besieger : &of_address;
    snprintf(counts[1].key, sizeof counts[1].key, "%s %s", try->name, client->address);
    return try->known ? 1 : 2;
}

bool try_begin(Call *call, const char *name, bool known, Try *try) {
    Service *service = call->service;
    Count counts[COUNTS_MAX];
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    service_hash(service, key, try->name);
    try->known = known;
    try->besieged = !known && !limit_take(service, &of_name, try->name);
    int count = list_counts(call, try, counts);
    int taken = 0;
    while (taken < count && limit_take(service, counts[taken].limit, counts[taken].key))
        taken++;
    if (taken == count && (known ? limit_take(service, &work_of_owner, try->name)
                                 : limit_take(service, &work_of_address, call->client->address)))
        return true;
    while (taken--)
        limit_refund(service, counts[taken].limit, counts[taken].key);
    if (!known && !try->besieged)
        limit_refund(service, &of_name, try->name);
    return FAIL(&call->error, "too-many-tries",
                "there have been too many tries; wait a few minutes");
}

void try_forgive(Call *call, const Try *try) {
    Count counts[COUNTS_MAX];
    for (int i = list_counts(call, try, counts); i--;)
        limit_refund(call->service, counts[i].limit, counts[i].key);
    if (!try->known && !try->besieged)
        limit_refund(call->service, &of_name, try->name);
}

#include "service/service.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* In visitors' quotas: an address's, which a whole club may share; and what comes back in an hour.
 */
static const double address_size = 8, address_refill = 1, visitor_refill = 0.5;

static double visitor_bytes(const Service *service) {
    return (double)service->config.quota_megabytes * (1 << 20);
}

static void refill(Quota *quota, const Service *service, double an_hour) {
    int64_t now = service_now(service);
    double back = (double)later_of(now - quota->at, 0) / 3600000 * an_hour * visitor_bytes(service);
    for (int kind = 0; kind < QUOTAS; kind++)
        quota->spent[kind] = fmax(quota->spent[kind] - back, 0);
    quota->at = now;
}

static Quota *address_quota(Service *service, const char *address) {
    AddressQuota *found;
    HASH_FIND_STR(service->quotas, address, found);
    if (!found && (found = calloc(1, sizeof *found))) {
        snprintf(found->address, sizeof found->address, "%s", address);
        HASH_ADD_STR(service->quotas, address, found);
    }
    return found ? &found->quota : NULL;
}

bool quota_charge(Call *call, QuotaKind kind, size_t bytes) {
    Service *service = call->service;
    Quota *own = &call->client->quota;
    Quota *shared = address_quota(service, call->client->address);
    if (!shared)
        return FAIL_NO_MEMORY(&call->error);
    refill(own, service, visitor_refill);
    refill(shared, service, address_refill);
    if (own->spent[kind] + (double)bytes > visitor_bytes(service) ||
        shared->spent[kind] + (double)bytes > address_size * visitor_bytes(service))
        return FAIL(&call->error, "over-quota",
                    "you have stored as much as this server allows for now; try again later");
    own->spent[kind] += (double)bytes;
    shared->spent[kind] += (double)bytes;
    return true;
}

void quota_refund(Call *call, QuotaKind kind, size_t bytes) {
    Quota *quotas[] = {&call->client->quota, address_quota(call->service, call->client->address)};
    for (int i = 0; i < COUNT_OF(quotas); i++)
        if (quotas[i])
            quotas[i]->spent[kind] = fmax(quotas[i]->spent[kind] - (double)bytes, 0);
}

void quotas_forget(Service *service, bool all) {
    AddressQuota *address = service->quotas;
    HASH_CLEAR(hh, service->quotas);
    for (AddressQuota *next; address; address = next) {
        next = address->hh.next;
        refill(&address->quota, service, address_refill);
        if (all || address->quota.spent[QUOTA_TABLES] + address->quota.spent[QUOTA_ANALYSES] <= 0)
            free(address);
        else
            HASH_ADD_STR(service->quotas, address, address);
    }
}

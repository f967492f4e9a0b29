/* How much each visitor, and each address, may store. A quota comes back slowly as time passes. */
#pragma once

#include "service/call.h"

#include <uthash.h>

/* Kept apart, so that a flood of analyses from a club's address stops none of its games. */
typedef enum { QUOTA_TABLES, QUOTA_ANALYSES, QUOTAS } QuotaKind;

enum { ADDRESS_SIZE = 48 };

/* Starts as all zeros, with nothing spent. */
typedef struct {
    double spent[QUOTAS];
    int64_t at;
} Quota;

typedef struct {
    char address[ADDRESS_SIZE];
    Quota quota;
    UT_hash_handle hh;
} AddressQuota;

/* Charges bytes that are about to be stored, or fails with the call's error set. */
bool quota_charge(Call *call, QuotaKind kind, size_t bytes);

/* Gives back bytes that have been deleted, as far as the caller still owes any. */
void quota_refund(Call *call, QuotaKind kind, size_t bytes);

/* Forgets the addresses that owe nothing; or with `all`, every one. */
void quotas_forget(Service *service, bool all);

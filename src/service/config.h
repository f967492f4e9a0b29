/* What a host can set of the service. */
#pragma once

#include <stdbool.h>

typedef struct {
    int max_tables;           /* kept in memory with nobody at them */
    int max_upload_megabytes; /* of all connections together */
    int quota_megabytes;      /* a visitor's */
    int speed;                /* divides the service's own waits, for tests */
    const char *seed;         /* deals every table alike, for tests; or NULL */
    bool personal; /* it has one user, who may keep the engine for as long as they like */
} ServiceConfig;

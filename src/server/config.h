/* What a host can set. */
#pragma once

#include "community/config.h"
#include "core/message.h"
#include "service/config.h"

enum { ORIGINS_MAX = 8, PROXIES_MAX = 16 };

typedef struct {
    const char *host;
    int port;                 /* 0 for any free one */
    const char *metrics_host; /* where /metrics is served, or NULL */
    int metrics_port;
    const char *data;
    const char *base_path; /* what browsers see before the app's paths, as /games; empty for none */
    const char *database;  /* PostgreSQL's address, or NULL for SQLite in `data` */
    const char *client;    /* a folder to serve in place of the built-in client, or NULL */
    const char *origins[ORIGINS_MAX];
    int origin_count;
    const char *proxies[PROXIES_MAX]; /* whose X-Forwarded-For is believed */
    int proxy_count;
    int workers;
    int max_connections;
    ServiceConfig service;
    CommunityConfig community;
} ServerConfig;

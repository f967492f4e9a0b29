/* What a host can set, and the limits that stay fixed. */
#pragma once

#include "core/message.h"

enum { ORIGINS_MAX = 8 };

typedef struct {
    const char *host;
    int port; /* 0 for any free one */
    const char *data;
    const char *client; /* a folder to serve in place of the built-in client, or NULL */
    const char *origins[ORIGINS_MAX];
    int origin_count;
    int workers;
    int max_connections;
    int max_tables;           /* in memory at once */
    int max_upload_megabytes; /* of all connections together */
    int speed;                /* divides the server's own waits, for tests */
} ServerConfig;

enum {
    MESSAGE_BYTES_MAX = 64 << 10,
    REQUESTS_A_SECOND = 30,
    REQUEST_BURST = 100,
    UNSENT_BYTES_MAX = 1 << 20,
    TABLE_EVENTS_MAX = 10000,
    WATCHERS_MAX = 500,
    HINTS_A_WORKER = 4,
    TASKS_A_WORKER = 8,
    TASKS_A_CLIENT = 3,
    LISTED_MAX = 100,
    UPLOAD_BYTES_MAX = 32 << 20,
    UPLOAD_GAMES_MAX = 100000,
    ANALYSIS_PLIES_MAX = 5000,
    ANALYSIS_BYTES_MAX = 1 << 20,
    COMMENT_CHARACTERS_MAX = 5000,
};

/* Serves until SIGTERM or SIGINT. `on_listening` is told the port once requests can come. */
bool server_run(const ServerConfig *config,
                void (*on_listening)(const ServerConfig *config, int port), Error *error);

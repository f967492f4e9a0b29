/* The limits that a host cannot change. docs/limits.md says what happens past each. */
#pragma once

enum {
    MESSAGE_BYTES_MAX = 64 << 10,
    REQUESTS_A_SECOND = 30,
    REQUEST_BURST = 100,
    UNANSWERED_MAX = 32,
    UNSENT_BYTES_MAX = 1 << 20,
    WATCHERS_MAX = 500,
    TASKS_A_CLIENT = 3,
    TASKS_A_WORKER = 64, /* of each priority */
    PASSWORDS_A_WORKER = 512,
    UPLOAD_BYTES_MAX = 32 << 20,
    UPLOAD_GAMES_MAX = 100000,
};

#include "server/world.h"

#include "support/fuzz.h"

#include <sodium.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static _Atomic int64_t now = 1000;
static _Thread_local bool on_loop;
static Random secrets;
static char folder[] = "/tmp/waggle-fuzz-XXXXXX";

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved.
int clock_gettime(clockid_t clock, struct timespec *time) {
    static _Thread_local int64_t lead;
    if (clock != CLOCK_MONOTONIC && clock != CLOCK_MONOTONIC_COARSE)
        return (int)syscall(SYS_clock_gettime, clock, time);
    lead += on_loop ? 0 : 10000;
    int64_t milliseconds = now + lead;
    *time = (struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000};
    return 0;
}

int sqlite3_open(const char *filename, sqlite3 **ppDb) {
    (void)filename;
    return sqlite3_open_v2(":memory:", ppDb, SQLITE_OPEN_READWRITE, NULL);
}

static uint32_t seeded_number(void) {
    return (uint32_t)random_next(&secrets);
}

static void seeded_bytes(void *const buffer, const size_t size) {
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)buffer)[i] = (uint8_t)seeded_number();
}

static void remove_folder(void) {
    char lock[sizeof folder + 8];
    snprintf(lock, sizeof lock, "%s/lock", folder);
    remove(lock);
    remove(folder);
}

const char *world_reset(void) {
    static randombytes_implementation seeded = {.random = seeded_number, .buf = seeded_bytes};
    if (!on_loop) {
        on_loop = true;
        randombytes_set_implementation(&seeded);
        REQUIRE(sodium_init() >= 0 && mkdtemp(folder), folder);
        atexit(remove_folder);
    }
    secrets = (Random){0};
    return folder;
}

void world_wait(int milliseconds) {
    now += milliseconds;
}

/* What another program's engine answers while we play a game against it. A `|` ends one write. */
#include "games/hive/hive.h"
#include "support/fuzz.h"
#include "uhp/client.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* So few that no write waits for a reader. */
enum { WRITES_MAX = 24 };

static void answer_ahead(int channel, const uint8_t *data, size_t size) {
    for (int writes = 0; size && writes < WRITES_MAX; writes++) {
        const uint8_t *bar = memchr(data, '|', size);
        size_t length = bar ? (size_t)(bar - data) + 1 : size;
        send(channel, data, length - (bar != NULL), MSG_DONTWAIT);
        data += length;
        size -= length;
    }
    shutdown(channel, SHUT_WR);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int ends[2];
    REQUIRE(!socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), "no socket pair");
    answer_ahead(ends[1], data, size);
    UhpClient client = {
        .process = {.channel = ends[0], .log = -1, .log_ended = true, .patience = 60}};
    Table table;
    Ply ply;
    Error error = {0};
    REQUIRE(table_init(&table, &(Setup){.game = &hive_game, .seats = 2}, 0, &error), error.text);
    while (uhp_client_choose(&client, &table, (SearchLimits){.seconds = 0.5}, &ply, &error))
        REQUIRE(table_play(&table, ply, NULL, &error), error.text);
    require_clear(&error);
    table_destroy(&table);
    uhp_client_stop(&client);
    close(ends[0]);
    close(ends[1]);
    return 0;
}

/* The server's requests, through the whole server but for its sockets. Each line of an input is a
 * client's number and then a request, `close`, or `wait MILLISECONDS`. After a line that begins
 * with
 * `&`, the next comes before the server has had time to do anything. */
#include "core/scan.h"
#include "server/config.h"
#include "server/peers.h"
#include "server/world.h"
#include "support/fuzz.h"

#include <signal.h>
#include <stdlib.h>

static char *script;

static void take_line(const char *line) {
    bool hurried = scan_char(&line, '&');
    int peer = 0;
    int milliseconds;
    scan_int(&line, &peer);
    if (scan_word(&line, "wait") && scan_int(&line, &milliseconds))
        world_wait(abs(milliseconds));
    else if (is_word(line, "close"))
        peer_close(abs(peer) % PEERS);
    else if (!is_blank(line))
        peer_send(abs(peer) % PEERS, line);
    if (!hurried)
        peers_settle();
}

static void run_script(const ServerConfig *config, int port) {
    (void)config;
    (void)port;
    for (char *rest = script; rest;)
        take_line(fuzz_next_line(&rest));
    peers_await_answers();
    raise(SIGTERM);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Small, so that the limits are met, and tables leave memory and are read again. */
    ServerConfig config = {.data = world_reset(),
                           .workers = 1,
                           .max_connections = PEERS - 1,
                           .max_tables = 2,
                           .max_upload_megabytes = 1,
                           .speed = 1};
    Error error;
    script = fuzz_string(data, size);
    REQUIRE(server_run(&config, run_script, &error), error.text);
    free(script);
    return 0;
}

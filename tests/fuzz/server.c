/* The server's requests, through the service and its SQL. Each line of an input is a
 * client's number and then a request, `close`, or `wait MILLISECONDS`. After a line that begins
 * with
 * `&`, the next comes before the server has had time to do anything. */
#include "core/scan.h"
#include "server/peers.h"
#include "server/world.h"
#include "support/fuzz.h"

#include <stdlib.h>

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* Small, so that the limits are met, and tables leave memory and are read again. */
    ServiceConfig config = {
        .max_tables = 1, .max_upload_megabytes = 1, .quota_megabytes = 1, .speed = 10};
    char *script = fuzz_string(data, size);
    Service *service = world_open(&config, peers_transport);
    peers_open(service);
    for (char *rest = script; rest;)
        take_line(fuzz_next_line(&rest));
    peers_await_answers();
    service_stop(service);
    peers_close();
    world_close();
    free(script);
    return 0;
}

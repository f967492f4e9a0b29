#include "server/server.h"

#include "server/client.h"
#include "server/lobby.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* For the database, the loop, and the sockets that only load pages. */
enum { SPARE_FILES = 400 };

static void stop(uv_signal_t *signal, int number) {
    (void)number;
    Server *server = signal->data;
    if (server->stopping)
        return;
    server->stopping = 1;
    /* They stay, so that a second signal does not cut the tidying short. */
    for (int i = 0; i < COUNT_OF(server->signals); i++)
        uv_unref((uv_handle_t *)&server->signals[i]);
    uv_stop(&server->loop);
}

static void catch_signals(Server *server) {
    static const int numbers[] = {SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], stop, numbers[i]);
    }
    /* A closed socket or a file at its size limit is an error to report, not a reason to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* Raises the limit on open files as far as it needs to go, and gives the connections that then fit.
 */
static int fit_connections(int wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit))
        return wanted;
    rlim_t needed = (rlim_t)wanted + SPARE_FILES;
    limit.rlim_cur = limit.rlim_max < needed ? limit.rlim_max : needed;
    setrlimit(RLIMIT_NOFILE, &limit);
    int fitting = max_int((int)limit.rlim_cur - SPARE_FILES, 1);
    if (fitting < wanted)
        fprintf(stderr, "waggle: the limit on open files leaves room for %d connections\n",
                fitting);
    return fitting;
}

static void size_worker_pool(int workers) {
    char number[16];
    snprintf(number, sizeof number, "%d", workers);
    setenv("UV_THREADPOOL_SIZE", number, 1);
}

static void serve(Server *server, void (*on_listening)(const ServerConfig *, int)) {
    catch_signals(server);
    on_listening(server->config, net_port(server->net));
    uv_run(&server->loop, UV_RUN_DEFAULT);
    net_close(server->net);
    lobby_store_summaries(server);
}

static void shut_down(Server *server) {
    if (server->store)
        store_close(server->store);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    if (server->net) {
        net_free(server->net);
        lobby_close(server);
        for (int i = 0; i < COUNT_OF(server->signals); i++)
            uv_close((uv_handle_t *)&server->signals[i], NULL);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
    uv_loop_close(&server->loop);
}

bool server_run(const ServerConfig *config,
                void (*on_listening)(const ServerConfig *config, int port), Error *error) {
    ServerConfig fitted = *config;
    fitted.max_connections = fit_connections(config->max_connections);
    size_worker_pool(config->workers);
    Server *server = calloc(1, sizeof *server);
    if (!server || !secrets_init() || uv_loop_init(&server->loop)) {
        free(server);
        return FAIL_NO_MEMORY(error);
    }
    server->config = &fitted;
    server->store = store_open(&server->loop, config->data, error);
    server->net =
        server->store ? net_open(&server->loop, &fitted, client_handlers(server), error) : NULL;
    bool served = server->net != NULL;
    if (served)
        serve(server, on_listening);
    shut_down(server);
    free(server);
    return served;
}

#include "server/server.h"

#include "community/community.h"
#include "server/compute/workers.h"
#include "server/csv.h"
#include "server/limit_log.h"
#include "server/log.h"
#include "server/net/net.h"
#include "server/secrets.h"
#include "server/store/notifications.h"
#include "server/store/postgres.h"
#include "server/store/sqlite.h"
#include "server/store/store_thread.h"
#include "service/service.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* For the database, the loop, and the sockets that only load pages. */
enum { SPARE_FILES = 400 };

typedef struct {
    ServerConfig config;
    uv_loop_t loop;
    uv_signal_t signals[2];
    uv_timer_t alarm;
    int64_t epoch; /* the time at which the steady clock read 0 */
    StoreThread *store;
    Notifications *notifications; /* from other nodes, or NULL */
    Service *service;
    LimitLog limits;
    bool stopping;
} Server;

static int64_t steady_milliseconds(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}

static int64_t read_clock(void *context) {
    return ((const Server *)context)->epoch + steady_milliseconds();
}

static void on_alarm(uv_timer_t *alarm) {
    service_tick(((Server *)alarm->data)->service);
}

static void set_alarm(void *context, int milliseconds) {
    Server *server = context;
    uv_update_time(&server->loop);
    uv_timer_start(&server->alarm, on_alarm, (uint64_t)max_int(milliseconds, 1), 0);
}

static Clock start_clock(Server *server) {
    uv_timeval64_t now;
    uv_gettimeofday(&now);
    server->epoch = now.tv_sec * 1000 + now.tv_usec / 1000 - steady_milliseconds();
    uv_timer_init(&server->loop, &server->alarm);
    server->alarm.data = server;
    return (Clock){server, read_clock, set_alarm};
}

static void on_signal(uv_signal_t *signal, int number) {
    (void)number;
    ((Server *)signal->data)->stopping = true;
}

static void catch_signals(Server *server) {
    static const int numbers[] = {SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(&server->loop, &server->signals[i]);
        server->signals[i].data = server;
        uv_signal_start(&server->signals[i], on_signal, numbers[i]);
        /* They stay to the last, so that a second signal does not cut the tidying short. */
        uv_unref((uv_handle_t *)&server->signals[i]);
    }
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
        log_event("the limit on open files leaves room for %d connections", fitting);
    return fitting;
}

static void on_notification(void *service, const char *text) {
    service_notify(service, text);
}

static bool hear_other_nodes(Server *server, Error *error) {
    if (!server->config.database)
        return true;
    server->notifications = notifications_open(&server->loop, server->config.database,
                                               on_notification, server->service);
    return server->notifications || FAIL_NO_MEMORY(error);
}

static bool serve(Server *server, Listening *on_listening, Net **net, Error *error) {
    while (!service_is_ready(server->service) && !server->stopping)
        uv_run(&server->loop, UV_RUN_ONCE);
    if (hear_other_nodes(server, error))
        *net = net_open(&server->loop, &server->config, server->service, error);
    if (*net)
        on_listening(&server->config, net_port(*net), net_metrics_port(*net));
    limit_log_start(&server->limits, &server->loop, &server->service->metrics);
    while (*net && !server->stopping)
        uv_run(&server->loop, UV_RUN_ONCE);
    limit_log_stop(&server->limits);
    service_stop(server->service);
    if (*net)
        net_close(*net);
    if (server->notifications)
        notifications_close(server->notifications);
    store_thread_stop_waiting(server->store);
    while (!service_is_idle(server->service))
        uv_run(&server->loop, UV_RUN_ONCE);
    return *net != NULL;
}

static bool run_on_store(Server *server, Listening *on_listening, Error *error) {
    Ports ports = {.store = store_thread_port(server->store, &server->service),
                   .compute = workers_port(&server->loop, server->config.workers),
                   .clock = start_clock(server),
                   .transport = net_transport,
                   .secrets = sodium_secrets,
                   .split_rows = csv_split};
    Net *net = NULL;
    catch_signals(server);
    server->service = service_create(&server->config.service, &ports);
    bool served = server->service && community_attach(server->service, &server->config.community)
                      ? serve(server, on_listening, &net, error)
                      : FAIL_NO_MEMORY(error);
    uv_close((uv_handle_t *)&server->alarm, NULL);
    store_thread_close(server->store);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    if (net)
        net_free(net);
    if (server->service) {
        community_detach(server->service);
        service_destroy(server->service);
    }
    for (int i = 0; i < COUNT_OF(server->signals); i++)
        uv_close((uv_handle_t *)&server->signals[i], NULL);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    return served;
}

bool server_run(const ServerConfig *config, Listening *on_listening, Error *error) {
    Server server = {.config = *config};
    server.config.max_connections = fit_connections(config->max_connections);
    /* A closed socket or a file at its size limit is an error to report, not a reason to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (!secrets_init() || uv_loop_init(&server.loop))
        return FAIL_NO_MEMORY(error);
    Database *database = config->database ? postgres_open(config->database, error)
                                          : sqlite_open(config->data, error);
    server.store = database ? store_thread_open(&server.loop, database, error) : NULL;
    bool served = server.store && run_on_store(&server, on_listening, error);
    uv_loop_close(&server.loop);
    return served;
}

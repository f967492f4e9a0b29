#include "server/net/net.h"

#include "core/scan.h"
#include "server/net/api.h"
#include "server/net/base_path.h"
#include "server/net/listener.h"
#include "service/service.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* Pages load over sockets that are not links, so there is room for some beyond the limit. */
enum {
    SPARE_SOCKETS = 256,
    MONITORS_MAX = 16,
    READ_BUFFER = 1024,
    WRITE_STEP = 64 << 10,
    ACCEPTS_AT_ONCE = 64
};

/* Each socket that comes in by one keeps it as its opaque data. */
typedef struct {
    Net *net;
    int file, port;
    uv_poll_t arrivals;
    int sockets, sockets_max;
} Entrance;

struct Net {
    const ServerConfig *config;
    Service *service;
    Assets assets;
    struct lws_context *context;
    struct lws_vhost *site;
    void *loops[1];
    Entrance visitors, monitors;
    int clients;
    Text outgoing;
};

static Net *net_of(struct lws *socket) {
    return lws_context_user(lws_get_context(socket));
}

static bool is_monitor(struct lws *socket) {
    return lws_get_opaque_user_data(socket) == &net_of(socket)->monitors;
}

static void count_out(struct lws *socket) {
    Entrance *entrance = lws_get_opaque_user_data(socket);
    if (entrance)
        entrance->sockets--;
}

static bool open_link(Net *net, Link *link, struct lws *socket) {
    bool full = net->clients >= net->config->max_connections;
    bool opened = link_open(link, socket, net->service, net->config, full);
    net->clients += opened;
    return opened;
}

static int respond(Net *net, Link *link, struct lws *socket, const char *path) {
    const char *within = base_path_strip(net->config->base_path, path);
    return starts_with(within, "/api/")
               ? api_begin(link, socket, net->service, net->config, within)
               : http_respond(socket, &net->assets, net->service, path, &link->body);
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    Link *link = user;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        if (is_monitor(socket))
            return http_respond_to_monitor(socket, net_of(socket)->service, in);
        return respond(net_of(socket), link, socket, in);
    case LWS_CALLBACK_HTTP_BODY:
        return link ? api_receive(link, in, size) : 0;
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
        if (link)
            api_end(link);
        return 0;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        if (link && link->exchange)
            return api_send(link);
        return link ? http_send_more(socket, &link->body) : 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return is_monitor(socket) ? -1
                                  : http_check_upgrade(socket, net_of(socket)->config,
                                                       net_of(socket)->service, in);
    case LWS_CALLBACK_ESTABLISHED:
        return open_link(net_of(socket), link, socket) ? 0 : -1;
    case LWS_CALLBACK_RECEIVE:
        link_receive(link, in, size);
        return 0;
    case LWS_CALLBACK_RECEIVE_PONG:
        link_receive_pong(link);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return link_send(link, &net_of(socket)->outgoing) ? 0 : -1;
    case LWS_CALLBACK_CLOSED:
        net_of(socket)->clients -= link->client != NULL;
        link_close(link);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        count_out(socket);
        return 0;
    default:
        return 0;
    }
}

static void accept_all(uv_poll_t *arrivals, int status, int events) {
    (void)status;
    (void)events;
    Entrance *entrance = arrivals->data;
    Net *net = entrance->net;
    for (int count = 0, connection;
         count < ACCEPTS_AT_ONCE && (connection = listener_accept(entrance->file)) >= 0; count++) {
        if (entrance->sockets >= entrance->sockets_max) {
            metrics_count_refusal(&net->service->metrics, "server-full", "");
            listener_turn_away(connection);
            continue;
        }
        struct lws *socket = lws_adopt_socket_vhost(net->site, connection);
        if (socket) {
            lws_set_opaque_user_data(socket, entrance);
            entrance->sockets++;
        }
    }
}

static bool start_library(Net *net, uv_loop_t *loop) {
    static const struct lws_protocols protocols[] = {{.name = "waggle",
                                                      .callback = on_event,
                                                      .per_session_data_size = sizeof(Link),
                                                      .rx_buffer_size = READ_BUFFER,
                                                      .tx_packet_size = WRITE_STEP},
                                                     {0}};
    /* The library keeps its ping timers in a sorted list, which stalls the loop once there are
     * thousands. The kernel finds dead peers instead. */
    static const lws_retry_bo_t no_pings = {0};
    net->loops[0] = loop;
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_VALIDATE_UTF8 | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN,
        .foreign_loops = net->loops,
        .pcontext = &net->context,
        .user = net,
        .max_http_header_data = HEADER_BYTES,
        .retry_and_idle_policy = &no_pings,
    };
    lws_set_log_level(0, NULL);
    net->context = lws_create_context(&info);
    net->site = net->context ? lws_create_vhost(net->context, &info) : NULL;
    return net->site != NULL;
}

static bool open_entrance(Entrance *entrance, const char *host, Error *error) {
    entrance->file = listener_open(host, &entrance->port, error);
    return entrance->file >= 0;
}

static void start_accepting(Entrance *entrance, uv_loop_t *loop) {
    if (entrance->file < 0)
        return;
    uv_poll_init_socket(loop, &entrance->arrivals, entrance->file);
    entrance->arrivals.data = entrance;
    uv_poll_start(&entrance->arrivals, UV_READABLE, accept_all);
}

Net *net_open(uv_loop_t *loop, const ServerConfig *config, Service *service, Error *error) {
    Net *net = calloc(1, sizeof *net);
    if (!net) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *net = (Net){
        .config = config,
        .service = service,
        .visitors = {net, -1, config->port, .sockets_max = config->max_connections + SPARE_SOCKETS},
        .monitors = {net, -1, config->metrics_port, .sockets_max = MONITORS_MAX}};
    if (!assets_load(&net->assets, config->client, config->base_path, error) ||
        !open_entrance(&net->visitors, config->host, error) ||
        (config->metrics_host && !open_entrance(&net->monitors, config->metrics_host, error)) ||
        !(start_library(net, loop) ||
          FAIL(error, "start-no-websockets",
               "libwebsockets did not start; is its libuv plugin installed?"))) {
        net_free(net);
        return NULL;
    }
    start_accepting(&net->visitors, loop);
    start_accepting(&net->monitors, loop);
    return net;
}

int net_port(const Net *net) {
    return net->visitors.port;
}

int net_metrics_port(const Net *net) {
    return net->monitors.port;
}

/* At once, so that a proxy is refused and tries another node. */
static void close_entrance(Entrance *entrance) {
    if (entrance->arrivals.data)
        uv_close((uv_handle_t *)&entrance->arrivals, NULL);
    if (entrance->file >= 0)
        close(entrance->file);
    entrance->arrivals.data = NULL;
    entrance->file = -1;
}

void net_close(Net *net) {
    close_entrance(&net->visitors);
    close_entrance(&net->monitors);
    lws_context_destroy(net->context);
}

void net_free(Net *net) {
    /* On a loop that is not its own, the library frees itself only when told a second time. */
    if (net->context)
        lws_context_destroy(net->context);
    close_entrance(&net->visitors);
    close_entrance(&net->monitors);
    assets_destroy(&net->assets);
    text_destroy(&net->outgoing);
    free(net);
}

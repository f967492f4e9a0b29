#include "cli/cli.h"
#include "cli/data_folder.h"
#include "core/scan.h"
#include "server/net/address.h"
#include "server/net/base_path.h"
#include "server/server.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    GO_ON = -1,
    DEFAULT_PORT = 8080,
    DEFAULT_CONNECTIONS = 10000,
    DEFAULT_TABLES = 5000,
    DEFAULT_UPLOAD_MEGABYTES = 256,
    DEFAULT_QUOTA_MEGABYTES = 16,
    COUNT_MOST = 1000000
};

static void print_help(void) {
    puts("Usage: waggle serve [--host 127.0.0.1] [--port 8080] [--data DIR]\n"
         "Serve the games to browsers, and print the address. SIGTERM or Ctrl-C stops it "
         "cleanly.\n\n"
         "  --host ADDRESS        where to listen; 0.0.0.0 opens it to your network\n"
         "  --port N              0 takes any free port\n"
         "  --data DIR            where games are kept (default ~/.local/share/waggle)\n"
         "  --base-path PATH      serve under that path, as /games, behind a proxy or not\n"
         "  --database URL        keep them in PostgreSQL, which several servers can share\n"
         "  --origin URL          also let pages from there connect, as https://games.example.org\n"
         "  --trusted-proxy IP    believe the X-Forwarded-For of this address or range\n"
         "  --metrics HOST:PORT   serve /metrics there, for Prometheus; as 127.0.0.1:9180\n"
         "  --workers N           threads for the bots (default: one fewer than the cores)\n"
         "  --max-connections N   default 10000\n"
         "  --max-tables N        kept in memory with nobody at them; default 5000\n"
         "  --max-uploads MB      of all uploaded files in memory; default 256\n"
         "  --quota MB            what a visitor may store at once; default 16\n"
         "  --registration MODE   open (the default), invite or off\n"
         "  --client DIR          serve the client from a folder, read at start\n"
         "  --speed N             for tests: divides the bots' pace and the server's waits\n"
         "  --push-test-port N    for tests: takes that port of 127.0.0.1 for a push service\n"
         "  --seed TEXT           for tests: deals every table alike");
}

static void announce(const ServerConfig *config, int port, int metrics_port) {
    bool everywhere = strcmp(config->host, "0.0.0.0") == 0 || strcmp(config->host, "::") == 0;
    const char *host = everywhere ? "127.0.0.1" : config->host;
    bool bracketed = strchr(host, ':');
    printf("Waggle is at http://%s%s%s:%d%s%s%s\n", bracketed ? "[" : "", host,
           bracketed ? "]" : "", port, config->base_path, *config->base_path ? "/" : "",
           everywhere ? " and on every other address of this machine" : "");
    if (config->metrics_host)
        printf("Its metrics are at port %d of %s, as /metrics\n", metrics_port,
               config->metrics_host);
    fflush(stdout);
}

static int take_number(const struct option *flag, int least, int most, int *value) {
    if (is_int(optarg, least, most, value))
        return GO_ON;
    return usage_error(&serve_command, "--%s takes a number from %d to %d, not '%s'", flag->name,
                       least, most, optarg);
}

static int take_base_path(ServerConfig *config) {
    if (!base_path_is_valid(optarg))
        return usage_error(
            &serve_command,
            "--base-path takes a path such as /games, of at most %d letters, digits and -._~, "
            "and none of the server's own; not '%s'",
            BASE_PATH_MAX, optarg);
    size_t length = strlen(optarg);
    if (optarg[length - 1] == '/')
        optarg[length - 1] = '\0';
    config->base_path = optarg;
    return GO_ON;
}

static int take_metrics(ServerConfig *config) {
    char *colon = strrchr(optarg, ':');
    if (!colon || colon == optarg || !is_int(colon + 1, 0, 65535, &config->metrics_port))
        return usage_error(&serve_command, "--metrics takes a host and a port, as 127.0.0.1:9180");
    bool bracketed = *optarg == '[' && colon[-1] == ']';
    colon[-bracketed] = '\0';
    config->metrics_host = optarg + bracketed;
    return GO_ON;
}

static int take_registration(CommunityConfig *config) {
    for (config->registration = 0; config->registration < REGISTRATIONS; config->registration++)
        if (strcmp(optarg, registration_name(config->registration)) == 0)
            return GO_ON;
    return usage_error(&serve_command, "--registration takes open, invite or off, not '%s'",
                       optarg);
}

static int take_flag(const struct option *flag, ServerConfig *config) {
    static char database[DATABASE_URL_SIZE];
    switch (flag->val) {
    case 'p':
        return take_number(flag, 0, 65535, &config->port);
    case 'w':
        return take_number(flag, 1, 256, &config->workers);
    case 'c':
        return take_number(flag, 1, COUNT_MOST, &config->max_connections);
    case 't':
        return take_number(flag, 1, COUNT_MOST, &config->service.max_tables);
    case 'u':
        return take_number(flag, 1, COUNT_MOST, &config->service.max_upload_megabytes);
    case 's':
        return take_number(flag, 1, 100000, &config->service.speed);
    case 'P':
        return take_number(flag, 1, 65535, &config->community.push_test_port);
    case 'q':
        return take_number(flag, 1, COUNT_MOST, &config->service.quota_megabytes);
    case 'R':
        return take_registration(&config->community);
    case 'b':
        return take_base_path(config);
    case 'D':
        config->database = database;
        return take_database(&serve_command, database);
    case 'd':
        return take_data_folder(&serve_command, &config->data);
    case 'M':
        return take_metrics(config);
    case 'e':
        config->service.seed = optarg;
        return GO_ON;
    case 'x':
        if (config->proxy_count == PROXIES_MAX || !address_is_range(optarg))
            return usage_error(&serve_command,
                               "--trusted-proxy takes an IP address or range, at most %d times",
                               PROXIES_MAX);
        config->proxies[config->proxy_count++] = optarg;
        return GO_ON;
    case 'o':
        if (config->origin_count == ORIGINS_MAX)
            return usage_error(&serve_command, "--origin may be given at most %d times",
                               ORIGINS_MAX);
        config->origins[config->origin_count++] = optarg;
        return GO_ON;
    default:
        *(flag->val == 'H' ? &config->host : &config->client) = optarg;
        return *optarg ? GO_ON : usage_error(&serve_command, "--%s needs a value", flag->name);
    }
}

static int read_flags(int count, char **arguments, ServerConfig *config) {
    static const struct option flags[] = {{"host", required_argument, NULL, 'H'},
                                          {"port", required_argument, NULL, 'p'},
                                          {"data", required_argument, NULL, 'd'},
                                          {"base-path", required_argument, NULL, 'b'},
                                          {"database", required_argument, NULL, 'D'},
                                          {"metrics", required_argument, NULL, 'M'},
                                          {"origin", required_argument, NULL, 'o'},
                                          {"workers", required_argument, NULL, 'w'},
                                          {"max-connections", required_argument, NULL, 'c'},
                                          {"max-tables", required_argument, NULL, 't'},
                                          {"max-uploads", required_argument, NULL, 'u'},
                                          {"client", required_argument, NULL, 'l'},
                                          {"speed", required_argument, NULL, 's'},
                                          {"quota", required_argument, NULL, 'q'},
                                          {"trusted-proxy", required_argument, NULL, 'x'},
                                          {"registration", required_argument, NULL, 'R'},
                                          {"seed", required_argument, NULL, 'e'},
                                          {"push-test-port", required_argument, NULL, 'P'},
                                          HELP_FLAG,
                                          {0}};
    int status = GO_ON;
    for (int letter; status == GO_ON &&
                     (letter = next_flag(&serve_command, count, arguments, flags, &status)) >= 0;) {
        const struct option *flag = flags;
        while (flag->val != letter)
            flag++;
        status = take_flag(flag, config);
    }
    return status == GO_ON && optind < count ? usage_error(&serve_command, "serve takes only flags")
                                             : status;
}

static int run(int count, char **arguments) {
    char folder[PATH_MAX];
    name_default_folder(folder);
    ServerConfig config = {.host = "127.0.0.1",
                           .port = DEFAULT_PORT,
                           .data = folder,
                           .base_path = "",
                           .workers = max_int((int)sysconf(_SC_NPROCESSORS_ONLN) - 1, 1),
                           .max_connections = DEFAULT_CONNECTIONS,
                           .service = {.max_tables = DEFAULT_TABLES,
                                       .max_upload_megabytes = DEFAULT_UPLOAD_MEGABYTES,
                                       .quota_megabytes = DEFAULT_QUOTA_MEGABYTES,
                                       .speed = 1}};
    int status = read_flags(count, arguments, &config);
    if (status != GO_ON)
        return status;
    Error error;
    if (server_run(&config, announce, &error))
        return EXIT_DONE;
    complain("%s", error.text);
    return EXIT_FAILED;
}

const Command serve_command = {"serve", "play in the browser", print_help, run};

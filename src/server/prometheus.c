#include "server/prometheus.h"

#include "service/service.h"

#include <inttypes.h>
#include <sys/resource.h>

static void describe(Text *out, const char *name, const char *type, const char *help) {
    text_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_value(Text *out, const char *name, const char *type, const char *help,
                        int64_t value) {
    describe(out, name, type, help);
    text_printf(out, "%s %" PRId64 "\n", name, value);
}

static void write_histogram(Text *out, const char *name, const char *help,
                            const Histogram *histogram) {
    int64_t count = 0;
    describe(out, name, "histogram", help);
    for (int i = 0; i < HISTOGRAM_BOUNDS; i++) {
        count += histogram->counts[i];
        text_printf(out, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name, histogram_bounds[i] / 1000.0,
                    count);
    }
    count += histogram->counts[HISTOGRAM_BOUNDS];
    text_printf(out, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, count);
    text_printf(out, "%s_sum %.3f\n%s_count %" PRId64 "\n", name, (double)histogram->sum / 1000,
                name, count);
}

static void write_queues(const Service *service, Text *out) {
    static const char *const names[TASK_PRIORITIES] = {[TASK_BOT] = "bot",
                                                       [TASK_OPEN] = "open",
                                                       [TASK_EVALUATE] = "evaluate",
                                                       [TASK_REVIEW] = "review"};
    describe(out, "waggle_queue_length", "gauge", "Queries and tasks that wait or are under way.");
    text_printf(out, "waggle_queue_length{queue=\"store\"} %d\n", service->queries);
    for (int i = 0; i < TASK_PRIORITIES; i++)
        text_printf(out, "waggle_queue_length{queue=\"%s\"} %d\n", names[i] ? names[i] : "other",
                    service->tasks.counts[i]);
}

static int count_nodes(const Heartbeat *beat) {
    int count = 1;
    for (int i = 0; i < beat->peer_count; i++)
        count += !heartbeat_is_silent(beat, beat->peers[i].alive_at);
    return count;
}

static void write_cpu_time(Text *out) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    describe(out, "process_cpu_seconds_total", "counter", "User and system time.");
    text_printf(out, "process_cpu_seconds_total %.3f\n",
                (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                    (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6);
}

void prometheus_write(Service *service, Text *out) {
    const Metrics *metrics = &service->metrics;
    write_value(out, "waggle_connections", "gauge", "Open WebSockets.", metrics->clients);
    write_value(out, "waggle_tables", "gauge", "Tables in memory.",
                HASH_COUNT(service->tables.entries));
    write_value(out, "waggle_nodes", "gauge", "Nodes that were alive at this one's last heartbeat.",
                count_nodes(&service->heartbeat));
    write_value(out, "waggle_store_up", "gauge", "1 while changes can be stored.",
                service_is_healthy(service));
    write_value(out, "waggle_moves_total", "counter", "Moves of people and bots that were stored.",
                metrics->moves);
    write_value(out, "waggle_conflicts_total", "counter", "Writes that another got ahead of.",
                metrics->conflicts);
    write_histogram(out, "waggle_commit_seconds", "From asking for a write to its commit.",
                    &metrics->commits);
    write_histogram(out, "waggle_bot_seconds", "From asking for a bot's move to having it.",
                    &metrics->bots);
    write_queues(service, out);
    describe(out, "waggle_refusals_total", "counter", "Refused requests and connections.");
    for (int i = 0; i < metrics->refusal_kinds; i++)
        text_printf(out, "waggle_refusals_total{code=\"%s\"} %" PRId64 "\n",
                    metrics->refusals[i].code, metrics->refusals[i].count);
    write_cpu_time(out);
}

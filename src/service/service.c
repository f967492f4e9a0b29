#include "service/service.h"

#include "service/handlers.h"
#include "study/review.h"

#include <stdlib.h>
#include <string.h>

enum { ANALYSES_BYTES = 128 << 20, BOTS_BYTES_A_WORKER = 68 << 20, TIDY_INTERVAL = 60000 };

Service *service_create(const ServiceConfig *config, const Ports *ports) {
    Service *service = calloc(1, sizeof *service);
    if (!service)
        return NULL;
    service->config = *config;
    service->ports = *ports;
    service->tables = (Cache){service, &table_kind, .capacity = (size_t)config->max_tables};
    service->analyses = (Cache){service, &analysis_kind, .capacity = ANALYSES_BYTES};
    service->extra.service = service;
    service->bots.capacity = (size_t)min_int(ports->compute.workers, 16) * BOTS_BYTES_A_WORKER;
    service->alarm_at = NEVER;
    ports->secrets.make(service->heartbeat.node);
    service_run(service);
    return service;
}

bool service_is_ready(const Service *service) {
    return service->heartbeat.answered_at;
}

void service_stop(Service *service) {
    service->stopping = true;
    tasks_cancel_all(service);
    for (Entry *entry = service->tables.entries; entry; entry = entry->hh.next)
        entry_poke(entry);
    service_run(service);
}

bool service_is_idle(const Service *service) {
    return !service->queries && !service->tasks.running;
}

void service_destroy(Service *service) {
    tasks_cancel_all(service);
    cache_destroy(&service->tables);
    cache_destroy(&service->analyses);
    cache_destroy(&service->extra);
    text_destroy(&service->review_engines);
    bot_pool_destroy(&service->bots);
    quotas_forget(service, true);
    free(service);
}

static int64_t do_what_is_due(Service *service) {
    int64_t now = service_now(service);
    if (now >= service->tidy_at) {
        service->tidy_at = now + TIDY_INTERVAL;
        quotas_forget(service, false);
    }
    int64_t next = heartbeat_tick(service, now);
    if (service->hooks)
        next = sooner_of(next, service->hooks->tick(service, now));
    next = sooner_of(next, cache_tick(&service->tables, now));
    next = sooner_of(next, cache_tick(&service->extra, now));
    return sooner_of(next, cache_tick(&service->analyses, now));
}

static bool run_what_is_ready(Service *service) {
    bool ran = clients_run(service);
    ran |= cache_run(&service->tables);
    ran |= cache_run(&service->extra);
    return cache_run(&service->analyses) || ran;
}

void service_run(Service *service) {
    int64_t next;
    do
        next = service->stopping ? NEVER : do_what_is_due(service);
    while (run_what_is_ready(service));
    tasks_dispatch(service);
    if (next == NEVER || next == service->alarm_at)
        return;
    service->alarm_at = next;
    int64_t wait = later_of(sooner_of(next - service_now(service), TIDY_INTERVAL), 0);
    service->ports.clock.alarm(service->ports.clock.context, (int)wait);
}

void service_tick(Service *service) {
    service->alarm_at = NEVER;
    service_run(service);
}

void service_query_done(Service *service, Query *query) {
    service->queries--;
    if (query->parameters.strings.failed || (query->results.strings.failed && !query->writes))
        query->result = STORE_NO_MEMORY;
    else if (query->writes && query->result != STORE_CONFLICT)
        service->heartbeat.trouble = query->result;
    service->metrics.conflicts += query->result == STORE_CONFLICT;
    if (query->writes && query->result == STORE_OK)
        histogram_add(&service->metrics.commits,
                      service->ports.clock.read(service->ports.clock.context) -
                          query->submitted_at);
    query->done(query);
    if (service->hooks && query->writes && query->result == STORE_OK)
        service->hooks->stored(service, query);
    query_destroy(query);
    service_run(service);
}

void service_step_done(Service *service, Task *task) {
    task_finish_step(task);
    service_run(service);
}

/* The text is the sending node's id, a space, and the entry's. */
void service_notify(Service *service, const char *text) {
    const char *id = text ? strchr(text, ' ') : NULL;
    if (text && (!id || strncmp(text, service->heartbeat.node, SECRET_SIZE - 1) == 0))
        return;
    if (service->hooks && (!id || id[1] == '@'))
        service->hooks->notified(service, id ? id + 1 : NULL);
    cache_notify(&service->tables, id ? id + 1 : NULL);
    cache_notify(&service->analyses, id ? id + 1 : NULL);
    cache_notify(&service->extra, id ? id + 1 : NULL);
    service->ports.clock.alarm(service->ports.clock.context, 0);
}

bool service_is_healthy(Service *service) {
    const Heartbeat *beat = &service->heartbeat;
    bool stuck = beat->beating && service_now(service) - beat->sent_at > 2 * SILENCE;
    /* So that whoever asks again is told of now. */
    if (!heartbeat_is_current(service) && beat->resting) {
        heartbeat_hurry(service);
        service_run(service);
    }
    return beat->trouble == STORE_OK && !stuck;
}

int64_t service_now(const Service *service) {
    return service->ports.clock.read(service->ports.clock.context) + service->heartbeat.offset;
}

uint64_t service_review_nodes(const Service *service, const Game *game) {
    return review_default_nodes(game) / (uint64_t)service_analysis_speed(service);
}

void service_hash(const Service *service, const char *token, char hash[HASH_SIZE]) {
    memset(hash, 0, HASH_SIZE);
    if (token)
        service->ports.secrets.hash(token, hash);
}

void service_make_shuffle(const Service *service, char shuffle[SECRET_SIZE]) {
    char hash[HASH_SIZE];
    if (!service->config.seed) {
        service->ports.secrets.make(shuffle);
        return;
    }
    service_hash(service, service->config.seed, hash);
    memcpy(shuffle, hash, SECRET_SIZE - 1);
    shuffle[SECRET_SIZE - 1] = '\0';
}

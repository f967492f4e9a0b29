#include "server/store/store_thread.h"

#include "service/service.h"

#include <stdlib.h>
#include <utlist.h>

enum { SETTLING_NANOSECONDS = 100 * 1000 * 1000 };

struct StoreThread {
    Database *database;
    Service *const *service;
    uv_thread_t thread;
    uv_mutex_t mutex; /* guards the lists and the flags */
    uv_cond_t has_work;
    uv_async_t has_results;
    Query *waiting; /* the latest first */
    Query *finished;
    bool impatient, closing;
};

static Query *take_reversed(Query **list) {
    Query *reversed = NULL;
    for (Query *query; (query = *list);) {
        *list = query->next;
        LL_PREPEND(reversed, query);
    }
    return reversed;
}

static void work(void *argument) {
    StoreThread *store = argument;
    uv_mutex_lock(&store->mutex);
    while (!store->closing) {
        if (!store->waiting && !store->database->doubtful) {
            uv_cond_wait(&store->has_work, &store->mutex);
            continue;
        }
        if (!store->waiting)
            (void)uv_cond_timedwait(&store->has_work, &store->mutex, SETTLING_NANOSECONDS);
        Query *batch = take_reversed(&store->waiting);
        bool impatient = store->impatient;
        uv_mutex_unlock(&store->mutex);
        batch = database_run_batch(store->database, batch);
        if (impatient)
            database_give_up(store->database, &batch);
        uv_mutex_lock(&store->mutex);
        LL_CONCAT(store->finished, batch);
        uv_async_send(&store->has_results);
    }
    uv_mutex_unlock(&store->mutex);
}

static void deliver(uv_async_t *handle) {
    StoreThread *store = handle->data;
    uv_mutex_lock(&store->mutex);
    Query *query = store->finished;
    store->finished = NULL;
    uv_mutex_unlock(&store->mutex);
    for (Query *next; query; query = next) {
        next = query->next;
        service_query_done(*store->service, query);
    }
}

StoreThread *store_thread_open(uv_loop_t *loop, Database *database, Error *error) {
    StoreThread *store = calloc(1, sizeof *store);
    if (store)
        store->database = database;
    if (!store || uv_mutex_init(&store->mutex) || uv_cond_init(&store->has_work) ||
        uv_thread_create(&store->thread, work, store)) {
        database->driver->close(database);
        free(store);
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    uv_async_init(loop, &store->has_results, deliver);
    store->has_results.data = store;
    return store;
}

static void submit(void *context, Query *query) {
    StoreThread *store = context;
    uv_mutex_lock(&store->mutex);
    LL_PREPEND(store->waiting, query);
    uv_cond_signal(&store->has_work);
    uv_mutex_unlock(&store->mutex);
}

Store store_thread_port(StoreThread *store, Service *const *service) {
    store->service = service;
    return (Store){store, submit, .shared = store->database->driver->shared};
}

void store_thread_stop_waiting(StoreThread *store) {
    uv_mutex_lock(&store->mutex);
    store->impatient = true;
    uv_mutex_unlock(&store->mutex);
}

static void free_store(uv_handle_t *handle) {
    StoreThread *store = handle->data;
    uv_cond_destroy(&store->has_work);
    uv_mutex_destroy(&store->mutex);
    free(store);
}

void store_thread_close(StoreThread *store) {
    uv_mutex_lock(&store->mutex);
    store->closing = true;
    uv_cond_signal(&store->has_work);
    uv_mutex_unlock(&store->mutex);
    uv_thread_join(&store->thread);
    store->database->driver->close(store->database);
    uv_close((uv_handle_t *)&store->has_results, free_store);
}

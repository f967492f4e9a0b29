#include "server/store/store.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Job *first, *last;
} Queue;

struct Store {
    Database *database;
    uv_thread_t thread;
    uv_mutex_t mutex; /* guards the queues and `closing` */
    uv_cond_t has_work;
    uv_async_t has_results;
    Queue waiting, finished;
    bool closing;
    bool failing;
};

static void append(Queue *queue, Queue more) {
    *(queue->first ? &queue->last->next : &queue->first) = more.first;
    queue->last = more.last;
}

static Queue take_all(Queue *queue) {
    Queue all = *queue;
    *queue = (Queue){0};
    return all;
}

static void run_batch(Store *store, Job *first) {
    bool begun = false;
    bool written = true;
    for (Job *job = first; job && written; job = job->next) {
        if (!job->writes)
            continue;
        written = (begun || database_begin(store->database)) && job->run(job, store->database);
        begun = true;
    }
    if (begun) {
        written = database_commit(store->database, written);
        if (!written && !store->failing)
            fprintf(stderr, "waggle: cannot store changes, so they are being refused: %s\n",
                    database_trouble(store->database));
        store->failing = !written;
    }
    /* Reads come after the commit, so that they never see what might yet be undone. */
    for (Job *job = first; job; job = job->next)
        job->succeeded = job->writes ? written : job->run(job, store->database);
}

static void work(void *argument) {
    Store *store = argument;
    uv_mutex_lock(&store->mutex);
    while (store->waiting.first || !store->closing) {
        if (!store->waiting.first) {
            uv_cond_wait(&store->has_work, &store->mutex);
            continue;
        }
        Queue batch = take_all(&store->waiting);
        uv_mutex_unlock(&store->mutex);
        run_batch(store, batch.first);
        uv_mutex_lock(&store->mutex);
        append(&store->finished, batch);
        uv_async_send(&store->has_results);
    }
    uv_mutex_unlock(&store->mutex);
}

static void deliver(uv_async_t *handle) {
    Store *store = handle->data;
    uv_mutex_lock(&store->mutex);
    Job *job = take_all(&store->finished).first;
    uv_mutex_unlock(&store->mutex);
    while (job) {
        Job *next = job->next;
        job->done(job);
        job = next;
    }
}

Store *store_open(uv_loop_t *loop, const char *folder, Error *error) {
    Database *database = database_open(folder, error);
    if (!database)
        return NULL;
    Store *store = calloc(1, sizeof *store);
    if (!store || uv_mutex_init(&store->mutex) || uv_cond_init(&store->has_work) ||
        uv_thread_create(&store->thread, work, store)) {
        database_close(database);
        free(store);
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    store->database = database;
    uv_async_init(loop, &store->has_results, deliver);
    store->has_results.data = store;
    return store;
}

void store_submit(Store *store, Job *job) {
    job->next = NULL;
    uv_mutex_lock(&store->mutex);
    append(&store->waiting, (Queue){job, job});
    uv_cond_signal(&store->has_work);
    uv_mutex_unlock(&store->mutex);
}

static void free_store(uv_handle_t *handle) {
    Store *store = handle->data;
    uv_cond_destroy(&store->has_work);
    uv_mutex_destroy(&store->mutex);
    free(store);
}

void store_close(Store *store) {
    uv_mutex_lock(&store->mutex);
    store->closing = true;
    uv_cond_signal(&store->has_work);
    uv_mutex_unlock(&store->mutex);
    uv_thread_join(&store->thread);
    /* A job that is done may submit another. */
    for (deliver(&store->has_results); store->waiting.first; deliver(&store->has_results))
        work(store);
    database_close(store->database);
    uv_close((uv_handle_t *)&store->has_results, free_store);
}

#include "server/store/notifications.h"

#include "server/store/postgres.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RECONNECT_INTERVAL = 200, PROBE_INTERVAL = 1000, BACKLOG_BYTES_MAX = 4 << 20 };

struct Notifications {
    Postgres postgres;
    Notified *notified;
    void *context;
    uv_thread_t thread;
    uv_file stop[2]; /* a pipe, whose closing ends the thread */
    uv_async_t has_news;
    uv_mutex_t mutex; /* guards the rest */
    Text texts;       /* each ends in a zero byte */
    bool missed;
};

static void pass_on(Notifications *notifications, bool missed) {
    uv_mutex_lock(&notifications->mutex);
    for (PGnotify *heard; (heard = PQnotifies(notifications->postgres.handle)); PQfreemem(heard)) {
        if (notifications->texts.length < BACKLOG_BYTES_MAX)
            text_add_bytes(&notifications->texts, heard->extra, strlen(heard->extra) + 1);
        else
            missed = true;
    }
    notifications->missed |= missed;
    if (notifications->missed || notifications->texts.length)
        uv_async_send(&notifications->has_news);
    uv_mutex_unlock(&notifications->mutex);
}

/* Listening again changes nothing, but shows each end that the other is still there. */
static void probe(Postgres *postgres) {
    if (postgres_execute(&postgres->database, "LISTEN waggle"))
        postgres_hang_up(postgres);
}

static void listen_until_stopped(void *argument) {
    Notifications *notifications = argument;
    Postgres *postgres = &notifications->postgres;
    for (uint64_t probe_at = 0;;) {
        bool fresh = !postgres->handle && !postgres_connect(postgres);
        if (fresh || uv_hrtime() >= probe_at) {
            probe(postgres);
            probe_at = uv_hrtime() + (uint64_t)PROBE_INTERVAL * 1000000;
        }
        if (postgres->handle)
            pass_on(notifications, fresh);
        struct pollfd files[] = {{notifications->stop[0], POLLIN, 0},
                                 {PQsocket(postgres->handle), POLLIN, 0}};
        poll(files, COUNT_OF(files), postgres->handle ? PROBE_INTERVAL : RECONNECT_INTERVAL);
        if (files[0].revents)
            return;
        if (files[1].revents && !PQconsumeInput(postgres->handle))
            postgres_hang_up(postgres);
    }
}

static void deliver(uv_async_t *handle) {
    Notifications *notifications = handle->data;
    uv_mutex_lock(&notifications->mutex);
    Text texts = notifications->texts;
    bool missed = notifications->missed || texts.failed;
    notifications->texts = (Text){0};
    notifications->missed = false;
    uv_mutex_unlock(&notifications->mutex);
    if (missed)
        notifications->notified(notifications->context, NULL);
    for (size_t at = 0; at < texts.length && !missed; at += strlen(texts.chars + at) + 1)
        notifications->notified(notifications->context, texts.chars + at);
    text_destroy(&texts);
}

static void free_notifications(uv_handle_t *handle) {
    Notifications *notifications = handle->data;
    postgres_hang_up(&notifications->postgres);
    close(notifications->stop[0]);
    uv_mutex_destroy(&notifications->mutex);
    text_destroy(&notifications->texts);
    free(notifications);
}

Notifications *notifications_open(uv_loop_t *loop, const char *address, Notified *notified,
                                  void *context) {
    Notifications *notifications = malloc(sizeof *notifications);
    if (!notifications)
        return NULL;
    *notifications = (Notifications){
        .postgres.address = address, .notified = notified, .context = context, .stop = {-1, -1}};
    if (uv_mutex_init(&notifications->mutex) ||
        uv_async_init(loop, &notifications->has_news, deliver)) {
        free(notifications);
        return NULL;
    }
    notifications->has_news.data = notifications;
    if (!uv_pipe(notifications->stop, 0, 0) &&
        !uv_thread_create(&notifications->thread, listen_until_stopped, notifications))
        return notifications;
    close(notifications->stop[1]);
    uv_close((uv_handle_t *)&notifications->has_news, free_notifications);
    return NULL;
}

void notifications_close(Notifications *notifications) {
    close(notifications->stop[1]);
    uv_thread_join(&notifications->thread);
    uv_close((uv_handle_t *)&notifications->has_news, free_notifications);
}

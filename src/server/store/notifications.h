/* Hears what nodes send with SQL_NOTIFY, on a thread and a connection of its own. */
#pragma once

#include <uv.h>

typedef struct Notifications Notifications;

/* Called on the loop. The text is NULL whenever some may have been missed. */
typedef void Notified(void *context, const char *text);

/* NULL when memory runs out. It keeps trying to connect until it is closed. */
Notifications *notifications_open(uv_loop_t *loop, const char *address, Notified *notified,
                                  void *context);

/* The loop must then run, to free it. */
void notifications_close(Notifications *notifications);

/* Telling sockets and nodes that something has happened.
 *
 * A notice rides on a query that writes, and goes out on every node, this one too, once that is
 * stored. With NULL for the query it gets one of its own. It can be lost with a connection, and
 * equal ones may be folded into one, so the store stays the truth.
 *
 * A topic is a word, as `lobby` or `chat:TABLE`. Each socket follows its user's id. */
#pragma once

#include "service/client.h"
#include "service/query.h"

enum { TOPIC_SIZE = 64, TOPICS_A_CLIENT = 18, NOTICE_BYTES_MAX = 7000 };

/* Following twice is harmless, and closing ends it. False if it follows too many already. */
bool topic_follow(Client *client, const char *topic);
void topic_leave(Client *client, const char *name);

/* Visits the clients on this node that follow it, and gives how many. `visit` may be NULL. */
int topic_visit(Service *service, const char *name, void (*visit)(Client *, void *), void *data);

/* Opens a message of that type in `text`, which starts as zeros. A push closes and frees it. */
Json push_begin(Text *text, const char *type);

/* Sends a message to all who follow a topic, or to a user's sockets. One past NOTICE_BYTES_MAX
 * fails the query. */
void push(Service *service, Query *query, const char *topic, Json *message);

/* The same at once, on this node alone, and of any size. */
void push_here(Service *service, const char *topic, Json *message);

/* Passes a text to each feature's `notified`. */
void notify(Service *service, Query *query, const char *topic, const char *text);

/* The same from a program that is no node, such as `waggle admin`. `shared` is the store's. */
void notify_from_outside(Query *query, bool shared, const char *topic, const char *text);

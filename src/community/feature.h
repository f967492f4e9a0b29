/* How a feature of the community plugs in. It has a folder here, with its rules, its SQL (sql.h)
 * and its requests; one `Feature`; and one line in features.c.
 *
 * Its requests and pushed messages are in a file of web/src/protocol. Each request works on the
 * socket, and with an `http` route also under /api; the handler is the same, and finds who asks in
 * `call->client->user`. Over HTTP a refusal's code decides its status: see server/net/api.c.
 * Everything here runs on the loop. Every member but `name` may be left out. */
#pragma once

#include "community/notices.h"
#include "community/sql.h"
#include "service/service.h"

/* Who may send a request. Whether the thing that it names is theirs is for the handler to check. */
typedef enum {
    ACCESS_ANYONE, /* with no cookie too, or banned */
    ACCESS_SELF,   /* any user, even a banned one; a guest may have no row in `users` yet */
    ACCESS_USER,  /* a guest or a member, not banned, whose row is stored before the handler runs */
    ACCESS_MEMBER /* has an account, and is not banned */
} Access;

typedef struct {
    RequestType type;
    Handler *handle;
    Access access;
} Route;

/* A list in a user's download: an object for each row, with $1 for the user. */
typedef struct {
    const char *key;
    const char *columns; /* their names, with spaces between */
    const char *sql;
} Export;

typedef struct {
    const char *name;

    /* Its tables, made with the rest of the schema. As in server/store/schema.c. */
    const char *schema;

    /* Each list ends with zeros. */
    const Route *routes;
    const Export *exports;
    const char *const *erasures; /* statements that erase the user $1 */
    const char *const *mergers;  /* statements that give what the guest $1 has to the user $2 */
    const char *const *table_erasures; /* statements for when the table $1 expires, unbegun */

    /* What it keeps in this node's memory, which starts as zeros: see `feature_state`. */
    size_t state_size;
    void (*destroy)(Service *service);

    /* Before every request of any feature or of the service. False refuses, with the error set. */
    bool (*allow)(Call *call);

    /* A socket's user is known; and any client, HTTP's too, has gone. */
    void (*opened)(Client *client);
    void (*closed)(Client *client);

    /* Add to the transaction in which a table is made or gets events; and to the one in which its
     * game ends. Each may be called again after a conflict, yet what it adds is stored exactly
     * once. So they only add statements and notices: for work that must read first, add a row to
     * a queue of your own, and `notify`. */
    void (*table_changing)(const TableChange *change);
    void (*table_ending)(const TableChange *change);

    /* Adds to the transaction in which somebody challenges the user `to` by name. */
    void (*challenging)(Service *service, Query *query, const User *from, const char *to,
                        const char *game);

    /* Each `notify`, on every node. Both are NULL if some may have been missed. */
    void (*notified)(Service *service, const char *topic, const char *text);

    /* Called at the start, on every node, and then at each time that it gives, which may be NEVER.
     */
    int64_t (*tick)(Service *service, int64_t now);
} Feature;

/* Up to a NULL. */
extern const Feature *const features[];

void *feature_state(const Service *service, const Feature *feature);

/* Has it tick no later than that. */
void feature_wake(Service *service, const Feature *feature, int64_t time);

/* Whether the request came over HTTP, where nothing can be pushed. */
bool call_is_http(const Call *call);

/* Answers with a file to save, and takes `text` over. On the socket, the `ok` has it as `text`. */
bool call_answer_file(Call *call, const char *type, const char *name, Text *text);

/* A person for a `Plan`, whose seat the user gets by joining with no token. Make the table with
 * `table_add` (service/tables/creating.h). `name` is for a guest, and may be NULL. */
Person person_of_user(const Service *service, const User *user, const char *name);

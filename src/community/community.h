/* Joins the features to a service, for a server. A feature itself needs only feature.h. */
#pragma once

#include "community/config.h"
#include "community/feature.h"

typedef struct Community Community;
typedef struct Visitor Visitor;
typedef struct Topic Topic;
typedef struct Follower Follower;
typedef struct Bucket Bucket;

enum { FEATURES_MAX = 16, FILE_NAME_SIZE = 80 };

struct Community {
    CommunityConfig config;
    const Route *routes[REQUEST_TYPES];
    void *states[FEATURES_MAX];
    int64_t tick_at[FEATURES_MAX];
    int64_t next_tick, tidy_at, poll_at;
    Topic *topics;
    Bucket *buckets;
};

/* What a handler adds to an HTTP response, besides its JSON. */
typedef struct {
    char cookie[SECRET_SIZE]; /* a session's token to set, or empty */
    bool renews;              /* the cookie that came is given its whole life again */
    const char *file_type;    /* if set, `file` is sent in place of the JSON */
    char file_name[FILE_NAME_SIZE];
    Text file;
} HttpReply;

/* What a connection brought. Each text may be empty. */
typedef struct {
    const char *token;
    bool bearer; /* it was not a cookie */
    const char *agent;
    HttpReply *reply; /* lasts until the client is closed; NULL for a socket */
} Credentials;

enum { DEVICE_SIZE = 32 };

/* The community's part of a Client. */
struct Visitor {
    char session[HASH_SIZE]; /* the hash of its token, or empty */
    char device[DEVICE_SIZE];
    bool bearer, may_be_guest;
    bool stored;       /* its user has a row */
    StoreResult doubt; /* why its user could not be read */
    HttpReply *reply;
    Follower *follows;
};

/* False when memory runs out. Detach it just before the service is destroyed. */
bool community_attach(Service *service, const CommunityConfig *config);
void community_detach(Service *service);

/* As `client_open`. The client's requests wait until its user is known. */
Client *community_open_client(Service *service, void *link, const char *address,
                              const Credentials *credentials);

/* Adds every feature's tables, as statements with semicolons between. */
void community_write_schema(Text *sql);

/* The rest are for this folder. */
void community_tell_opened(Client *client);
void topics_leave_all(Client *client);
void notices_take(Service *service, const char *text);
void notices_take_stored(Service *service, const Query *query);
void notices_poll(Service *service);
void limits_forget(Community *community, int64_t now);

/* A file that a client has sent, which is kept in memory while the client or a task holds it. */
#pragma once

#include "records/file_cursor.h"
#include "service/client.h"

typedef struct {
    Bookmark *items; /* in the order of the file */
    int count, capacity;
} Bookmarks;

struct Upload {
    Service *service;
    int holds;
    Text bytes;
    char encoding[ENCODING_NAME_MAX + 1];
    Bookmarks marks; /* from listing it */
};

/* Whether the call's client has one; if not, the call's error is set. */
bool check_upload(Call *call);

/* Holds it, and opens it at the last mark that is not past a game. Gives `upload`. */
Upload *upload_open(Upload *upload, int game, FileCursor *cursor);

/* `upload` may be NULL. */
void upload_release(Upload *upload);

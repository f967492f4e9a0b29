/* A file that a client has sent, which is kept in memory while the client or a task holds it. */
#pragma once

#include "records/file_cursor.h"
#include "server/server.h"

typedef struct {
    Bookmark *items; /* in the order of the file */
    int count, capacity;
} Bookmarks;

struct Upload {
    Server *server;
    int holds;
    Text bytes;
    Bookmarks marks; /* from listing it */
};

/* NULL when memory runs out. */
Upload *upload_create(Server *server);
Upload *upload_hold(Upload *upload);

/* `upload` may be NULL. */
void upload_release(Upload *upload);

/* A refusal leaves the upload as it was. */
bool upload_append(Upload *upload, const char *bytes, size_t size, Error *error);

/* Opens it at the last mark that is not past a game. */
void upload_open(const Upload *upload, int game, FileCursor *book);

/* Marks the book's place, if the last mark is far enough behind. */
void bookmarks_offer(Bookmarks *marks, const FileCursor *book);

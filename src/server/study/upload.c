#include "server/study/upload.h"

#include <stdlib.h>

enum { MARK_SPACING = 32 << 10 };

Upload *upload_create(Server *server) {
    Upload *upload = malloc(sizeof *upload);
    if (upload)
        *upload = (Upload){server, .holds = 1};
    return upload;
}

Upload *upload_hold(Upload *upload) {
    upload->holds++;
    return upload;
}

void upload_release(Upload *upload) {
    if (!upload || --upload->holds)
        return;
    upload->server->uploaded -= upload->bytes.length;
    text_destroy(&upload->bytes);
    free(upload->marks.items);
    free(upload);
}

bool upload_append(Upload *upload, const char *bytes, size_t size, Error *error) {
    uint64_t room = (uint64_t)upload->server->config->max_upload_megabytes << 20;
    uint64_t most = room < UPLOAD_BYTES_MAX ? room : UPLOAD_BYTES_MAX;
    if (upload->bytes.length + size > most)
        return FAIL(error, "file-too-large", "a file may take at most %d MB", (int)(most >> 20));
    /* The bytes may move, so they cannot grow while a task reads them. */
    if (upload->holds > 1 || upload->server->uploaded + size > room)
        return FAIL_BUSY(error);
    upload->bytes.failed = false;
    text_add_bytes(&upload->bytes, bytes, size);
    if (upload->bytes.failed)
        return FAIL_NO_MEMORY(error);
    upload->server->uploaded += size;
    upload->marks.count = 0;
    return true;
}

void upload_open(const Upload *upload, int game, FileCursor *book) {
    static const Bookmark start;
    const Bookmark *mark = &start;
    for (int i = 0; i < upload->marks.count && upload->marks.items[i].games <= game; i++)
        mark = &upload->marks.items[i];
    file_cursor_open(book, (Bytes){text_string(&upload->bytes), upload->bytes.length}, NULL, mark);
}

void bookmarks_offer(Bookmarks *marks, const FileCursor *book) {
    size_t last = marks->count ? marks->items[marks->count - 1].offset : 0;
    if (file_cursor_offset(book) < last + MARK_SPACING)
        return;
    Bookmark *items = array_grow(marks->items, marks->count, &marks->capacity, sizeof *items);
    if (!items)
        return;
    marks->items = items;
    marks->count += file_cursor_mark(book, &items[marks->count]);
}

/* The requests that bring a file. */
#include "service/study/upload.h"

#include "records/tile_file.h"
#include "service/handlers.h"
#include "service/service.h"

#include <stdio.h>
#include <stdlib.h>

enum { FULL_PIECE_BYTES = 16 << 10 };

void upload_release(Upload *upload) {
    if (!upload || --upload->holds)
        return;
    upload->service->uploaded -= upload->bytes.length;
    text_destroy(&upload->bytes);
    free(upload->marks.items);
    free(upload);
}

void upload_close(Client *client) {
    upload_release(client->upload);
    client->upload = NULL;
}

bool check_upload(Call *call) {
    return call->client->upload || FAIL(&call->error, "no-upload", "upload a file first");
}

Upload *upload_open(Upload *upload, int game, FileCursor *cursor) {
    static const Bookmark start;
    const Bookmark *mark = &start;
    for (int i = 0; i < upload->marks.count && upload->marks.items[i].games <= game; i++)
        mark = &upload->marks.items[i];
    file_cursor_open(cursor, (Bytes){text_string(&upload->bytes), upload->bytes.length},
                     upload->encoding, mark);
    upload->holds++;
    return upload;
}

static bool begin_file(Client *client, Error *error) {
    upload_close(client);
    client->upload = malloc(sizeof *client->upload);
    if (client->upload)
        *client->upload = (Upload){client->service, .holds = 1};
    return client->upload || FAIL_NO_MEMORY(error);
}

/* A refusal leaves the upload as it was. */
static bool append(Upload *upload, const UploadRequest *piece, Error *error) {
    Service *service = upload->service;
    size_t size = piece->data.size;
    uint64_t room = (uint64_t)service->config.max_upload_megabytes << 20;
    uint64_t most = room < UPLOAD_BYTES_MAX ? room : UPLOAD_BYTES_MAX;
    if (upload->bytes.length + size > most)
        return FAIL(error, "file-too-large", "a file may take at most %d MB", (int)(most >> 20));
    /* The bytes may move, so they cannot grow while a task reads them. */
    if (upload->holds > 1 || service->uploaded + size > room)
        return FAIL_BUSY(error);
    upload->bytes.failed = false;
    text_add_bytes(&upload->bytes, piece->data.bytes, size);
    if (upload->bytes.failed)
        return FAIL_NO_MEMORY(error);
    if (piece->encoding)
        snprintf(upload->encoding, sizeof upload->encoding, "%s", piece->encoding);
    service->uploaded += size;
    upload->marks.count = 0;
    return true;
}

bool handle_upload(Call *call) {
    const UploadRequest *piece = &call->request.upload;
    Client *client = call->client;
    Error *error = &call->error;
    if (piece->offset && (!client->upload || (size_t)piece->offset != client->upload->bytes.length))
        return bad_field("offset", error);
    if (!encoding_check(piece->encoding, error) || (!piece->offset && !begin_file(client, error)) ||
        !append(client->upload, piece, error))
        return false;
    /* A large file has more pieces than a burst, so they do not count towards the rate. */
    client->allowance += piece->offset && piece->data.size >= FULL_PIECE_BYTES;
    return call_answer(call);
}

bool handle_tiles(Call *call) {
    const TilesRequest *request = &call->request.tiles;
    if (!encoding_check(request->encoding, &call->error))
        return false;
    Bytes file = {request->data.bytes, request->data.size};
    Input input = input_from_bytes(&file);
    input.encoding = request->encoding;
    Text tiles = {0};
    ReadError error;
    bool read = tile_file_read(input, call->service->ports.split_rows, &tiles, &error);
    if (read) {
        json_put_text(call_json(call), "tiles", text_string(&tiles));
    } else {
        call->error = error.why;
        call->error_line = error.line;
    }
    text_destroy(&tiles);
    return read && call_answer(call);
}

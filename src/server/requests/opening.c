/* Making an analysis, from each of the places where a game can come from. */
#include "server/background.h"
#include "server/lobby.h"
#include "server/requests/errand.h"
#include "server/study/upload.h"

#include <stdlib.h>

static bool store_new(Errand *errand) {
    AnalysisRow *row = &errand->study.row;
    char token[SECRET_SIZE];
    secret_make(row->id);
    secret_make(token);
    secret_hash(token, row->token_hash);
    json_put_text(&errand->json, "analysis", row->id);
    json_put_text(&errand->json, "token", token);
    return errand_store(errand);
}

static bool store_record(Errand *errand) {
    return study_adopt(&errand->study, &errand->error) && store_new(errand);
}

static const ErrandKind of_record = {true, store_record, NULL};

static bool store_copy(Errand *errand) {
    return errand_load(errand, errand->fields) && store_new(errand);
}

static bool deal(Table *table, Error *error) {
    table->seed = random_seed();
    while (set_has(table_turn(table).must, ACTOR_BAG))
        if (!table_append(table, table_draw(table), NULL, error))
            return false;
    return true;
}

static bool store_line(Errand *errand) {
    Error *error = &errand->error;
    return need_position(errand->fields, &errand->table, error) && deal(&errand->table, error) &&
           record_follow_table(&errand->study.record, &errand->table, error) &&
           store_record(errand);
}

static bool submit_room(const Room *room, Reply reply, const char token_hash[HASH_SIZE],
                        Error *error) {
    Errand *errand = room_check_analysis(room, room_token_seats(room, token_hash), error)
                         ? errand_create(reply, NULL, error)
                         : NULL;
    if (!errand)
        return false;
    bool made = room_make_record(room, &errand->study.record, error);
    if (made)
        errand_submit(errand, &of_record);
    else
        errand_destroy(errand);
    return made;
}

static void take_room(Room *room, const Error *why_not, Reply reply,
                      const char token_hash[HASH_SIZE]) {
    Error error;
    if (!room || !submit_room(room, reply, token_hash, &error))
        reply_error(reply, room ? &error : why_not, 0);
    /* A room that was loaded for this alone must leave memory again. */
    if (room)
        room_advance(room);
}

static bool open_table(Request *request) {
    const char *id;
    char token_hash[HASH_SIZE];
    if (!need_text(request->fields, "table", &id, &request->error) ||
        !optional_token(request->fields, token_hash, &request->error))
        return false;
    lobby_fetch(id, take_room, request->reply, token_hash);
    return true;
}

typedef struct {
    Task task;
    Upload *upload;
    FileCursor book;
    int index;
    Record record;
} Opening;

static void read_to_game(Task *task, Deadline deadline) {
    Opening *opening = (Opening *)task;
    ReadError error;
    ReadResult result;
    do
        result = file_cursor_next(&opening->book, &opening->record, &error);
    while (result != READ_END && opening->book.games <= opening->index &&
           !deadline_is_due(deadline));
    if (result == READ_END) {
        bad_field("index", &task->error);
    } else if (result == READ_ERROR && opening->book.games > opening->index) {
        task->error = error.why;
        task->error_line = error.line;
    }
}

static bool submit_game(Task *task) {
    Opening *opening = (Opening *)task;
    if (opening->book.games <= opening->index)
        return false;
    Errand *errand = errand_create(task->reply, NULL, &task->error);
    if (!errand)
        return false;
    errand->study.record = opening->record;
    opening->record = (Record){0};
    errand_submit(errand, &of_record);
    return true;
}

static void end_opening(Task *task) {
    Opening *opening = (Opening *)task;
    file_cursor_close(&opening->book);
    record_destroy(&opening->record);
    upload_release(opening->upload);
    free(opening);
}

static bool open_upload(Request *request) {
    static const TaskKind kind = {read_to_game, submit_game, end_opening};
    int index;
    if (!need_int(request->fields, "index", 0, UPLOAD_GAMES_MAX - 1, &index, &request->error) ||
        !need_upload(request->client, &request->error))
        return false;
    Opening *opening = calloc(1, sizeof *opening);
    if (!opening)
        return FAIL_NO_MEMORY(&request->error);
    opening->upload = upload_hold(request->client->upload);
    opening->index = index;
    upload_open(opening->upload, index, &opening->book);
    return background_submit(&opening->task, &kind, request->reply, &request->error);
}

bool handle_analyse(Request *request) {
    static const ErrandKind of_analysis = {true, store_copy, NULL};
    static const ErrandKind of_line = {true, store_line, NULL};
    if (!is_absent(request->fields, "index"))
        return open_upload(request);
    if (!is_absent(request->fields, "table"))
        return open_table(request);
    return errand_send(request, is_absent(request->fields, "analysis") ? &of_line : &of_analysis);
}

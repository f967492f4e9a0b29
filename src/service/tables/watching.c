/* The requests that change no table. */
#include "play/record.h"
#include "play/seats.h"
#include "protocol/position.h"
#include "records/writer.h"
#include "service/handlers.h"
#include "service/tables/table.h"

#include <stdlib.h>
#include <string.h>

/* The hash of the token that is given; or if that holds no seat, of the user's own. */
static void find_token(const Call *call, const char *given, char hash[HASH_SIZE]) {
    const Play *play = &((LiveTable *)call->entry)->play;
    Set own = user_places(play, call->client->user.id);
    service_hash(call->service, given, hash);
    if (own && !token_places(play, hash))
        memcpy(hash, person_at(play, set_first(own))->token_hash, HASH_SIZE);
}

/* Spectators cannot crowd a player out, as half of the places are kept for those with a token. */
static bool enter(Call *call) {
    LiveTable *table = (LiveTable *)call->entry;
    char hash[HASH_SIZE];
    find_token(call, call->request.join.token, hash);
    if (*hash && !token_places(&table->play, hash) && !is_host(&table->play, hash))
        return FAIL(&call->error, "bad-token", "that token holds no seat at this table");
    if (table->client_count >= (*hash ? 2 : 1) * WATCHERS_MAX)
        return FAIL(&call->error, "server-full",
                    "the server has as many connections as it can take");
    if (call->client->link)
        table_admit(table, call->client, hash);
    /* The answer waits for what the arrival makes due, such as a clock that starts again. */
    return cache_serve(&call->service->tables, table->entry.id, call, call_answer);
}

bool handle_join(Call *call) {
    return cache_serve(&call->service->tables, call->request.join.table, call, enter);
}

bool handle_leave(Call *call) {
    table_dismiss(call->client);
    return call_answer(call);
}

bool handle_view(Call *call) {
    Client *client = call->client;
    Set seats = token_seats(&((LiveTable *)call->entry)->play, client->token_hash);
    int seat = call->request.view.seat;
    if (!seats || (seat != ABSENT && !set_has(seats, seat)))
        return FAIL(&call->error, "not-your-seat", "that needs a seat of your own");
    client->viewer = seat == ABSENT ? SPECTATOR : seat;
    client_refresh(client);
    return call_answer(call);
}

bool handle_look(Call *call) {
    const Table *table = &((LiveTable *)call->entry)->play.table;
    int plies = call->request.look.ply;
    if (plies > table->plies)
        return bad_field("ply", &call->error);
    State *state = game_clone(table->game, table->first_state);
    if (!state)
        return FAIL_NO_MEMORY(&call->error);
    for (int ply = 0; ply < plies; ply++)
        table->game->apply(state, table->log[ply], NULL);
    Standings standings = game_standings(table->game, state);
    Json *json = call_json(call);
    json_put_int(json, "ply", plies);
    write_view(table->game, state, call->client->viewer, json);
    write_numbers("scores", standings.scores, standings.seats, json);
    free(state);
    return call_answer(call);
}

static bool peek(Call *call) {
    const Play *play = &((LiveTable *)call->entry)->play;
    char hash[HASH_SIZE];
    find_token(call, call->request.peek.token, hash);
    Json *json = call_json(call);
    json_put_int(json, "ply", play->table.plies);
    write_view(play->table.game, play->table.state, SPECTATOR, json);
    json_put_set(json, "seats", token_seats(play, hash));
    return call_answer(call);
}

bool handle_peek(Call *call) {
    return cache_serve(&call->service->tables, call->request.peek.table, call, peek);
}

bool table_make_record(Call *call, Record *record) {
    return play_make_record(&((LiveTable *)call->entry)->play, record, &call->error);
}

bool handle_record(Call *call) {
    Record record = {0};
    Text pgn = {0};
    bool made = table_make_record(call, &record);
    if (made) {
        record_write_pgn(&record, true, &pgn);
        json_put_text(call_json(call), "record", text_string(&pgn));
        made = !pgn.failed || FAIL_NO_MEMORY(&call->error);
    }
    record_destroy(&record);
    text_destroy(&pgn);
    return made && call_answer(call);
}

static void answer_list(Query *query) {
    Call *call = query->owner;
    if (!query_succeeded(query, &call->error)) {
        call_refuse(call);
        return;
    }
    Json *json = call_json(call);
    json_open_list(json, "tables");
    for (int step = 0; step < query->step_count; step++) {
        Rows rows = query_rows(query, step);
        const char *summary = rows_text(&rows);
        if (*summary)
            json_put_raw(json, NULL, summary, strlen(summary));
    }
    json_close_list(json);
    call_answer(call);
}

bool handle_list(Call *call) {
    const TextList *ids = &call->request.list.tables;
    Query *query = query_create(NULL);
    if (!query)
        return FAIL_NO_MEMORY(&call->error);
    for (int i = 0; i < ids->count; i++)
        query_add(query, SQL_GET_TABLE_SUMMARY, "t", ids->items[i]);
    query_submit(call->service, query, answer_list, call);
    return true;
}

#include "protocol/position.h"

#include <stdlib.h>

void write_view(const Game *game, const State *state, int viewer, Json *json) {
    State *view = game->conceal ? malloc(game->state_size) : NULL;
    if (game->conceal && !view) {
        json->text->failed = true;
        return;
    }
    if (view)
        game_view(game, state, viewer, view);
    json_open(json, "view");
    game->write_view(view ? view : state, viewer, json);
    json_close(json);
    free(view);
}

void write_move(const Game *game, const State *state, Ply ply, Json *json) {
    char text[MOVE_TEXT_MAX];
    game->format_move(state, ply, text);
    json_put_text(json, "text", text);
    if (is_seat(ply.actor))
        game->write_move(state, ply, json);
}

void write_options(const Setup *setup, Json *json) {
    json_open(json, "options");
    for (int option = 0; option < setup->game->option_count; option++)
        if (*setup->values[option])
            json_put_text(json, setup->game->options[option].key, setup->values[option]);
    if (*setup->position)
        json_put_text(json, POSITION_KEY, setup->position);
    json_close(json);
}

void write_notation(const char *key, const Table *table, PositionStyle style, Json *json) {
    if (!table->game->write_position)
        return;
    Text text = {0};
    table->game->write_position(table->state, style, &text);
    json_put_text(json, key, text_string(&text));
    json->text->failed |= text.failed;
    text_destroy(&text);
}

void write_actors(Turn turn, Json *json) {
    json_open(json, "turn");
    json_put_set(json, "must", turn.must & set_below(SEATS_MAX));
    json_put_set(json, "may", turn.may & set_below(SEATS_MAX));
    json_close(json);
}

void write_legal_moves(const Table *table, int seat, MoveList *moves, Json *json) {
    moves->count = 0;
    if (!table->game->simultaneous)
        game_list_moves(table->game, table->state, seat, moves);
    json_open_list(json, "moves");
    for (int i = 0; i < moves->count; i++) {
        json_open(json, NULL);
        write_move(table->game, table->state, (Ply){seat, moves->moves[i]}, json);
        json_close(json);
    }
    json_close_list(json);
}

void write_numbers(const char *key, const int numbers[], int count, Json *json) {
    json_open_list(json, key);
    for (int i = 0; i < count; i++)
        json_put_int(json, NULL, numbers[i]);
    json_close_list(json);
}

void write_position(const Table *table, int viewer, MoveList *moves, Json *json) {
    Turn turn = table_turn(table);
    Standings standings = table_standings(table);
    Set first = (turn.must ? turn.must : turn.may) & set_below(SEATS_MAX);
    if (viewer == NO_SEAT && first)
        viewer = set_first(first);
    json_put_int(json, "ply", table->plies);
    json_put_optional(json, "viewer", viewer);
    write_view(table->game, table->state, viewer, json);
    write_legal_moves(table, viewer, moves, json);
    write_actors(turn, json);
    json_put_bool(json, "drawing", set_has(turn.must, ACTOR_BAG));
    json_put_bool(json, "over", table_is_over(table));
    write_numbers("scores", standings.scores, standings.seats, json);
    write_numbers("ranks", standings.ranks, standings.seats, json);
    write_notation("notation", table, POSITION_AS_IT_LIES, json);
}

void write_outcome(Ply ply, int number, const Report *report, Json *json) {
    json_put_int(json, "ply", number);
    json_put_optional(json, "actor", is_seat(ply.actor) ? ply.actor : NO_SEAT);
    json_put_bool(json, "roundOver", report->round_over);
    json_open_list(json, "notes");
    for (const Note *note = report->notes; note < report->notes + report->count; note++) {
        json_open(json, NULL);
        json_put_optional(json, "seat", note->seat);
        json_put_int(json, "points", note->points);
        json_put_message(json, &note->why);
        json_close(json);
    }
    json_close_list(json);
}

bool play_and_write(Table *table, Ply ply, Json *json, Error *error) {
    Report report;
    report.count = 0;
    report.round_over = false;
    write_move(table->game, table->state, ply, json);
    if (!table_append(table, ply, &report, error))
        return false;
    write_outcome(ply, table->plies, &report, json);
    return true;
}

void write_table_log(const Table *table, int first, Json *json) {
    Table again;
    bool whole = table_init(&again, &table->setup, 0, NULL);
    json_open_list(json, "log");
    for (int place = 0; whole && place < table->plies; place++) {
        Ply ply = table->log[place];
        if (ply.actor == ACTOR_BAG || place < first) {
            whole = table_append(&again, ply, NULL, NULL);
            continue;
        }
        json_open(json, NULL);
        whole = play_and_write(&again, ply, json, NULL);
        json_close(json);
    }
    json_close_list(json);
    json->text->failed |= !whole;
    table_destroy(&again);
}

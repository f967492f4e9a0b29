#include "arena/exec.h"

#include "arena/match.h"
#include "core/scan.h"
#include "protocol/position.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool exec_refuse(const char *move, const Error *why, Error *error) {
    return FAIL(error, "engine-illegal", "the engine chose %s: %s", move, why->text);
}

/* The move may be bare, a JSON string, the `move` of an object, or one of the question's `moves`.
 */
static bool read_answer(const char *answer, char move[PLY_TEXT_MAX], Error *error) {
    json_t *root = json_loads(answer, JSON_DECODE_ANY, NULL);
    const json_t *value = root;
    if (json_object_get(value, "move"))
        value = json_object_get(value, "move");
    if (json_object_get(value, "text"))
        value = json_object_get(value, "text");
    const char *text = root || *answer == '{' ? json_string_value(value) : answer;
    bool is_move = text && !is_blank(text) && strlen(text) < PLY_TEXT_MAX;
    bool read = is_move || json_is_null(value);
    snprintf(move, PLY_TEXT_MAX, "%s", is_move ? text : "");
    json_decref(root);
    return read || FAIL(error, "engine-illegal",
                        "the engine answered '%s', and not {\"move\":\"TEXT\"} or null", answer);
}

static void write_question(const ExecQuestion *question, Json *json) {
    json_put_int(json, "seat", question->seat);
    json_put_bool(json, "must", question->must);
    json_put_bool(json, "fresh", question->fresh);
    if (question->limits.seconds > 0)
        json_put_decimal(json, "seconds", question->limits.seconds);
    if (question->limits.nodes)
        json_put_int(json, "nodes",
                     question->limits.nodes > INT64_MAX ? INT64_MAX
                                                        : (int64_t)question->limits.nodes);
    if (question->limits.depth)
        json_put_int(json, "depth", question->limits.depth);
    json_close(json);
    text_add_char(json->text, '\n');
}

/* Silence from the very start is most often an answer that sits in a buffer. */
static bool fail_to_hear(const ExecClient *client, Error *error) {
    if (!client->answers && strcmp(error->code, "engine-silent") == 0)
        message_set(error, "engine-silent",
                    "the engine did not answer in time; does it end and flush each line?");
    return false;
}

bool exec_ask(ExecClient *client, const Game *game, const ExecQuestion *question, Json *json,
              char move[PLY_TEXT_MAX], Error *error) {
    const char *answer;
    write_question(question, json);
    if (json->text->failed)
        return FAIL_NO_MEMORY(error);
    if (!process_ask(&client->process, json->text->chars, question->limits.seconds, REPLY_ONE_LINE,
                     &answer, error))
        return fail_to_hear(client, error);
    client->answers++;
    return read_answer(answer, move, error) &&
           (*move || !question->must || game->cooperative ||
            FAIL(error, "engine-illegal", "the engine answered null, when it had to move"));
}

static void write_game(const Table *table, int seat, int told, MoveList *moves, Json *json) {
    Standings standings = table_standings(table);
    json_open(json, NULL);
    json_put_text(json, "game", table->game->name);
    write_options(&table->setup, json);
    json_put_int(json, "ply", table->plies);
    write_numbers("scores", standings.scores, standings.seats, json);
    write_view(table->game, table->state, seat, json);
    write_legal_moves(table, seat, moves, json);
    write_table_log(table, told, json);
}

/* Out of turn, a program is asked only when it has a move. */
static bool ask_at_table(ExecClient *client, const Table *table, ExecQuestion *question,
                         MoveList *moves, char move[PLY_TEXT_MAX], Error *error) {
    *move = '\0';
    if (!question->must && !table->game->simultaneous) {
        game_list_moves(table->game, table->state, question->seat, moves);
        if (!moves->count)
            return true;
    }
    question->fresh = !client->in_game || client->plies > table->plies ||
                      client->log_key != plies_key(table->log, client->plies);
    Text line = {0};
    Json json = {.text = &line};
    write_game(table, question->seat, question->fresh ? 0 : client->plies, moves, &json);
    client->in_game = true;
    client->plies = table->plies;
    client->log_key = plies_key(table->log, table->plies);
    bool answered = exec_ask(client, table->game, question, &json, move, error);
    text_destroy(&line);
    return answered;
}

bool exec_choose(ExecClient *client, const Table *table, int seat, SearchLimits limits, Ply *ply,
                 Error *error) {
    ExecQuestion question = {seat, set_has(table_turn(table).must, seat), .limits = limits};
    char move[PLY_TEXT_MAX];
    MoveList *moves = malloc(sizeof *moves);
    bool answered =
        moves ? ask_at_table(client, table, &question, moves, move, error) : FAIL_NO_MEMORY(error);
    free(moves);
    if (!answered)
        return false;
    Error why;
    *ply = (Ply){*move || question.must ? seat : NO_SEAT, table->game->absent_move};
    return !*move || game_read_move(table->game, table->state, move, ply, &why) ||
           exec_refuse(move, &why, error);
}

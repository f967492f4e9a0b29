#include "uhp/client.h"

#include "core/scan.h"
#include "games/hive/generator.h"
#include "uhp/game.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { COMMAND_MAX = 64 };

static bool ask(UhpClient *client, const char *command, double seconds, const char **answer,
                Error *error) {
    return process_ask(&client->process, command, seconds, REPLY_UNTIL_OK, answer, error);
}

bool uhp_client_start(UhpClient *client, const char *command, double patience,
                      const atomic_int *cancelled, Error *error) {
    *client = (UhpClient){0};
    const char *greeting;
    return process_start(&client->process, command, patience, cancelled, error) &&
           ask(client, "", 0, &greeting, error);
}

/* Sends a command that takes no thought, and destroys its text. */
static bool tell(UhpClient *client, Text *command, const char **answer, Error *error) {
    text_add_char(command, '\n');
    bool told =
        command->failed ? FAIL_NO_MEMORY(error) : ask(client, command->chars, 0, answer, error);
    text_destroy(command);
    return told;
}

/* The value in an option's line, `Name;type;value;default...`; or NULL if it is no such line. */
static const char *option_value(const char *line, const char *name, size_t name_length) {
    line = skip_spaces(line);
    if (strncasecmp(line, name, name_length) != 0 || line[name_length] != ';')
        return NULL;
    const char *type_end = strchr(line + name_length + 1, ';');
    return type_end ? type_end + 1 : NULL;
}

/* An engine has its own spelling: True for true, or 2.00 for 2. */
static bool is_same_value(const char *held, const char *wanted) {
    char *held_end;
    char *wanted_end;
    if (strtod(held, &held_end) == strtod(wanted, &wanted_end) && held_end != held &&
        (!*held_end || *held_end == ';') && is_blank(wanted_end))
        return true;
    wanted = skip_spaces(wanted);
    size_t length = strcspn(held, ";");
    return strncasecmp(held, wanted, length) == 0 && is_blank(wanted + length);
}

bool uhp_client_set(UhpClient *client, const char *setting, Error *error) {
    size_t length = strcspn(setting, "=");
    const char *wanted = setting + length + (setting[length] == '=');
    const char *answer;
    Text command = {0};
    text_printf(&command, "options set %.*s %s", (int)length, setting, wanted);
    if (!tell(client, &command, &answer, error))
        return false;
    if (!option_value(answer, setting, length)) {
        Text question = {0};
        text_printf(&question, "options get %.*s", (int)length, setting);
        if (!tell(client, &question, &answer, error))
            return false;
    }
    const char *held = option_value(answer, setting, length);
    if (!held)
        return FAIL(error, "engine-refused", "the engine shows no such option");
    char value[PARTICULAR_TEXT_MAX];
    snprintf(value, sizeof value, "%.*s", (int)strcspn(held, ";"), held);
    return is_same_value(held, wanted) ||
           FAIL(error, "engine-refused", "the engine has it at %s", value);
}

void uhp_client_leave_game(UhpClient *client) {
    client->in_game = false;
}

void uhp_client_stop(UhpClient *client) {
    process_stop(&client->process);
    *client = (UhpClient){0};
}

/* Unlike the position's key, this tells copies of a bug apart, and knows which piece must rest. */
static uint64_t exact_key(const HivePosition *position) {
    uint64_t key = mix64(position->key + (uint64_t)position->last_moved);
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        key = mix64(key + (uint64_t)hive_move(position->under[piece], position->cells[piece]));
    }
    return key;
}

/* Leaves out the moves that lead back to an earlier position, and returns how many remain. Without
 * the memory for that, it leaves them all. */
static int cut_cycles(HivePosition position, HiveMove *moves, int count) {
    uint64_t *keys = calloc((size_t)count + 1, sizeof *keys);
    if (!keys)
        return count;
    int kept = 0;
    for (int ply = 0; ply < count; ply++) {
        HiveUndo unused;
        hive_generator()->make(&position, moves[ply], &unused);
        moves[kept++] = moves[ply];
        keys[kept] = exact_key(&position);
        for (int past = kept - 2; past > max_int(0, kept - HIVE_HISTORY); past -= 2)
            if (keys[past] == keys[kept])
                kept = past;
    }
    free(keys);
    return kept;
}

static bool send_game(UhpClient *client, const Table *table, bool whole, const char **answer,
                      Error *error) {
    UhpGame *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL_NO_MEMORY(error);
    game->state = *(const HiveState *)table->first_state;
    memcpy(game->position, table->setup.position, sizeof game->position);
    for (int ply = 0; ply < table->plies; ply++)
        game->moves[ply] = (HiveMove)table->log[ply].move;
    int plies = whole ? table->plies : cut_cycles(game->state.position, game->moves, table->plies);
    for (int ply = 0; ply < plies; ply++)
        uhp_game_append(game, game->moves[ply]);
    Text command = {0};
    text_add(&command, "newgame ");
    uhp_game_write(game, &command);
    uhp_game_destroy(game);
    free(game);
    return tell(client, &command, answer, error);
}

static uint64_t log_key(const Table *table, int plies) {
    uint64_t key = exact_key(&((const HiveState *)table->first_state)->position);
    for (int ply = 0; ply < plies; ply++)
        key = mix64(key + table->log[ply].move + 1);
    return key;
}

static bool send_new_moves(UhpClient *client, const Table *table, const char **answer,
                           Error *error) {
    State *state = game_clone(table->game, table->first_state);
    bool sent = state || FAIL_NO_MEMORY(error);
    for (int ply = 0; sent && ply < table->plies; ply++) {
        if (ply >= client->plies) {
            char move[MOVE_TEXT_MAX];
            Text command = {0};
            table->game->format_move(state, table->log[ply], move);
            text_printf(&command, "play %s", move);
            sent = tell(client, &command, answer, error);
        }
        table->game->apply(state, table->log[ply], NULL);
    }
    free(state);
    return sent;
}

/* Brings the engine to the table's position. One that calls it a draw is not asked for a move, as
 * some do not survive that. */
static bool catch_up(UhpClient *client, const Table *table, Error *error) {
    const char *answer = "";
    bool follows = client->in_game && client->plies <= table->plies &&
                   client->log_key == log_key(table, client->plies);
    client->in_game = follows ? send_new_moves(client, table, &answer, error)
                              : send_game(client, table, true, &answer, error);
    client->plies = table->plies;
    client->log_key = log_key(table, table->plies);
    return client->in_game && (!strstr(answer, ";Draw;") ||
                               FAIL(error, "engine-refused", "the engine calls the game drawn"));
}

static bool was_refused(const Error *error) {
    return strcmp(error->code, "engine-refused") == 0;
}

/* Engines write a fraction of a second in two ways, and the protocol itself has none. */
static bool search_for_time(UhpClient *client, double seconds, const char **answer, Error *error) {
    enum { WITH_FRACTION, IN_SECONDS, ROUNDED_UP, FORMS };
    int milliseconds = max_int((int)lround(seconds * 1000), 1);
    int whole = milliseconds / 1000;
    int thousandths = milliseconds % 1000;
    int rounded = whole + (thousandths > 0);
    char commands[FORMS][COMMAND_MAX];
    snprintf(commands[WITH_FRACTION], COMMAND_MAX, "bestmove time %02d:%02d:%02d.%03d\n",
             whole / 3600, whole / 60 % 60, whole % 60, thousandths);
    snprintf(commands[IN_SECONDS], COMMAND_MAX, "bestmove seconds %d.%03d\n", whole, thousandths);
    snprintf(commands[ROUNDED_UP], COMMAND_MAX, "bestmove time %02d:%02d:%02d\n", rounded / 3600,
             rounded / 60 % 60, rounded % 60);
    for (int form = thousandths ? client->time_form : ROUNDED_UP; form < FORMS; form++) {
        if (ask(client, commands[form], form == ROUNDED_UP ? rounded : seconds, answer, error)) {
            client->time_form = thousandths ? form : client->time_form;
            return true;
        }
        if (!was_refused(error))
            break;
    }
    return false;
}

static bool ask_for_move(UhpClient *client, SearchLimits limits, const char **answer,
                         Error *error) {
    char command[COMMAND_MAX];
    if (limits.nodes)
        snprintf(command, sizeof command, "bestmove nodes %" PRIu64 "\n", limits.nodes);
    else if (limits.depth)
        snprintf(command, sizeof command, "bestmove depth %d\n", limits.depth);
    else
        return search_for_time(client, limits.seconds, answer, error);
    return ask(client, command, limits.seconds, answer, error);
}

/* An engine may see a draw by repetition where we play on. It is then asked again, about the same
 * position with a shorter past. */
static bool consult(UhpClient *client, const Table *table, SearchLimits limits, const char **answer,
                    Error *error) {
    if (catch_up(client, table, error) && ask_for_move(client, limits, answer, error))
        return true;
    uhp_client_leave_game(client);
    return was_refused(error) && send_game(client, table, false, answer, error) &&
           ask_for_move(client, limits, answer, error);
}

bool uhp_client_choose(UhpClient *client, const Table *table, SearchLimits limits, Ply *ply,
                       Error *error) {
    const char *answer;
    Error why;
    return consult(client, table, limits, &answer, error) &&
           (game_read_ply(table->game, table->state, NO_SEAT, answer, ply, &why) ||
            FAIL(error, "engine-illegal", "the engine chose %s: %s", answer, why.text));
}

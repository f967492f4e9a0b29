#include "uhp/engine.h"

#include "core/scan.h"
#include "games/hive/generator.h"
#include "games/hive/notation.h"
#include "uhp/game.h"
#include "uhp/lines.h"
#include "uhp/thinker.h"

#include <stdlib.h>

typedef struct {
    FILE *out;
    Text reply;
    UhpOptions options;
    UhpGame *game; /* NULL until `newgame` */
    Thinker thinker;
    bool thinking; /* and the thinker will send the reply */
} Engine;

static UhpRules rules(const Engine *engine) {
    return (UhpRules){!engine->options.values[UHP_FREE_OPENING],
                      !engine->options.values[UHP_REPETITION_OFF]};
}

static bool send_reply(Engine *engine) {
    bool sent = !engine->reply.failed && fputs(text_string(&engine->reply), engine->out) >= 0 &&
                !fflush(engine->out);
    text_clear(&engine->reply);
    return sent;
}

static bool reply_with_game(Engine *engine) {
    uhp_game_write(engine->game, &engine->reply);
    text_add_char(&engine->reply, '\n');
    return true;
}

static void discard_game(UhpGame *game) {
    if (game)
        uhp_game_destroy(game);
    free(game);
}

static bool info(Engine *engine, const char *arguments, Error *error) {
    (void)arguments;
    (void)error;
    text_add(&engine->reply, "id Waggle " WAGGLE_VERSION "\nMosquito;Ladybug;Pillbug\n");
    return true;
}

static bool help(Engine *engine, const char *arguments, Error *error) {
    (void)arguments;
    (void)error;
    text_add(&engine->reply, "info\nnewgame [GameType|GameString]\nplay Move\npass\nvalidmoves\n"
                             "bestmove time hh:mm:ss|seconds S|depth N|nodes N\nstop\nundo [N]\n"
                             "options [get Name|set Name Value]\nperft N\nexit\n");
    return true;
}

static bool new_game(Engine *engine, const char *arguments, Error *error) {
    UhpGame *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL_NO_MEMORY(error);
    if (!uhp_game_load(game, is_blank(arguments) ? "Base" : arguments, rules(engine), error) ||
        !thinker_reserve(&engine->thinker, &engine->options, error)) {
        discard_game(game);
        return false;
    }
    discard_game(engine->game);
    engine->game = game;
    thinker_prepare(&engine->thinker, true);
    return reply_with_game(engine);
}

static bool play(Engine *engine, const char *arguments, Error *error) {
    (void)error;
    Error why;
    if (uhp_game_play(engine->game, arguments, &why))
        return reply_with_game(engine);
    text_printf(&engine->reply, "invalidmove %s (%s)\n", why.text, why.code);
    return true;
}

static bool pass(Engine *engine, const char *arguments, Error *error) {
    (void)arguments;
    return play(engine, "pass", error);
}

static bool valid_moves(Engine *engine, const char *arguments, Error *error) {
    (void)arguments;
    (void)error;
    const HivePosition *position = &engine->game->state.position;
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_legal_moves(position, moves);
    for (int i = 0; i < count; i++) {
        char text[MOVE_TEXT_MAX];
        hive_format_move(position, moves[i], text);
        text_printf(&engine->reply, "%s%s", i ? ";" : "", text);
    }
    text_add_char(&engine->reply, '\n');
    return true;
}

static bool undo(Engine *engine, const char *arguments, Error *error) {
    int played = engine->game->plies;
    int plies = 1;
    if (!is_blank(arguments) && !is_int(arguments, 1, INT32_MAX, &plies))
        return FAIL(error, "usage", "undo takes a number from 1 up, not '%s'",
                    skip_spaces(arguments));
    if (plies > played)
        return FAIL(error, "too-few-plies", "cannot undo %d: the game has %d %s", plies, played,
                    plural(played, "ply", "plies"));
    uhp_game_undo(engine->game, plies);
    return reply_with_game(engine);
}

static bool options(Engine *engine, const char *arguments, Error *error) {
    UhpOptions wanted = engine->options;
    if (!uhp_options_command(&wanted, arguments, &engine->reply, error) ||
        !thinker_reserve(&engine->thinker, &wanted, error)) {
        text_clear(&engine->reply);
        return false;
    }
    engine->options = wanted;
    if (engine->game) {
        uhp_game_set_rules(engine->game, rules(engine));
        thinker_prepare(&engine->thinker, false);
    }
    return true;
}

static bool perft(Engine *engine, const char *arguments, Error *error) {
    int depth;
    if (!is_int(arguments, 0, PERFT_DEPTH_MAX, &depth))
        return FAIL(error, "usage", "perft takes a depth from 0 to %d", PERFT_DEPTH_MAX);
    HivePosition position = engine->game->state.position;
    text_printf(&engine->reply, "%llu\n",
                (unsigned long long)hive_generator()->perft(&position, depth));
    return true;
}

static bool best_move(Engine *engine, const char *arguments, Error *error) {
    engine->thinking =
        thinker_start(&engine->thinker, &engine->game->state, &engine->options, arguments, error);
    return engine->thinking;
}

/* By now it has done its work, in `uhp_serve`. */
static bool stop(Engine *engine, const char *arguments, Error *error) {
    (void)engine;
    (void)arguments;
    (void)error;
    return true;
}

typedef enum { NEEDS_NOTHING, NEEDS_GAME, NEEDS_OPEN_GAME } Needs;

typedef struct {
    const char *name;
    bool (*run)(Engine *engine, const char *arguments, Error *error);
    Needs needs;
    bool takes_arguments;
} Command;

static const Command commands[] = {
    {"info", info, NEEDS_NOTHING, false},
    {"help", help, NEEDS_NOTHING, false},
    {"newgame", new_game, NEEDS_NOTHING, true},
    {"options", options, NEEDS_NOTHING, true},
    {"stop", stop, NEEDS_NOTHING, false},
    {"play", play, NEEDS_GAME, true},
    {"pass", pass, NEEDS_GAME, false},
    {"undo", undo, NEEDS_GAME, true},
    {"perft", perft, NEEDS_GAME, true},
    {"validmoves", valid_moves, NEEDS_OPEN_GAME, false},
    {"bestmove", best_move, NEEDS_OPEN_GAME, true},
};

static bool run_command(Engine *engine, const char *line, Error *error) {
    for (const Command *command = commands; command < commands + COUNT_OF(commands); command++) {
        if (!scan_word(&line, command->name))
            continue;
        if (!command->takes_arguments && !is_blank(line))
            return FAIL(error, "usage", "%s takes nothing after it", command->name);
        if (command->needs != NEEDS_NOTHING && !engine->game)
            return FAIL(error, "no-game", "there is no game yet; start one with newgame");
        if (command->needs == NEEDS_OPEN_GAME && hive_is_decided(&engine->game->state.position))
            return FAIL(error, "game-over", "the game is over");
        return command->run(engine, line, error);
    }
    return FAIL(error, "unknown-command", "'%s' is not a command; try help", skip_spaces(line));
}

static bool answer(Engine *engine, const char *line, bool too_long) {
    Error error;
    if (too_long)
        text_printf(&engine->reply, "err a command may take at most %d MB\n", UHP_LINE_MAX >> 20);
    else if (!run_command(engine, line, &error))
        text_printf(&engine->reply, "err %s\n", error.text);
    if (engine->thinking)
        return true;
    text_add(&engine->reply, "ok\n");
    return send_reply(engine);
}

/* Any other command waits for the move. */
static bool take_line(Engine *engine, const Text *line) {
    bool too_long = line->length > UHP_LINE_MAX;
    if (!too_long && is_blank(text_string(line)))
        return true;
    if (is_word(text_string(line), "stop"))
        thinker_stop(&engine->thinker);
    engine->thinking = false;
    return thinker_wait(&engine->thinker) && answer(engine, text_string(line), too_long);
}

bool uhp_serve(FILE *in, FILE *out, const HiveNetwork *network) {
    Engine engine = {
        .out = out, .options = uhp_default_options(), .thinker = {.out = out, .network = network}};
    Text line = {0};
    bool working = answer(&engine, "info", false);
    while (working && read_line(in, UHP_LINE_MAX + 1, &line) &&
           !is_word(text_string(&line), "exit"))
        working = take_line(&engine, &line);
    working &= thinker_wait(&engine.thinker);
    text_destroy(&line);
    text_destroy(&engine.reply);
    discard_game(engine.game);
    thinker_destroy(&engine.thinker);
    return working;
}

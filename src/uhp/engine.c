#include "uhp/engine.h"

#include "bots/hive/search.h"
#include "core/scan.h"
#include "games/hive/generator.h"
#include "games/hive/notation.h"
#include "table/timer.h"
#include "uhp/game.h"
#include "uhp/lines.h"
#include "uhp/options.h"

#include <stdlib.h>

typedef struct {
    FILE *out;
    Text reply;
    UhpOptions options;
    UhpGame *game; /* NULL until `newgame` */
    HiveMemory *memory;
} Engine;

static UhpRules rules(const Engine *engine) {
    return (UhpRules){!engine->options.changed[UHP_OPENING],
                      !engine->options.changed[UHP_REPETITION]};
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

static void add_move(Engine *engine, const HivePosition *position, const char *before,
                     HiveMove move) {
    char text[MOVE_TEXT_MAX];
    hive_format_move(position, move, text);
    text_printf(&engine->reply, "%s%s", before, text);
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
                             "bestmove time hh:mm:ss|seconds S|depth N\nundo [N]\n"
                             "options [get Name|set Name Value]\nperft N\nexit\n");
    return true;
}

static bool new_game(Engine *engine, const char *arguments, Error *error) {
    UhpGame *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL_NO_MEMORY(error);
    if (!uhp_game_load(game, is_blank(arguments) ? "Base" : arguments, rules(engine), error)) {
        discard_game(game);
        return false;
    }
    discard_game(engine->game);
    engine->game = game;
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
    for (int i = 0; i < count; i++)
        add_move(engine, position, i ? ";" : "", moves[i]);
    text_add_char(&engine->reply, '\n');
    return true;
}

static bool undo(Engine *engine, const char *arguments, Error *error) {
    int played = engine->game->state.position.plies;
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
    if (!uhp_options_command(&engine->options, arguments, &engine->reply, error))
        return false;
    if (engine->game)
        uhp_game_set_rules(engine->game, rules(engine));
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

static void report_depth(void *context, const HiveLine *line) {
    Engine *engine = context;
    HivePosition position = engine->game->state.position;
    add_move(engine, &position, "", line->moves[0]);
    text_printf(&engine->reply, ";%d;%d.00", line->depth, line->score);
    for (int i = 0; i < line->length; i++) {
        HiveUndo unused;
        add_move(engine, &position, ";", line->moves[i]);
        hive_generator()->make(&position, line->moves[i], &unused);
    }
    text_add_char(&engine->reply, '\n');
    send_reply(engine);
}

static bool parse_time(const char *text, double *seconds) {
    int hours = 0;
    int minutes = 0;
    if (!scan_word(&text, "seconds") &&
        !(scan_word(&text, "time") && scan_int(&text, &hours) && scan_char(&text, ':') &&
          scan_int(&text, &minutes) && scan_char(&text, ':')))
        return false;
    if (hours < 0 || minutes < 0 || !scan_seconds(&text, seconds))
        return false;
    *seconds += hours * 3600.0 + minutes * 60.0;
    return is_blank(text);
}

static bool best_move(Engine *engine, const char *arguments, Error *error) {
    static const double reply_seconds = 0.004;
    HiveLimits limits = {.depth = HIVE_DEPTH_MAX, .context = engine};
    double seconds = 0;
    bool timed = !scan_word(&arguments, "depth");
    if (timed ? !parse_time(arguments, &seconds) : !is_int(arguments, 0, INT32_MAX, &limits.depth))
        return FAIL(error, "usage",
                    "write bestmove time hh:mm:ss, bestmove seconds S, or bestmove depth N");
    Timer timer = timer_start(seconds * 0.98 - reply_seconds, NULL);
    if (timed)
        limits.deadline = timer_deadline(&timer);
    if (engine->options.changed[UHP_REPORT_DEPTHS])
        limits.on_depth = report_depth;
    HiveLine line = hive_search(&engine->game->state, engine->memory, &limits);
    add_move(engine, &engine->game->state.position, "", line.moves[0]);
    text_add_char(&engine->reply, '\n');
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
        if (command->needs == NEEDS_OPEN_GAME && hive_winners(&engine->game->state))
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
    text_add(&engine->reply, "ok\n");
    return send_reply(engine);
}

bool uhp_serve(FILE *in, FILE *out) {
    Engine engine = {.out = out, .memory = calloc(1, sizeof(HiveMemory))};
    Text line = {0};
    bool working = engine.memory && answer(&engine, "info", false);
    while (working && read_line(in, UHP_LINE_MAX + 1, &line) &&
           !is_word(text_string(&line), "exit"))
        if (line.length > UHP_LINE_MAX || !is_blank(text_string(&line)))
            working = answer(&engine, text_string(&line), line.length > UHP_LINE_MAX);
    text_destroy(&line);
    text_destroy(&engine.reply);
    discard_game(engine.game);
    free(engine.memory);
    return working;
}

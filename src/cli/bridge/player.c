#include "cli/bridge/player.h"

#include "bots/bot.h"
#include "cli/bridge/question.h"
#include "cli/cli.h"
#include "games/registry.h"
#include "play/bot_clock.h"
#include "table/timer.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LOOK_SECONDS = 5, HURRY_MILLISECONDS = 15000, HURRIED_DEPTH = 2, ID_SIZE = 65 };
enum { OUT_OF_TURN_SECONDS = 1 };

static const double retry_seconds = 0.25;

/* A built-in bot needs the game's state, which a client can rebuild only where there is no bag. */
bool player_check_game(const Player *player, const Game *game, Error *error) {
    BotSpec spec;
    if (!player->bot)
        return engine_check(player->spec, game, error);
    return game->draw
               ? FAIL(error, "bad-player",
                      "%s has a bag, so only exec:COMMAND can play it over a bridge", game->name)
               : bot_parse(game, player->bot, &spec, error);
}

bool player_start_engine(Player *player, Error *error) {
    if (player->bot)
        return true;
    engine_stop(&player->engine);
    bool started = engine_start(&player->engine, player->spec, DEFAULT_PATIENCE_SECONDS,
                                player->cancelled, error);
    for (int i = 0; started && i < player->option_count; i++) {
        Error why;
        started = uhp_client_set(&player->engine.uhp, player->options[i], &why) ||
                  FAIL(error, "engine-refused", "cannot set %s: %s", player->options[i], why.text);
    }
    return started;
}

static void forget_table(Player *player) {
    json_decref(player->state);
    json_decref(player->plies);
    json_decref(player->asked);
    player->state = player->plies = player->asked = NULL;
}

void player_destroy(Player *player) {
    engine_stop(&player->engine);
    forget_table(player);
}

static json_int_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static bool has_text(const json_t *object, const char *key, const char *text) {
    return strcmp(text_at(object, key), text) == 0;
}

static bool you_can(const json_t *state, const char *key) {
    return json_is_true(json_object_get(json_object_get(state, "you"), key));
}

static int own_seat(const json_t *state) {
    return (int)number_at(json_object_get(state, "you"), "viewer");
}

/* Of a table's state or a challenge. */
static bool is_on_the_clock(const json_t *terms) {
    return number_at(json_object_get(terms, "clock"), "initial");
}

/* A race has a clock of its own. */
static bool is_live(const json_t *terms) {
    const Game *game = game_named(text_at(terms, "game"), NULL);
    return is_on_the_clock(terms) || (game && game->time_limit);
}

static bool is_under_way(const json_t *table) {
    return has_text(table, "status", "countdown") || has_text(table, "status", "playing") ||
           has_text(table, "status", "break");
}

static bool is_busy(const Player *player) {
    return is_live(player->state) && is_under_way(player->state);
}

static void tell(const char *news, const char *id) {
    char shown[ID_SIZE];
    copy_printable(shown, sizeof shown, id);
    printf("%s %s\n", news, shown);
    fflush(stdout);
}

void player_hear(void *context, json_t *message) {
    Player *player = context;
    player->news = true;
    player->searched &= !has_text(message, "type", "paired");
    if (!has_text(message, "type", "state"))
        return;
    const json_t *log = json_object_get(message, "log");
    const char *table = text_at(message, "table");
    if (has_text(message, "status", "over") && has_text(player->state, "table", table) &&
        !has_text(player->state, "status", "over"))
        tell("finished", table);
    player->plies = player->plies ? player->plies : json_array();
    for (size_t count = json_array_size(player->plies); count > (size_t)number_at(log, "from");)
        json_array_remove(player->plies, --count);
    json_array_extend(player->plies, json_object_get(log, "plies"));
    json_decref(player->state);
    player->state = json_incref(message);
}

/* A refusal only means that things have moved on, and the next look finds out how. */
static bool request(Player *player, json_t *message) {
    json_t *answer = socket_ask(player->socket, message, NULL);
    json_decref(answer);
    return answer;
}

static const Game *playable_game(const Player *player, const json_t *terms) {
    const Game *game = game_named(text_at(terms, "game"), NULL);
    bool wanted = !player->games;
    for (Set games = player->games; games;)
        wanted |= game_at(set_take(&games)) == game;
    return game && wanted && !game->cooperative && player_check_game(player, game, NULL) ? game
                                                                                         : NULL;
}

/* `table` starts as zeros, and is the caller's to destroy. */
static bool replay(const Player *player, Table *table, Error *error) {
    Setup setup = {playable_game(player, player->state),
                   .seats = (int)json_array_size(json_object_get(player->state, "seats"))};
    const char *key;
    json_t *value;
    if (!setup.game)
        return FAIL(error, "bad-player", "the engine does not play this game");
    json_object_foreach(json_object_get(player->state, "options"), key, value) {
        if (!setup_set(&setup, key, json_is_string(value) ? json_string_value(value) : "", error))
            return false;
    }
    bool whole = table_init(table, &setup, 0, error);
    for (size_t i = 0; whole && i < json_array_size(player->plies); i++) {
        Ply ply;
        whole = game_read_ply(table->game, table->state, NO_SEAT,
                              text_at(json_array_get(player->plies, i), "text"), &ply, error) &&
                table_append(table, ply, NULL, error);
    }
    return whole;
}

static SearchLimits limits_of(const Player *player) {
    const json_t *state = player->state;
    if (!is_on_the_clock(state))
        return (SearchLimits){.seconds = player->move_seconds};
    const json_t *seat = json_array_get(json_object_get(state, "seats"), (size_t)own_seat(state));
    int left = (int)number_at(seat, "clock");
    int increment = (int)number_at(json_object_get(state, "clock"), "increment");
    if (number_at(state, "firstMoveLeft"))
        left = min_int(left, (int)number_at(state, "firstMoveLeft"));
    double seconds = max_int(move_allowance(left, increment), 1) / 1000.0;
    return (SearchLimits){.seconds = fmin(seconds, player->move_seconds),
                          .depth =
                              player->rounds_up && left < HURRY_MILLISECONDS ? HURRIED_DEPTH : 0};
}

/* A move that is `timely` is for this position alone. */
static json_t *move_request(const Player *player, const char *move, bool timely) {
    json_t *message =
        json_pack("{ss si ss}", "type", "move", "seat", own_seat(player->state), "move", move);
    if (timely)
        json_object_set(message, "ply", json_object_get(player->state, "ply"));
    return message;
}

static bool choose_by_uhp(Player *player, const Table *table, Ply *ply, Error *error) {
    SearchLimits limits = limits_of(player);
    UhpClient *client = &player->engine.uhp;
    bool chosen = uhp_client_choose(client, table, limits, ply, error);
    player->rounds_up |= chosen && client->process.granted > limits.seconds;
    return chosen;
}

static bool choose_by_bot(const Player *player, const Table *table, Ply *ply, Error *error) {
    BotSpec spec;
    if (!bot_parse(table->game, player->bot, &spec, error))
        return false;
    Timer timer = timer_start(limits_of(player).seconds, player->cancelled);
    Bot *bot = bot_create(table->game, spec, (Random){(uint64_t)(timer.ends_at * 1e9)});
    ply->actor = own_seat(player->state);
    bool chosen = (bot || FAIL_NO_MEMORY(error)) &&
                  (bot_choose(bot, table->state, ply->actor, timer_deadline(&timer), &ply->move) ||
                   FAIL(error, "stalled", "the bot has no move"));
    bot_destroy(bot);
    return chosen;
}

static bool move_by_replay(Player *player, Error *error) {
    Table table = {0};
    Ply ply;
    bool chosen =
        replay(player, &table, error) && (player->bot ? choose_by_bot(player, &table, &ply, error)
                                                      : choose_by_uhp(player, &table, &ply, error));
    if (chosen) {
        char move[MOVE_TEXT_MAX];
        table.game->format_move(table.state, ply, move);
        request(player, move_request(player, move, true));
    }
    table_destroy(&table);
    return chosen;
}

static bool must_move(const json_t *state) {
    const json_t *must = json_object_get(json_object_get(state, "turn"), "must");
    for (size_t i = 0; i < json_array_size(must); i++)
        if (json_integer_value(json_array_get(must, i)) == own_seat(state))
            return true;
    return false;
}

static bool is_at_same_table(const Player *player) {
    return player->asked && has_text(player->state, "table", text_at(player->asked, "table"));
}

static bool is_unchanged(const Player *player) {
    return is_at_same_table(player) &&
           number_at(player->state, "ply") == number_at(player->asked, "ply");
}

static bool is_wanted(const Player *player) {
    return (you_can(player->state, "canAct") || you_can(player->state, "canClaim")) &&
           !(player->resting && is_unchanged(player));
}

static bool ask_program(Player *player, const Game *game, char move[PLY_TEXT_MAX], Error *error) {
    ExecClient *client = &player->engine.exec;
    const json_t *state = player->state;
    ExecQuestion question = {own_seat(state), must_move(state),
                             !client->answers || !is_at_same_table(player), limits_of(player)};
    if (!question.must)
        question.limits.seconds = fmin(question.limits.seconds, OUT_OF_TURN_SECONDS);
    size_t told = question.fresh ? 0 : player->told;
    json_decref(player->asked);
    player->asked = json_incref(player->state);
    player->told = json_array_size(player->plies);
    return ask_about_state(client, game, &question, state, player->plies, told, move, error);
}

/* Only the server can judge the move, as only it knows the hidden tiles. It sends any change before
 * its answer, so a refusal with no change is the move's own fault. */
static bool move_by_program(Player *player, Error *error) {
    const Game *game = playable_game(player, player->state);
    char move[PLY_TEXT_MAX];
    Error why;
    if (!game)
        return FAIL(error, "bad-player", "the engine does not play this game");
    player->resting = false;
    if (!ask_program(player, game, move, error))
        return false;
    player->resting = !*move;
    if (!*move)
        return true;
    json_t *answer =
        socket_ask(player->socket, move_request(player, move, !game->simultaneous), &why);
    bool refused = !answer && strcmp(why.code, "refused") == 0;
    player->put_off = !answer && !refused;
    json_decref(answer);
    return !refused || !is_unchanged(player) || !is_wanted(player) ||
           exec_refuse(move, &why, error);
}

/* An engine that fails is started again, and asked once more. Then the game is given up. */
static bool make_move(Player *player, Error *error) {
    int seat = own_seat(player->state);
    for (int tries = 0; tries < 2; tries++) {
        Error why;
        if ((player->bot || player->spec.kind == ENGINE_UHP ? move_by_replay
                                                            : move_by_program)(player, &why))
            return true;
        if (*player->cancelled)
            return true;
        complain("%s", why.text);
        if (!player_start_engine(player, error))
            return false;
    }
    request(player,
            json_pack("{ss si}", "type", you_can(player->state, "canAbort") ? "abort" : "resign",
                      "seat", seat));
    return true;
}

static bool attend_table(Player *player, Error *error) {
    const json_t *offer = json_object_get(player->state, "offer");
    if (json_is_object(offer) && number_at(offer, "seat") != own_seat(player->state))
        request(player, json_pack("{ss sb}", "type", "answer", "accept", false));
    if (you_can(player->state, "canClaimWin"))
        request(player, json_pack("{ss}", "type", "claimWin"));
    const json_t *seat =
        json_array_get(json_object_get(player->state, "seats"), (size_t)own_seat(player->state));
    if (has_text(player->state, "status", "break") && json_is_false(json_object_get(seat, "ready")))
        request(player, json_pack("{ss}", "type", "ready"));
    return !is_wanted(player) || make_move(player, error);
}

static bool visit(Player *player, const char *table, Error *error) {
    return !request(player, json_pack("{ss ss}", "type", "join", "table", table)) ||
           attend_table(player, error);
}

static bool waits_for_us(const Player *player, const json_t *summary) {
    const json_t *must = json_array_get(json_object_get(summary, "must"), 0);
    const json_t *seat =
        json_array_get(json_object_get(summary, "seats"), (size_t)json_integer_value(must));
    const char *name = json_string_value(json_array_get(json_object_get(seat, "names"), 0));
    return must && name && strcmp(name, player->name) == 0;
}

/* Of the user's latest tables or those in `turns`, whose items have the summary inside. */
static bool visit_listed(Player *player, const char *type, const char *key, bool all,
                         Error *error) {
    json_t *answer = socket_ask(player->socket, json_pack("{ss}", "type", type), NULL);
    const json_t *items = json_object_get(answer, key);
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(items) && !is_busy(player); i++) {
        const json_t *item = json_array_get(items, i);
        const json_t *inner = json_object_get(item, "table");
        const json_t *summary = json_is_object(inner) ? inner : item;
        if (is_under_way(summary) && playable_game(player, summary) &&
            (all || waits_for_us(player, summary)))
            sound = visit(player, text_at(summary, "table"), error);
    }
    json_decref(answer);
    return sound;
}

/* The oldest first. One on the clock is left waiting while another such game goes on. */
static bool answer_challenges(Player *player, Error *error) {
    json_t *answer = socket_ask(player->socket, json_pack("{ss}", "type", "challenges"), error);
    const json_t *challenges = json_object_get(answer, "challenges");
    bool busy = is_busy(player) || !player->searched;
    for (size_t i = json_array_size(challenges); i--;) {
        const json_t *challenge = json_array_get(challenges, i);
        bool playable = playable_game(player, challenge);
        if (!has_text(challenge, "role", "received") || (playable && busy && is_live(challenge)))
            continue;
        json_t *accepted = socket_ask(player->socket,
                                      json_pack("{ss ss}", "type",
                                                playable ? "acceptChallenge" : "declineChallenge",
                                                "challenge", text_at(challenge, "challenge")),
                                      NULL);
        if (accepted && playable) {
            tell("playing", text_at(accepted, "table"));
            busy |= is_live(challenge);
            player->searched = false;
            player->news = true;
        }
        json_decref(accepted);
    }
    json_decref(answer);
    return answer || strcmp(error->code, "shut-out") != 0;
}

/* Asking for the challenges also shows that the link is alive, and answers the server's ping before
 * the engine thinks, which would otherwise count as lag. */
static bool look(Player *player, Error *error) {
    player->news = player->put_off = false;
    if (!answer_challenges(player, error) || !attend_table(player, error))
        return false;
    if (is_busy(player))
        return true;
    bool all = !player->searched;
    player->searched = true;
    player->news |= all;
    return visit_listed(player, "myTables", "tables", all, error) &&
           (is_busy(player) || visit_listed(player, "turns", "turns", false, error));
}

static bool check_account(Player *player, Error *error) {
    json_t *me = socket_ask(player->socket, json_pack("{ss}", "type", "me"), error);
    bool is_bot = has_text(me, "account", "bot");
    snprintf(player->name, sizeof player->name, "%s", text_at(me, "name"));
    json_decref(me);
    if (!me)
        return strcmp(error->code, "shut-out") != 0 ||
               FAIL(error, "shut-out", "the server does not know that token");
    if (is_bot)
        tell("connected as", player->name);
    return is_bot || FAIL(error, "shut-out", "an engine may play only on a bot's account");
}

bool player_run(Player *player, Socket *socket, Error *error) {
    forget_table(player);
    player->socket = socket;
    player->searched = false;
    bool sound = check_account(player, error);
    while (sound && socket_is_open(socket) && !*player->cancelled) {
        sound = look(player, error);
        if (sound && !player->news)
            socket_wait(socket, player->put_off ? retry_seconds : LOOK_SECONDS);
    }
    return sound;
}

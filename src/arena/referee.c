#include "arena/referee.h"

#include "table/host.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Streams of a set's seed, clear of those that the host gives the bots. */
static const uint64_t opening_stream = (uint64_t)1 << 33;
static const uint64_t streams_per_round = (uint64_t)1 << 34;

/* A game under way. */
typedef struct {
    Referee *referee;
    const Match *match;
    PlayedGame *game;
    Lineup lineup;
    Host host;
    Stopwatch watch;
    uint64_t round, draws; /* the draws are those of this round */
    bool engine_failed;    /* with the game's `reason` and `culprit` */
} Bout;

void referee_destroy(Referee *referee) {
    for (int player = 0; player < PLAYERS_MAX; player++)
        engine_stop(&referee->engines[player]);
}

static int place_at(const Bout *bout, int seat) {
    return place_in_seat(bout->match->setup.seats, bout->game->number, seat);
}

static int player_at(const Bout *bout, int seat) {
    return bout->lineup.players[place_at(bout, seat)];
}

static void note_thinking(Bout *bout, int seat, double seconds) {
    Thinking *thinking = &bout->game->outcome.thinking[place_at(bout, seat)];
    thinking->moves++;
    thinking->total += seconds;
    thinking->longest = fmax(thinking->longest, seconds);
}

static Deadline start_bot(void *context, int seat) {
    Bout *bout = context;
    double seconds = bout->match->players[player_at(bout, seat)].limits.seconds;
    bout->watch = stopwatch_start(bout->match->clock, seconds, bout->referee->cancelled);
    return stopwatch_deadline(&bout->watch);
}

static void stop_bot(void *context, int seat) {
    Bout *bout = context;
    note_thinking(bout, seat, stopwatch_read(&bout->watch));
}

static bool play(Bout *bout, Ply ply, Error *error) {
    Report report;
    report.count = 0;
    report.round_over = false;
    if (!host_play(&bout->host, ply, &report, error))
        return false;
    bout->round += report.round_over;
    bout->draws = report.round_over ? 0 : bout->draws + (ply.actor == ACTOR_BAG);
    return true;
}

/* The table's own draws count through the whole game, so one more tile drawn in a round would
 * change every later deal. Counted by the round, each round's tiles come in one order all through
 * the set. */
static bool draw(Bout *bout, Error *error) {
    const Table *table = &bout->game->table;
    Random random = random_stream(table->seed, bout->round * streams_per_round + bout->draws);
    return play(bout, (Ply){ACTOR_BAG, table->game->draw(table->state, &random)}, error);
}

static bool must_draw(const Table *table) {
    return set_has(table_turn(table).must, ACTOR_BAG);
}

static bool play_at_random(Bout *bout, Error *error) {
    const Table *table = &bout->game->table;
    Random random = random_stream(table->seed, opening_stream);
    MoveList *list = malloc(sizeof *list);
    bool played = list || FAIL_NO_MEMORY(error);
    for (int left = bout->match->random_plies; played && left && table_turn(table).must;) {
        if (must_draw(table)) {
            played = draw(bout, error);
            continue;
        }
        int seat = set_first(table_turn(table).must);
        bot_list_moves(table->game, table->state, seat, list);
        played = play(bout, (Ply){seat, list->moves[random_below(&random, list->count)]}, error);
        left--;
    }
    free(list);
    return played;
}

static bool play_opening(Bout *bout, Error *error) {
    const Match *match = bout->match;
    int seats = match->setup.seats;
    int cycle = bout->game->number / seats / lineup_count(match->player_count, seats);
    Opening opening =
        match->opening_count ? match->openings[cycle % match->opening_count] : (Opening){0};
    for (int ply = 0; ply < opening.count; ply++)
        if (!play(bout, opening.plies[ply], error))
            return false;
    bool played = play_at_random(bout, error);
    bout->game->opening_plies = bout->game->table.plies;
    return played;
}

static Fault fault_of(const Error *error) {
    static const char *const codes[FAULT_KINDS] = {
        [FAULT_HANG] = "engine-silent",     [FAULT_DEATH] = "engine-died",
        [FAULT_FLOOD] = "engine-flood",     [FAULT_ILLEGAL] = "engine-illegal",
        [FAULT_REFUSAL] = "engine-refused", [FAULT_TIME] = "engine-late"};
    for (Fault fault = FAULT_HANG; fault < FAULT_KINDS; fault++)
        if (strcmp(error->code, codes[fault]) == 0)
            return fault;
    return FAULT_NONE;
}

/* An option that the engine refuses is the user's mistake, and not a game lost. */
static bool start_engine(Referee *referee, int player, Error *error) {
    const Entrant *entrant = &referee->match->players[player];
    Engine *engine = &referee->engines[player];
    if (!engine_start(engine, entrant->engine, referee->match->patience, referee->cancelled, error))
        return false;
    for (int i = 0; i < entrant->setting_count; i++) {
        if (uhp_client_set(&engine->uhp, entrant->settings[i], error))
            continue;
        Error why = *error;
        return fault_of(&why) == FAULT_REFUSAL &&
               FAIL(error, "bad-option", "%s does not take option.%s: %s", entrant->name,
                    entrant->settings[i], why.text);
    }
    return true;
}

static bool ask_engine(Bout *bout, int seat, Ply *ply, Error *error) {
    int player = player_at(bout, seat);
    Engine *engine = &bout->referee->engines[player];
    if (!engine_process(engine)->id && !start_engine(bout->referee, player, error))
        return false;
    int answers = engine->exec.answers;
    if (!engine_choose(engine, &bout->game->table, seat, bout->match->players[player].limits, ply,
                       error))
        return false;
    /* A program with nothing to play out of turn was not asked. */
    if (ply->actor == NO_SEAT && engine->exec.answers == answers)
        return true;
    note_thinking(bout, seat, engine_process(engine)->taken);
    return engine_check_time(engine, bout->match->margin, error);
}

static bool choose_by_engine(void *context, int seat, Ply *ply) {
    Bout *bout = context;
    if (bout->engine_failed)
        return false;
    if (ask_engine(bout, seat, ply, &bout->game->reason))
        return ply->actor == seat;
    engine_stop(&bout->referee->engines[player_at(bout, seat)]);
    bout->engine_failed = true;
    bout->game->outcome.culprit = place_at(bout, seat);
    return false;
}

/* The others share the win. A game that nobody can lose just ends where it is. */
static bool forfeit(PlayedGame *game, Error *error) {
    int seats = game->table.setup.seats;
    game->outcome.fault = fault_of(&game->reason);
    game->table.declared = set_below(seats);
    if (!game->table.game->cooperative)
        game->table.declared &= ~set_of(seat_of_place(seats, game->number, game->outcome.culprit));
    *error = game->reason;
    return game->outcome.fault != FAULT_NONE;
}

static bool play_next(Bout *bout, Error *error) {
    Table *table = &bout->game->table;
    if (table->plies >= bout->match->ply_limit) {
        table->declared = set_below(table->setup.seats);
        bout->game->outcome.reached_limit = true;
        return true;
    }
    if (must_draw(table))
        return draw(bout, error);
    Cue cue = host_next(&bout->host, (Deadline){0});
    if (bout->engine_failed)
        return forfeit(bout->game, error);
    if (cue.kind != CUE_PLY)
        return FAIL(error, "stalled", "no player will move in game %d", bout->game->number + 1);
    return play(bout, cue.ply, error);
}

static bool seat_players(Bout *bout, Error *error) {
    for (int seat = 0; seat < bout->match->setup.seats; seat++) {
        int player = player_at(bout, seat);
        const Entrant *entrant = &bout->match->players[player];
        engine_leave_game(&bout->referee->engines[player]);
        if (entrant->engine.command)
            bout->host.outsiders.seats |= set_of(seat);
        else if (!host_seat_bot(&bout->host, seat, entrant->bot, error))
            return false;
    }
    return true;
}

static bool play_out(Bout *bout, Error *error) {
    bool going = seat_players(bout, error) && play_opening(bout, error);
    while (going && !*bout->referee->cancelled && !table_is_over(&bout->game->table))
        going = play_next(bout, error);
    /* A move that was cut short must not count. */
    if (*bout->referee->cancelled)
        return FAIL(error, "cancelled", "the match was stopped");
    return going;
}

bool referee_play(Referee *referee, int number, PlayedGame *game, Error *error) {
    const Match *match = referee->match;
    Random seeds = random_stream(match->seed, (uint64_t)(number / match->setup.seats));
    *game = (PlayedGame){.number = number};
    if (!table_init(&game->table, &match->setup, random_next(&seeds), error))
        return false;
    Bout bout = {
        .referee = referee, .match = match, .game = game, .lineup = match_lineup(match, number)};
    Timekeeper timekeeper = {start_bot, stop_bot, &bout};
    bool played = host_init(&bout.host, &game->table, error);
    bout.host.timekeeper = &timekeeper;
    bout.host.outsiders = (Outsiders){.choose = choose_by_engine, .context = &bout};
    played = played && play_out(&bout, error);
    host_destroy(&bout.host);
    if (played)
        outcome_settle(&game->outcome, &game->table, number);
    else
        table_destroy(&game->table);
    return played;
}

/* Worker Bee: everyone builds a comb at once, and the first to finish ends the round. */
#include "games/honeycombs/building.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/json.h"
#include "games/honeycombs/tidy.h"
#include "games/honeycombs/view.h"

#include <string.h>

enum { OPTION_ROUNDS, OPTION_MINUTES, OPTION_TILES, ROUNDS_MAX = 100, MINUTES_MAX = 1440 };

static bool start(State *state, const Setup *setup, Error *error) {
    HoneyRace *game = state;
    game->seats = setup->seats;
    game->round = 1;
    pool_fill(&game->pool, HONEY_TILES);
    return setup_int(setup, OPTION_ROUNDS, 1, ROUNDS_MAX, &game->rounds, error) &&
           setup_int(setup, OPTION_MINUTES, 1, MINUTES_MAX, &game->minutes, error) &&
           tile_set_parse(&game->tiles, setup_value(setup, OPTION_TILES), error);
}

static int receiver(const HoneyRace *game) {
    return pool_short_seat(&game->pool, game->seats, HONEY_TILES / game->seats);
}

static Turn turn(const State *state) {
    const HoneyRace *game = state;
    if (game->phase == RACE_RUNNING)
        return (Turn){.may = set_below(game->seats) | set_of(ACTOR_CLOCK)};
    return (Turn){.must = game->phase == RACE_DEALING ? set_of(ACTOR_BAG) : 0};
}

static bool check_call(const HoneyRace *game, int seat, Error *error) {
    int held = game->pool.hand_counts[seat];
    if (held)
        return FAIL(error, "tiles-left", "lay all your tiles before you call: %d to go", held);
    const Comb *comb = &game->combs[seat];
    Faults faults = comb_faults(comb);
    if (faults.detached) {
        Hex cell = comb_cell(comb, set_last(faults.detached));
        return FAIL(error, "comb-split",
                    "your comb must be in one piece, but the tile at %d,%d is cut off", cell.q,
                    cell.r);
    }
    if (faults.mismatched) {
        Hex cell = comb_cell(comb, set_last(faults.mismatched));
        return FAIL(
            error, "comb-mismatch",
            "every side that touches must match, but the tile at %d,%d has one that does not",
            cell.q, cell.r);
    }
    if (faults.single_matches > 1)
        return FAIL(error, "single-matches",
                    "a comb may keep one single match (two tiles with no neighbour in common), and "
                    "yours has %d",
                    faults.single_matches);
    return true;
}

static void list_moves(const State *state, int actor, MoveList *list) {
    const HoneyRace *game = state;
    if (actor == ACTOR_BAG) {
        honey_list_draws(&game->tiles, game->pool.bag, receiver(game), list);
    } else if (actor == ACTOR_CLOCK) {
        move_list_add(list, HONEY_STOP);
    } else {
        building_list_moves(&game->tiles, &game->combs[actor], game->pool.hands[actor], list);
        if (check_call(game, actor, NULL))
            move_list_add(list, HONEY_CALL);
    }
}

static bool check(const State *state, Ply ply, Error *error) {
    const HoneyRace *game = state;
    HoneyMove move = honey_unpack(ply.move);
    if (!honey_check_form(&game->tiles, ply, ~(set_of(HONEY_PASS) | set_of(HONEY_DONE)), error))
        return false;
    if (move.action == HONEY_RECEIVE)
        return honey_check_draw(&game->tiles, &game->pool, receiver(game), move, error);
    if (move.action == HONEY_CALL)
        return check_call(game, ply.actor, error);
    return move.action == HONEY_STOP || building_check(&game->tiles, &game->combs[ply.actor],
                                                       game->pool.hands[ply.actor], move, error);
}

static void score_comb(HoneyRace *game, int seat, Report *report) {
    Tidied tidied = comb_tidy(&game->combs[seat], true);
    int unused = HONEY_TILES / game->seats - set_size(tidied.kept);
    game->scores[seat] += tidied_points(tidied) - unused;
    report_add(report, seat, tidied.matches, "matches", "%d %s", tidied.matches,
               plural(tidied.matches, "match", "matches"));
    if (tidied.cores)
        report_add(report, seat, COMB_CORE_POINTS * tidied.cores, "cores", "%d %s", tidied.cores,
                   plural(tidied.cores, "core", "cores"));
    if (unused)
        report_add(report, seat, -unused, "unused", "%d unused %s", unused,
                   plural(unused, "tile", "tiles"));
}

static void end_round(HoneyRace *game, Report *report) {
    report_add(report, NO_SEAT, 0, "round-over", "round %d is over", game->round);
    report_round_over(report);
    for (int seat = 0; seat < game->seats; seat++)
        score_comb(game, seat, report);
    game->phase = game->round == game->rounds ? RACE_OVER : RACE_DEALING;
    if (game->phase == RACE_OVER)
        return;
    game->round++;
    pool_fill(&game->pool, HONEY_TILES);
}

static void receive(HoneyRace *game, HoneyMove move) {
    if (game->pool.bag_count == HONEY_TILES)
        memset(game->combs, 0, sizeof game->combs);
    pool_take_from_bag(&game->pool, move.tile);
    pool_add_to_hand(&game->pool, move.receiver, move.tile);
    if (receiver(game) == NO_SEAT)
        game->phase = RACE_RUNNING;
}

static void apply(State *state, Ply ply, Report *report) {
    HoneyRace *game = state;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_RECEIVE)
        receive(game, move);
    else if (move.action == HONEY_LAY)
        pool_take_from_hand(&game->pool, ply.actor,
                            building_apply(&game->tiles, &game->combs[ply.actor], move));
    else if (move.action == HONEY_LIFT)
        pool_add_to_hand(&game->pool, ply.actor,
                         building_apply(&game->tiles, &game->combs[ply.actor], move));
    else
        end_round(game, report);
}

static void standings(const State *state, Standings *standings) {
    const HoneyRace *game = state;
    standings->seats = game->seats;
    memcpy(standings->scores, game->scores, sizeof game->scores);
    if (game->phase == RACE_OVER)
        standings_rank(standings, 0);
}

static Move draw(const State *state, Random *random) {
    const HoneyRace *game = state;
    return honey_draw(&game->pool, receiver(game), random);
}

/* Tiles are dealt face down, even for their owner, and all turn over together. */
static void conceal(State *state, int viewer) {
    (void)viewer;
    HoneyRace *game = state;
    if (game->phase == RACE_DEALING)
        pool_conceal(&game->pool, SPECTATOR, 0);
}

static Move conceal_move(const State *state, Ply ply, int viewer) {
    (void)state;
    (void)viewer;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_RECEIVE)
        move.tile = HONEY_HIDDEN_TILE;
    return honey_pack(move);
}

static void sample(State *view, Random *random) {
    HoneyRace *game = view;
    pool_sample(&game->pool, random);
}

static bool is_futile(const State *state, Ply ply) {
    const HoneyRace *game = state;
    return is_seat(ply.actor) &&
           building_mismatches(&game->tiles, &game->combs[ply.actor], honey_unpack(ply.move));
}

static int time_limit(const State *state) {
    const HoneyRace *game = state;
    return game->minutes * 60;
}

static bool parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    const HoneyRace *game = state;
    return honey_parse_move(&game->tiles, is_seat(actor) ? &game->combs[actor] : NULL, actor, text,
                            move, error);
}

static const OptionSpec options[] = {
    [OPTION_ROUNDS] = {"rounds", "3", "1 to 100", "how many rounds are played"},
    [OPTION_MINUTES] = {"minutes", "10", "1 to 1440", "a round's time limit (a house rule)"},
    [OPTION_TILES] = HONEY_TILES_OPTION,
};

const Game honeycombs_race_game = {
    .name = "honeycombs-race",
    .title = "Worker Bee",
    .summary = "race to join all your tiles into a comb",
    .move_help = HONEY_LAY_HELP HONEY_LIFT_HELP
    "call          ends the round, once all your tiles make one matching comb\n",
    .min_seats = 2,
    .max_seats = SEATS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(HoneyRace),
    .keeps_score = true,
    .allows_teams = true,
    .simultaneous = true,
    .start = start,
    .turn = turn,
    .list_moves = list_moves,
    .check = check,
    .apply = apply,
    .standings = standings,
    .parse_move = parse_move,
    .format_move = honey_format_move,
    .describe = honey_describe_race,
    .write_view = honey_write_race,
    .write_move = honey_write_move,
    .draw = draw,
    .conceal = conceal,
    .conceal_move = conceal_move,
    .sample = sample,
    .is_futile = is_futile,
    .time_limit = time_limit,
    .timeout_move = HONEY_STOP,
};

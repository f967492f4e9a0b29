/* One Big Honeycomb: one comb, a tile a turn, and the four powers. */
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/json.h"
#include "games/honeycombs/view.h"

#include <string.h>

enum { OPTION_TILES, HAND_SIZE = 3 };

static bool start(State *state, const Setup *setup, Error *error) {
    HoneyTurns *game = state;
    game->seats = setup->seats;
    game->owed = HONEY_TO_TABLE;
    game->may_extra = NO_SEAT;
    pool_fill(&game->pool, HONEY_TILES);
    return tile_set_parse(&game->tiles, setup_value(setup, OPTION_TILES), error);
}

static Set seats_with_tiles(const HoneyTurns *game) {
    Set seats = 0;
    for (int seat = 0; seat < game->seats; seat++)
        if (game->pool.hand_counts[seat])
            seats |= set_of(seat);
    return seats;
}

/* Anyone with a tile might hold a steal, for all that the others know. */
static Turn turn(const State *state) {
    const HoneyTurns *game = state;
    Set holding = seats_with_tiles(game);
    if (game->owed != NO_SEAT)
        return (Turn){.must = set_of(ACTOR_BAG)};
    if (!(holding & ~game->passed))
        return (Turn){0};
    return (Turn){set_of(game->on_turn), holding & ~set_of(game->on_turn)};
}

static bool may_lay_now(const HoneyTurns *game, int seat, int tile) {
    Power power = game->tiles.powers[tile];
    return seat == game->on_turn || power == POWER_STEAL ||
           (power == POWER_EXTRA && seat == game->may_extra);
}

/* Adds a seat's lays to the list; with no list, stops at the first. Returns whether it has any. */
static bool find_lays(const HoneyTurns *game, int seat, MoveList *list) {
    Hex cells[COMB_OPEN_MAX];
    Face needs[COMB_OPEN_MAX];
    int count = comb_open_cells(&game->comb, cells);
    for (int i = 0; i < count; i++)
        needs[i] = comb_needs(&game->comb, cells[i]);
    bool found = false;
    for (Set hand = game->pool.hands[seat]; hand;) {
        HoneyMove move = {.action = HONEY_LAY, .tile = set_take(&hand)};
        if (!may_lay_now(game, seat, move.tile))
            continue;
        int turns = face_distinct_turns(game->tiles.faces[move.tile]);
        bool wild = game->tiles.powers[move.tile] == POWER_WILD;
        for (int way = 0; way < (wild ? turns * HEX_SIDES : turns); way++) {
            move.turns = way % turns;
            move.wild_side = wild ? 1 + way / turns : 0;
            Face face = honey_laid_face(&game->tiles, move);
            for (int i = 0; i < count; i++) {
                if (!face_fits(face, needs[i]))
                    continue;
                if (!list)
                    return true;
                move.cell = cells[i];
                move_list_add(list, honey_pack(move));
                found = true;
            }
        }
    }
    return found;
}

static void list_moves(const State *state, int actor, MoveList *list) {
    const HoneyTurns *game = state;
    if (actor == ACTOR_BAG)
        honey_list_draws(&game->tiles, game->pool.bag, game->owed, list);
    else if (!find_lays(game, actor, list) && actor == game->on_turn)
        move_list_add(list, HONEY_PASS);
}

static bool check_power(const HoneyTurns *game, int seat, HoneyMove move, Error *error) {
    Power power = game->tiles.powers[move.tile];
    if (!may_lay_now(game, seat, move.tile) && power == POWER_EXTRA)
        return FAIL(error, "extra-not-now",
                    "an extra tile goes straight after the tile of your own turn, once a turn");
    if (!may_lay_now(game, seat, move.tile))
        return FAIL(error, "needs-steal", "it is %s's turn, and only a steal tile can take it",
                    actor_name(game->on_turn));
    if (power == POWER_WILD && !move.wild_side)
        return FAIL(error, "wild-side-needed",
                    "this tile makes one of its sides wild: add wild and a side from 1 to 6");
    if (power != POWER_WILD && move.wild_side)
        return FAIL(error, "not-wild", "only a tile with the wild power can make a side wild");
    return true;
}

static bool check_fit(const HoneyTurns *game, HoneyMove move, Error *error) {
    Face face = honey_laid_face(&game->tiles, move);
    Face needs = comb_needs(&game->comb, move.cell);
    if (!needs)
        return FAIL(error, "not-touching", "a tile must touch the comb");
    for (int side = 0; side < HEX_SIDES; side++) {
        unsigned ours = face_side(face, side);
        unsigned theirs = face_side(needs, side);
        if (theirs && !(ours & theirs))
            return FAIL(error, "side-mismatch",
                        "every side that touches must match, but the %s on side %d would meet a %s",
                        symbol_name(ours), side + 1, symbol_name(theirs));
    }
    return true;
}

static bool check_pass(const HoneyTurns *game, int seat, Error *error) {
    if (seat != game->on_turn)
        return FAIL(error, "not-your-turn", "it is %s's turn", actor_name(game->on_turn));
    return !find_lays(game, seat, NULL) ||
           FAIL(error, "cannot-pass", "you hold a tile that fits, so you may not pass");
}

static bool check(const State *state, Ply ply, Error *error) {
    const HoneyTurns *game = state;
    HoneyMove move = honey_unpack(ply.move);
    Set actions = set_of(HONEY_LAY) | set_of(HONEY_PASS) | set_of(HONEY_RECEIVE);
    if (!honey_check_form(&game->tiles, ply, actions, error))
        return false;
    if (move.action == HONEY_RECEIVE)
        return honey_check_draw(&game->tiles, &game->pool, game->owed, move, error);
    if (move.action == HONEY_PASS)
        return check_pass(game, ply.actor, error);
    return honey_check_held(&game->tiles, game->pool.hands[ply.actor], move.tile, error) &&
           check_power(game, ply.actor, move, error) &&
           honey_check_empty(&game->comb, move.cell, error) && check_fit(game, move, error);
}

/* Gives the turn to `seat`, or to the next after it that has a tile. */
static void give_turn(HoneyTurns *game, int seat) {
    for (int step = 0; step < game->seats; step++) {
        game->on_turn = (seat + step) % game->seats;
        if (game->pool.hand_counts[game->on_turn])
            return;
    }
}

static void score_lay(HoneyTurns *game, int seat, HoneyMove move, Report *report) {
    int matches = set_size(face_sides_present(comb_needs(&game->comb, move.cell)));
    int cores = comb_rings_closed(&game->comb, move.cell);
    int points = matches + COMB_CORE_POINTS * cores;
    report_add(report, seat, matches, "matches", "%d %s", matches,
               plural(matches, "match", "matches"));
    if (cores)
        report_add(report, seat, COMB_CORE_POINTS * cores, "cores", "%d %s", cores,
                   plural(cores, "core", "cores"));
    if (game->tiles.powers[move.tile] == POWER_DOUBLE) {
        report_add(report, seat, points, "double", "the double power");
        points *= 2;
    }
    game->scores[seat] += points;
}

static void lay(HoneyTurns *game, int seat, HoneyMove move, Report *report) {
    bool own_turn = seat == game->on_turn;
    bool extra = !own_turn && game->tiles.powers[move.tile] == POWER_EXTRA;
    if (extra)
        report_add(report, NO_SEAT, 0, "extra", "%s lays an extra tile", actor_name(seat));
    else if (!own_turn)
        report_add(report, NO_SEAT, 0, "steal", "%s steals %s's turn", actor_name(seat),
                   actor_name(game->on_turn));
    score_lay(game, seat, move, report);
    comb_lay(&game->comb, move.cell, move.tile, move.turns, honey_laid_face(&game->tiles, move));
    game->drawn &= ~game->pool.hands[seat];
    pool_take_from_hand(&game->pool, seat, move.tile);
    game->passed = 0;
    game->may_extra = own_turn ? seat : NO_SEAT;
    game->owed = game->pool.bag_count ? seat : NO_SEAT;
    give_turn(game, game->on_turn + !extra);
}

static void receive(HoneyTurns *game, HoneyMove move) {
    pool_take_from_bag(&game->pool, move.tile);
    if (move.receiver == HONEY_TO_TABLE)
        comb_lay(&game->comb, (Hex){0, 0}, move.tile, move.turns,
                 honey_laid_face(&game->tiles, move));
    else
        pool_add_to_hand(&game->pool, move.receiver, move.tile);
    if (game->comb.count > 1)
        game->drawn |= set_of(move.tile);
    game->owed = pool_short_seat(&game->pool, game->seats, HAND_SIZE);
}

static void apply(State *state, Ply ply, Report *report) {
    HoneyTurns *game = state;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_LAY) {
        lay(game, ply.actor, move, report);
    } else if (move.action == HONEY_RECEIVE) {
        receive(game, move);
    } else {
        game->passed |= set_of(ply.actor);
        game->may_extra = NO_SEAT;
        give_turn(game, ply.actor + 1);
    }
}

static void standings(const State *state, Standings *standings) {
    const HoneyTurns *game = state;
    standings->seats = game->seats;
    memcpy(standings->scores, game->scores, sizeof game->scores);
    if (!turn(game).must)
        standings_rank(standings, 0);
}

static Move draw(const State *state, Random *random) {
    const HoneyTurns *game = state;
    return honey_draw(&game->pool, game->owed, random);
}

static void conceal(State *state, int viewer) {
    HoneyTurns *game = state;
    pool_conceal(&game->pool, viewer, 0);
    game->drawn &= is_seat(viewer) ? game->pool.hands[viewer] : 0;
}

static Move conceal_move(const State *state, Ply ply, int viewer) {
    (void)state;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_RECEIVE && is_seat(move.receiver) && move.receiver != viewer)
        move.tile = HONEY_HIDDEN_TILE;
    return honey_pack(move);
}

static void sample(State *view, Random *random) {
    HoneyTurns *game = view;
    pool_sample(&game->pool, random);
}

/* The extra tile first, then steals in turn order. */
static int precedence(const State *state, Ply ply) {
    const HoneyTurns *game = state;
    if (game->tiles.powers[honey_unpack(ply.move).tile] == POWER_EXTRA)
        return 0;
    return (ply.actor - game->on_turn + game->seats) % game->seats;
}

static bool parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    const HoneyTurns *game = state;
    return honey_parse_move(&game->tiles, NULL, actor, text, move, error);
}

static const OptionSpec options[] = {[OPTION_TILES] = HONEY_TILES_OPTION};

const Game honeycombs_turns_game = {
    .name = "honeycombs-turns",
    .title = "One Big Honeycomb",
    .summary = "take turns on one comb, with steals and doubles",
    .move_help = HONEY_LAY_HELP
    "... wild 3    after a wild-power tile, makes its side 3 wild\n"
    "pass          only when nothing fits\n"
    "A steal tile may take another seat's turn; an extra tile may follow your own.\n",
    .min_seats = 2,
    .max_seats = SEATS_MAX,
    .options = options,
    .option_count = COUNT_OF(options),
    .state_size = sizeof(HoneyTurns),
    .keeps_score = true,
    .allows_teams = true,
    .hides_hands = true,
    .start = start,
    .turn = turn,
    .list_moves = list_moves,
    .check = check,
    .apply = apply,
    .standings = standings,
    .parse_move = parse_move,
    .format_move = honey_format_move,
    .describe = honey_describe_turns,
    .write_view = honey_write_turns,
    .write_move = honey_write_turns_move,
    .draw = draw,
    .conceal = conceal,
    .conceal_move = conceal_move,
    .sample = sample,
    .precedence = precedence,
};

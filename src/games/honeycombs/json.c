#include "games/honeycombs/json.h"

#include "games/honeycombs/building.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

static void put_face(Json *json, Face face) {
    char text[HONEY_FACE_TEXT_MAX];
    face_format(face, text);
    json_put_text(json, "face", text);
}

static void put_cell(Json *json, Hex cell) {
    json_put_pair(json, "at", cell.q, cell.r);
}

static void put_power(Json *json, Power power) {
    if (power != POWER_NONE)
        json_put_text(json, "power", power_name(power));
}

static void put_if_any(Json *json, const char *key, Set mask) {
    if (mask)
        json_put_int(json, key, (int64_t)mask);
}

static void put_if_true(Json *json, const char *key, bool value) {
    if (value)
        json_put_bool(json, key, true);
}

static Set fitting_turns(Face face, Face needs) {
    Set fitting = 0;
    for (int turns = 0; turns < HEX_SIDES; turns++)
        if (face_fits(face_turned(face, turns), needs))
            fitting |= set_of(turns);
    return fitting;
}

/* The sides of a laid tile, by what they meet. */
typedef struct {
    Set touching, mismatched, scoring;
} Sides;

static Sides find_sides(const Comb *comb, int index, Set kept) {
    Sides sides = {0};
    for (int side = 0; side < HEX_SIDES; side++) {
        int next = comb_at(comb, hex_step(comb_cell(comb, index), side));
        if (next < 0)
            continue;
        sides.touching |= set_of(side);
        if (!(face_side(comb->laid[index].face, side) &
              face_side(comb->laid[next].face, hex_opposite(side))))
            sides.mismatched |= set_of(side);
        else if (set_has(kept, index) && set_has(kept, next))
            sides.scoring |= set_of(side);
    }
    return sides;
}

/* Two tiles have a neighbour in common just when a side next to their contact touches too. */
static Set single_sides(Set touching) {
    Set single = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        if (!set_has(touching, hex_turn(side, -1)) && !set_has(touching, hex_turn(side, 1)))
            single |= touching & set_of(side);
    return single;
}

/* Leaves the tile's object open. */
static Sides open_laid_tile(Json *json, const Comb *comb, int index, Set kept) {
    Sides sides = find_sides(comb, index, kept);
    json_open(json, NULL);
    put_face(json, comb->laid[index].face);
    put_cell(json, comb_cell(comb, index));
    put_if_true(json, "core", set_size(sides.scoring) == HEX_SIDES);
    return sides;
}

static void put_hand(Json *json, const TileSet *tiles, Set hand, Set drawn, bool with_powers) {
    json_open_list(json, "hand");
    while (hand) {
        int tile = set_take(&hand);
        json_open(json, NULL);
        put_face(json, tiles->faces[tile]);
        if (with_powers)
            put_power(json, tiles->powers[tile]);
        put_if_true(json, "drawn", set_has(drawn, tile));
        json_close(json);
    }
    json_close_list(json);
}

void honey_write_turns(const State *view, int viewer, Json *json) {
    const HoneyTurns *game = view;
    const Comb *comb = &game->comb;
    json_open_list(json, "tiles");
    for (int index = 0; index < comb->count; index++) {
        open_laid_tile(json, comb, index, set_below(comb->count));
        put_power(json, game->tiles.powers[comb->laid[index].tile]);
        json_close(json);
    }
    json_close_list(json);

    Hex cells[COMB_OPEN_MAX];
    int count = comb_open_cells(comb, cells);
    json_open_list(json, "open");
    for (int i = 0; i < count; i++)
        json_put_pair(json, NULL, cells[i].q, cells[i].r);
    json_close_list(json);

    put_hand(json, &game->tiles, is_seat(viewer) ? game->pool.hands[viewer] : 0, game->drawn, true);
    json_open_list(json, "held");
    for (int seat = 0; seat < game->seats; seat++)
        json_put_int(json, NULL, game->pool.hand_counts[seat]);
    json_close_list(json);
    json_put_int(json, "bag", game->pool.bag_count);
}

/* A freely built comb, with its faults and what tidying would leave of it. */
static Tidied put_built_comb(Json *json, const Comb *comb, bool limit_singles) {
    Tidied tidied = comb_tidy(comb, limit_singles);
    json_open_list(json, "tiles");
    for (int index = 0; index < comb->count; index++) {
        Sides sides = open_laid_tile(json, comb, index, tidied.kept);
        put_if_any(json, "mismatched", sides.mismatched);
        if (limit_singles)
            put_if_any(json, "single", single_sides(sides.touching) & ~sides.mismatched);
        put_if_true(json, "dropped", !set_has(tidied.kept, index));
        json_close(json);
    }
    json_close_list(json);
    json_put_int(json, "matches", tidied.matches);
    json_put_int(json, "cores", tidied.cores);
    return tidied;
}

static char turns_letter(Face face, Face needs) {
    return (char)('0' + fitting_turns(face, needs));
}

/* A laid tile that moves next door no longer meets itself. */
static void put_open_cell(Json *json, const TileSet *tiles, const Comb *comb, Set hand, Hex cell) {
    Face needs = comb_needs(comb, cell);
    char fits[HONEY_TILES + 1] = "";
    char *laid_fits = fits;
    while (hand)
        *laid_fits++ = turns_letter(tiles->faces[set_take(&hand)], needs);
    for (int index = 0; index < comb->count; index++)
        laid_fits[index] = turns_letter(comb->laid[index].face, needs);
    for (int side = 0; side < HEX_SIDES; side++) {
        int index = comb_at(comb, hex_step(cell, side));
        if (index >= 0)
            laid_fits[index] =
                turns_letter(comb->laid[index].face, needs & ~side_as_face(HONEY_WILD, side));
    }
    json_open(json, NULL);
    put_cell(json, cell);
    json_put_text(json, "fits", fits);
    json_close(json);
}

/* What a builder holds, and what would fit where. */
static void put_bench(Json *json, const TileSet *tiles, const Comb *comb, Set hand) {
    json_open(json, "bench");
    put_hand(json, tiles, hand, 0, false);
    Hex cells[COMB_OPEN_MAX];
    int count = comb_open_cells(comb, cells);
    json_open_list(json, "open");
    for (int i = 0; i < count; i++)
        if (building_in_reach(cells[i]))
            put_open_cell(json, tiles, comb, hand, cells[i]);
    json_close_list(json);
    char in_place[HONEY_TILES + 1] = "";
    for (int index = 0; index < comb->count; index++)
        in_place[index] =
            turns_letter(comb->laid[index].face, comb_needs(comb, comb_cell(comb, index)));
    json_put_text(json, "inPlace", in_place);
    json_close(json);
}

static void put_racer(Json *json, const HoneyRace *game, int seat) {
    json_open(json, NULL);
    Tidied tidied = put_built_comb(json, &game->combs[seat], true);
    int unused = HONEY_TILES / game->seats - set_size(tidied.kept);
    json_put_int(json, "unused", unused);
    json_put_int(json, "score", tidied_points(tidied) - unused);
    json_close(json);
}

void honey_write_race(const State *view, int viewer, Json *json) {
    static const char *const phases[] = {
        [RACE_DEALING] = "dealing", [RACE_RUNNING] = "running", [RACE_OVER] = "over"};
    const HoneyRace *game = view;
    json_put_text(json, "phase", phases[game->phase]);
    json_put_int(json, "round", game->round);
    json_put_int(json, "rounds", game->rounds);
    json_put_int(json, "share", HONEY_TILES / game->seats);
    json_open_list(json, "combs");
    for (int seat = 0; seat < game->seats; seat++)
        put_racer(json, game, seat);
    json_close_list(json);
    if (is_seat(viewer) && game->phase == RACE_RUNNING)
        put_bench(json, &game->tiles, &game->combs[viewer], game->pool.hands[viewer]);
}

void honey_write_puzzle(const State *view, int viewer, Json *json) {
    (void)viewer;
    const HoneyPuzzle *game = view;
    json_put_int(json, "score", tidied_points(put_built_comb(json, &game->comb, false)));
    json_put_int(json, "perfect", HONEY_PERFECT_SCORE);
    json_put_set(json, "done", game->done);
    put_bench(json, &game->tiles, &game->comb, game->loose);
}

void honey_write_move(const State *state, Ply ply, Json *json) {
    const TileSet *tiles = state;
    HoneyMove move = honey_unpack(ply.move);
    if (move.action == HONEY_LAY)
        put_face(json, face_turned(tiles->faces[move.tile], move.turns));
    if (move.action == HONEY_LAY || move.action == HONEY_LIFT)
        put_cell(json, move.cell);
}

void honey_write_turns_move(const State *state, Ply ply, Json *json) {
    const HoneyTurns *game = state;
    HoneyMove move = honey_unpack(ply.move);
    honey_write_move(state, ply, json);
    if (move.action != HONEY_LAY)
        return;
    put_power(json, game->tiles.powers[move.tile]);
    if (move.wild_side)
        json_put_int(json, "wild", move.wild_side);
    put_if_true(json, "outOfTurn", ply.actor != game->on_turn);
}

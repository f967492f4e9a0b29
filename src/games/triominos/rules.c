/* Which Tri-Ominos moves are legal, and why the others are not. */
#include "games/triominos/triominos.h"

enum { TRIPLE_ZERO = 0 };

int tri_receiver(const Triominos *game) {
    return game->phase == TRI_DEALING
               ? pool_short_seat(&game->pool, game->seats, tri_hand_size(game))
               : game->on_turn;
}

/* Triples first; then by sum, top number and middle number. */
static int opening_rank(int tile) {
    TriFace face = tri_face(tile, 0);
    return tri_is_triple(tile) * 10000 + tri_tile_sum(tile) * 100 + face.at[2] * 10 + face.at[1];
}

int tri_best_opening(Set hand) {
    int best = set_take(&hand);
    while (hand) {
        int tile = set_take(&hand);
        if (opening_rank(tile) > opening_rank(best))
            best = tile;
    }
    return best;
}

static Set opening_tiles(Set hand) {
    return hand ? set_of(tri_best_opening(hand)) | (hand & set_of(TRIPLE_ZERO)) : 0;
}

static int distinct_turns(int tile) {
    return tri_is_triple(tile) ? 1 : TRI_CORNERS;
}

/* Adds the seat's lays to the list; with no list, stops at the first. Returns whether it has any.
 */
static bool find_lays(const Triominos *game, MoveList *list) {
    TriPoint cells[TRI_OPEN_MAX];
    int count = tri_open_cells(&game->board, cells);
    TriContact contacts[TRI_OPEN_MAX];
    for (int i = 0; i < count; i++)
        contacts[i] = tri_contact(&game->board, cells[i]);
    bool found = false;
    for (Set hand = game->pool.hands[game->on_turn]; hand;) {
        int tile = set_take(&hand);
        for (int turn = 0; turn < distinct_turns(tile); turn++) {
            TriFace face = tri_face(tile, turn);
            for (int i = 0; i < count; i++) {
                if (tri_mismatch(&contacts[i], face) >= 0)
                    continue;
                if (!list)
                    return true;
                move_list_add(list, tri_pack((TriMove){TRI_LAY, tile, turn, .cell = cells[i]}));
                found = true;
            }
        }
    }
    return found;
}

static bool check_draw(const Triominos *game, bool can_lay, Error *error) {
    if (can_lay && !game->european)
        return FAIL(error, "must-lay", "you hold a tile that fits, so you must lay one");
    if (!game->pool.bag_count)
        return FAIL(error, "well-empty", "the well is empty");
    if (game->european && game->draws == TRI_EUROPEAN_DRAWS)
        return FAIL(error, "draw-limit", "you may draw at most three tiles in a turn");
    return true;
}

static bool check_pass(const Triominos *game, bool can_lay, Error *error) {
    if (can_lay)
        return FAIL(error, "cannot-pass", "you hold a tile that fits, so you may not pass");
    if (check_draw(game, can_lay, NULL))
        return FAIL(error, "must-draw", "you must draw from the well before you may pass");
    return true;
}

void tri_list_moves(const State *state, int actor, MoveList *list) {
    const Triominos *game = state;
    if (actor == ACTOR_BAG) {
        for (Set bag = game->pool.bag; bag;)
            move_list_add(
                list, tri_pack((TriMove){TRI_RECEIVE, set_take(&bag), .seat = tri_receiver(game)}));
    } else if (!game->board.count) {
        for (Set tiles = opening_tiles(game->pool.hands[actor]); tiles;)
            move_list_add(list, tri_pack((TriMove){.action = TRI_LAY, .tile = set_take(&tiles)}));
    } else {
        bool can_lay = find_lays(game, list);
        if (check_draw(game, can_lay, NULL))
            move_list_add(list, TRI_DRAW);
        if (check_pass(game, can_lay, NULL))
            move_list_add(list, TRI_PASS);
    }
}

static bool check_opening(const Triominos *game, TriMove move, Error *error) {
    Set hand = game->pool.hands[game->on_turn];
    char name[TRI_CORNERS + 1];
    tri_format_face(tri_face(hand ? tri_best_opening(hand) : TRIPLE_ZERO, 0), name);
    if (move.action != TRI_LAY || !set_has(opening_tiles(hand), move.tile))
        return FAIL(error, "opening-tile",
                    "the highest triple opens, or else the highest tile: lay %s", name);
    if (move.turn || move.cell.x || move.cell.y)
        return FAIL(error, "opening-place",
                    "the opening tile lies at 0,0, with its numbers ascending");
    return true;
}

static bool check_lay(const Triominos *game, TriMove move, Error *error) {
    if (tri_is_taken(&game->board, move.cell))
        return FAIL(error, "occupied", "there is a tile there already");
    TriContact contact = tri_contact(&game->board, move.cell);
    if (!contact.sides)
        return FAIL(error, "not-touching", "a tile must share a side with one on the table");
    TriFace face = tri_face(move.tile, move.turn);
    int corner = tri_mismatch(&contact, face);
    if (corner >= 0)
        return FAIL(error, "corner-mismatch",
                    "every corner that meets a tile must match, but your %d would meet a %d",
                    face.at[corner], contact.needs[corner]);
    return true;
}

static bool is_well_formed(Ply ply, TriMove move) {
    if ((ply.actor == ACTOR_BAG) != (move.action == TRI_RECEIVE) || move.tile >= TRI_TILES)
        return false;
    TriMove plain = {.action = move.action};
    if (move.action == TRI_RECEIVE)
        plain = (TriMove){TRI_RECEIVE, move.tile, .seat = move.seat};
    if (move.action == TRI_LAY)
        plain =
            (TriMove){TRI_LAY, move.tile, move.turn % distinct_turns(move.tile), .cell = move.cell};
    return tri_pack(plain) == ply.move;
}

bool tri_check(const State *state, Ply ply, Error *error) {
    const Triominos *game = state;
    TriMove move = tri_unpack(ply.move);
    if (!is_well_formed(ply, move))
        return FAIL(error, "bad-move", "that is not a move of this game");
    char name[TRI_CORNERS + 1];
    tri_format_face(tri_face(move.tile, 0), name);
    if (move.action == TRI_RECEIVE)
        return pool_check_draw(&game->pool, tri_receiver(game), move.seat, move.tile, name, error);
    if (move.action == TRI_LAY && !set_has(game->pool.hands[ply.actor], move.tile))
        return FAIL(error, "not-in-hand", "you do not hold %s", name);
    if (!game->board.count)
        return check_opening(game, move, error);
    if (move.action == TRI_LAY)
        return check_lay(game, move, error);
    bool can_lay = find_lays(game, NULL);
    return move.action == TRI_DRAW ? check_draw(game, can_lay, error)
                                   : check_pass(game, can_lay, error);
}

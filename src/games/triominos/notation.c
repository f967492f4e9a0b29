/* Tri-Ominos moves as text. */
#include "core/scan.h"
#include "games/triominos/triominos.h"

#include <stdio.h>

void tri_format_face(TriFace face, char text[TRI_CORNERS + 1]) {
    for (int corner = 0; corner < TRI_CORNERS; corner++)
        text[corner] = (char)('0' + face.at[corner]);
    text[TRI_CORNERS] = '\0';
}

static bool scan_face(const char **at, TriFace *face) {
    const char *next = skip_spaces(*at);
    for (int corner = 0; corner < TRI_CORNERS; corner++) {
        if (!is_digit(next[corner]))
            return false;
        face->at[corner] = (uint8_t)(next[corner] - '0');
    }
    *at = next + TRI_CORNERS;
    return true;
}

static bool identify(TriFace face, TriMove *move, Error *error) {
    if (tri_identify(face, &move->tile, &move->turn))
        return true;
    char name[TRI_CORNERS + 1];
    tri_format_face(face, name);
    if (max_int(face.at[0], max_int(face.at[1], face.at[2])) >= TRI_NUMBERS)
        return FAIL(error, "no-such-tile", "there is no tile %s: numbers run from 0 to 5", name);
    return FAIL(
        error, "flipped",
        "%s is a mirror image: tiles turn but never flip, and their numbers ascend clockwise",
        name);
}

static bool parse_receipt(const char *text, TriMove *move, Error *error) {
    const char *rest = text;
    TriFace face;
    if (!scan_actor(&rest, &move->seat) || !is_seat(move->seat) || !scan_face(&rest, &face) ||
        !is_blank(rest))
        return FAIL(error, "unreadable-draw", "'%s' is not a draw; write one as bag p2 345", text);
    if (!identify(face, move, error))
        return false;
    move->action = TRI_RECEIVE;
    move->turn = 0;
    return true;
}

static bool parse_lay(const char *text, TriMove *move, Error *error) {
    const char *rest = text;
    TriFace face;
    TriPoint cell;
    if (!scan_face(&rest, &face) || !scan_char(&rest, '@') || !scan_pair(&rest, &cell.x, &cell.y) ||
        !is_blank(rest))
        return FAIL(error, "unreadable-move", "'%s' is not a move; write 453@2,-1 or draw or pass",
                    text);
    /* No tile gets as far as the limit, so a cell beyond it is refused just as one on it is. */
    move->cell = (TriPoint){clamp_int(cell.x, -TRI_REACH, TRI_REACH),
                            clamp_int(cell.y, -TRI_REACH, TRI_REACH)};
    return identify(face, move, error);
}

bool tri_parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    (void)state;
    TriMove parsed = {0};
    if (actor != ACTOR_BAG && is_word(text, "draw"))
        parsed.action = TRI_DRAW;
    else if (actor != ACTOR_BAG && is_word(text, "pass"))
        parsed.action = TRI_PASS;
    else if (!(actor == ACTOR_BAG ? parse_receipt : parse_lay)(text, &parsed, error))
        return false;
    *move = tri_pack(parsed);
    return true;
}

void tri_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]) {
    (void)state;
    TriMove move = tri_unpack(ply.move);
    char face[TRI_CORNERS + 1] = "?";
    if (move.tile != TRI_HIDDEN_TILE)
        tri_format_face(tri_face(move.tile, move.turn), face);
    if (move.action == TRI_LAY)
        snprintf(text, MOVE_TEXT_MAX, "%s@%d,%d", face, move.cell.x, move.cell.y);
    else if (move.action == TRI_RECEIVE)
        snprintf(text, MOVE_TEXT_MAX, "%s %s", actor_name(move.seat), face);
    else
        snprintf(text, MOVE_TEXT_MAX, "%s", move.action == TRI_DRAW ? "draw" : "pass");
}

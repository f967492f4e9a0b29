/* Radioactive Bees moves as text. */
#include "core/scan.h"
#include "games/radioactive_bees/bees.h"

enum { RINGS_WRITTEN_MAX = 999 };

/* A name that is off the board reads as BEES_NO_CELL. */
static bool scan_cell(const Bees *game, const char **at, int *cell) {
    const char *next = skip_spaces(*at);
    int number;
    if (!is_letter(next[0]) || !is_digit(next[1]))
        return false;
    *at = next + 1;
    scan_int(at, &number);
    *cell = bees_cell(game, to_lower(*next) - 'a', number - 1);
    return true;
}

static bool parse_parts(const Bees *game, const char *text, BeesMove *move) {
    for (int i = 0; i < BEES_TILE_CELLS; i++)
        if ((i && !scan_char(&text, '-')) || !scan_cell(game, &text, &move->cells[i]))
            return false;
    return scan_char(&text, '+') ? is_int(text, 0, RINGS_WRITTEN_MAX, &move->rings)
                                 : is_blank(text);
}

bool bees_parse_move(const State *state, int actor, const char *text, Move *move, Error *error) {
    (void)actor;
    const Bees *game = state;
    BeesMove parsed = {0};
    if (is_word(text, "pass"))
        return FAIL(error, "cannot-pass",
                    "a seat that can lay must lay, and one that cannot is skipped");
    if (!parse_parts(game, text, &parsed))
        return FAIL(error, "unreadable-move",
                    "'%s' is not a move; write d4-c4-d5, or d4-c4-d5+2 for a bee with two rings",
                    text);
    for (int i = 0; i < BEES_TILE_CELLS; i++)
        if (parsed.cells[i] == BEES_NO_CELL)
            return FAIL(error, "off-board", "all three cells must be on the board");
    *move = bees_pack(parsed.cells[0], parsed.cells[1], parsed.cells[2], parsed.rings);
    return true;
}

/* A server writes thousands of these for one position, so printf is kept out of it. */
void bees_format_move(const State *state, Ply ply, char text[MOVE_TEXT_MAX]) {
    BeesMove move = bees_unpack(ply.move);
    for (int i = 0; i < BEES_TILE_CELLS; i++) {
        if (i)
            *text++ = '-';
        bees_format_cell(state, move.cells[i], text);
        text += BEES_CELL_TEXT_MAX - 1;
    }
    if (move.rings) {
        *text++ = '+';
        *text++ = (char)('0' + move.rings);
    }
    *text = '\0';
}

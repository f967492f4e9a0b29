#include "games/hive/notation.h"

#include "core/scan.h"

#include <stdio.h>
#include <string.h>

const char hive_kind_letters[] = "QSBGAMLP";

/* The mark for each direction: the first three follow the reference, and the others precede it. */
static const char direction_marks[] = "/-\\/-\\";

const char *hive_piece_name(int piece) {
    static const char names[2][HIVE_COLOUR_STRIDE][4] = {
        {"wQ", "wS1", "wS2", "wB1", "wB2", "wG1", "wG2", "wG3", "wA1", "wA2", "wA3", "wM", "wL",
         "wP"},
        {"bQ", "bS1", "bS2", "bB1", "bB2", "bG1", "bG2", "bG3", "bA1", "bA2", "bA3", "bM", "bL",
         "bP"},
    };
    return names[hive_colour(piece)][piece % HIVE_COLOUR_STRIDE];
}

static Set copies_of(int piece) {
    return hive_pieces_of(hive_colour(piece)) & hive_pieces_like(hive_kind(piece));
}

static int find_placed(const HiveNames *names, const HivePosition *position, int written) {
    for (Set copies = position->on_board & copies_of(written); copies;) {
        int piece = set_take(&copies);
        if (piece + (names ? names->shifts[piece] : 0) == written)
            return piece;
    }
    return HIVE_NO_PIECE;
}

int hive_names_resolve(HiveNames *names, const HivePosition *position, int written) {
    int piece = find_placed(names, position, written);
    if (piece != HIVE_NO_PIECE)
        return piece;
    Set copies = position->in_hand & copies_of(written);
    piece = copies ? set_first(copies) : written;
    names->shifts[piece] = (int8_t)(written - piece);
    return piece;
}

bool hive_scan_piece(const char **at, int colour, int *piece) {
    const char *next = skip_spaces(*at);
    if (letter_index("wb", next[0]) >= 0 && is_letter(next[1]))
        colour = letter_index("wb", *next++);
    int kind = letter_index(hive_kind_letters, *next);
    if (colour == HIVE_NO_COLOUR || kind < 0)
        return false;
    next++;
    int copies = hive_copies((HiveKind)kind);
    int number = is_digit(*next) ? *next++ - '0' : copies == 1;
    if (number < 1 || number > copies || is_letter(*next) || is_digit(*next))
        return false;
    *piece = hive_piece(colour, (HiveKind)kind) + number - 1;
    *at = next;
    return true;
}

static int scan_mark(const char **at, int first_direction) {
    for (int direction = first_direction; direction < first_direction + 3; direction++)
        if (scan_char(at, direction_marks[direction]))
            return direction;
    return -1;
}

/* The direction is -1 for a place on top of the reference. */
static bool parse_place(const char *text, int *reference, int *direction) {
    *direction = scan_mark(&text, SOUTH_WEST);
    if (!hive_scan_piece(&text, HIVE_NO_COLOUR, reference))
        return false;
    if (*direction < 0)
        *direction = scan_mark(&text, NORTH_EAST);
    if (*direction < 0)
        scan_char(&text, '.');
    scan_char(&text, ';');
    return is_blank(text);
}

static bool is_no_place(const char *text) {
    scan_char(&text, '.');
    scan_char(&text, ';');
    return is_blank(text);
}

static bool find_cell(const HivePosition *position, const HiveNames *names, const char *place,
                      int *cell, Error *error) {
    if (is_no_place(place)) {
        *cell = HIVE_FIRST_CELL;
        return !position->on_board ||
               FAIL(
                   error, "no-place",
                   "say where the piece goes, as in wA1 -wQ; only the first move is a piece alone");
    }
    int written;
    int direction;
    if (!parse_place(place, &written, &direction))
        return FAIL(error, "bad-place",
                    "'%s' is not a place; write a piece with at most one of - / \\ beside it",
                    skip_spaces(place));
    int reference = find_placed(names, position, written);
    if (reference == HIVE_NO_PIECE)
        return FAIL(error, "reference-not-placed",
                    "%s is not on the board, so it cannot name a place", hive_piece_name(written));
    *cell = position->cells[reference];
    if (direction >= 0)
        *cell = hive_neighbour(*cell, direction);
    return true;
}

bool hive_parse_move(const HivePosition *position, HiveNames *names, const char *text,
                     HiveMove *move, Error *error) {
    const char *rest = text;
    if (scan_word(&rest, "pass") && is_no_place(rest)) {
        *move = HIVE_PASS;
        return true;
    }
    int piece;
    int cell;
    rest = text;
    if (!hive_scan_piece(&rest, HIVE_NO_COLOUR, &piece))
        return FAIL(error, "unreadable-move",
                    "'%s' is not a move; one begins with a piece, as in wA1 -bQ",
                    skip_spaces(text));
    if (!find_cell(position, names, rest, &cell, error))
        return false;
    *move = hive_move(names ? hive_names_resolve(names, position, piece) : piece, cell);
    return true;
}

/* The top piece of a cell once `mover` has left. */
static int top_without(const HivePosition *position, int cell, int mover) {
    return position->top[cell] == mover ? position->under[mover] : position->top[cell];
}

/* The direction from a neighbour to `cell`. The mover's own stack serves only if nothing else does,
 * as its top piece is the mover. */
static int pick_direction(const HivePosition *position, int cell, int mover) {
    static const int preferred[HEX_SIDES] = {EAST,       WEST,       NORTH_EAST,
                                             SOUTH_EAST, SOUTH_WEST, NORTH_WEST};
    int own_stack = EAST;
    for (int i = 0; i < HEX_SIDES; i++) {
        int piece = position->top[hive_neighbour(cell, hex_opposite(preferred[i]))];
        if (piece == mover)
            own_stack = preferred[i];
        else if (piece != HIVE_NO_PIECE)
            return preferred[i];
    }
    return own_stack;
}

void hive_format_move(const HivePosition *position, HiveMove move, char text[MOVE_TEXT_MAX]) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    const char *name = move == HIVE_PASS ? "pass" : hive_piece_name(piece);
    if (move == HIVE_PASS || !position->on_board) {
        snprintf(text, MOVE_TEXT_MAX, "%s", name);
        return;
    }
    if (position->height[cell]) {
        snprintf(text, MOVE_TEXT_MAX, "%s %s", name, hive_piece_name(position->top[cell]));
        return;
    }
    int direction = pick_direction(position, cell, piece);
    int beside = hive_neighbour(cell, hex_opposite(direction));
    const char *reference = hive_piece_name(top_without(position, beside, piece));
    if (direction < SOUTH_WEST)
        snprintf(text, MOVE_TEXT_MAX, "%s %s%c", name, reference, direction_marks[direction]);
    else
        snprintf(text, MOVE_TEXT_MAX, "%s %c%s", name, direction_marks[direction], reference);
}

static bool parse_expansions(const char *text, HiveType *type) {
    *type = 0;
    if (!scan_char(&text, '+'))
        return is_blank(text);
    for (text = skip_spaces(text); is_letter(*text); text++) {
        int kind = letter_index(hive_kind_letters, *text);
        if (kind < HIVE_MOSQUITO || set_has(*type, kind))
            return false;
        *type |= (HiveType)set_of(kind);
    }
    return *type && is_blank(text);
}

bool hive_parse_type(const char *text, HiveType *type, Error *error) {
    const char *rest = text;
    return (scan_word(&rest, "Base") && parse_expansions(rest, type)) ||
           FAIL(error, "bad-game-type",
                "'%s' is not a game type; write Base, or Base+ and any of M, L, P", text);
}

void hive_format_type(HiveType type, char text[HIVE_TYPE_TEXT_MAX]) {
    int length = snprintf(text, HIVE_TYPE_TEXT_MAX, "Base%s", type ? "+" : "");
    for (Set kinds = type; kinds;)
        text[length++] = hive_kind_letters[set_take(&kinds)];
    text[length] = '\0';
}

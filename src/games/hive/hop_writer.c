#include "games/hive/hop.h"

#include "core/scan.h"
#include "games/hive/notation.h"
#include "games/hive/repetition.h"

#include <string.h>

/* One try at the pieces' text, from a root and a heading. No piece takes more than six bytes. */
typedef struct {
    const HivePosition *position;
    int resting;
    Set unvisited; /* the top pieces of the cells */
    char text[POSITION_TEXT_MAX];
    int length;
} Draft;

/* The cells of a chain's main line, each with the heading that entered it. */
typedef struct {
    int count;
    int cells[HIVE_LAYOUT_MAX];
    int headings[HIVE_LAYOUT_MAX];
} Line;

/* Straight on, `+` and `-`, in sixths of a turn clockwise. */
static const int turns[] = {0, -1, 1};

static void put(Draft *draft, char c) {
    draft->text[draft->length++] = c;
}

static void put_number(Draft *draft, int number) {
    if (number > 9)
        put(draft, (char)('0' + number / 10));
    put(draft, (char)('0' + number % 10));
}

static void put_turn(Draft *draft, int sixths) {
    if (sixths)
        put(draft, sixths < 0 ? '+' : '-');
}

static char bug_letter(int colour, HiveKind kind) {
    return (char)(colour == HIVE_WHITE ? hive_kind_letters[kind]
                                       : to_lower(hive_kind_letters[kind]));
}

/* The piece at a level of a cell, from 0 on the ground. */
static int piece_at(const HivePosition *position, int cell, int level) {
    int piece = position->top[cell];
    for (int above = position->height[cell] - 1; above > level; above--)
        piece = position->under[piece];
    return piece;
}

static char piece_letter(int piece) {
    return bug_letter(hive_colour(piece), hive_kind(piece));
}

static void put_piece(Draft *draft, int cell, int level) {
    int piece = piece_at(draft->position, cell, level);
    put(draft, piece_letter(piece));
    if (piece == draft->resting)
        put(draft, '!');
}

static bool leads_on(const Draft *draft, int cell, int heading) {
    return set_has(draft->unvisited, draft->position->top[hive_neighbour(cell, heading)]);
}

static void put_line(Draft *draft, int cell, int heading, Line *line) {
    for (line->count = 0;; cell = hive_neighbour(cell, heading)) {
        draft->unvisited &= ~set_of(draft->position->top[cell]);
        line->cells[line->count] = cell;
        line->headings[line->count++] = heading;
        put_piece(draft, cell, 0);
        int turn = 0;
        while (turn < COUNT_OF(turns) && !leads_on(draft, cell, hex_turn(heading, turns[turn])))
            turn++;
        if (turn == COUNT_OF(turns))
            return;
        put_turn(draft, turns[turn]);
        heading = hex_turn(heading, turns[turn]);
    }
}

static void put_stacks(Draft *draft, const Line *line) {
    for (int i = 0; i < line->count; i++) {
        for (int level = 1; level < draft->position->height[line->cells[i]]; level++) {
            put_number(draft, i + 1);
            put(draft, '=');
            put_piece(draft, line->cells[i], level);
        }
    }
}

static void put_brackets(Draft *draft, int start) {
    memmove(draft->text + start + 1, draft->text + start, (size_t)(draft->length++ - start));
    draft->text[start] = '(';
    put(draft, ')');
}

/* Returns whether the chain has a stack or a branch. */
static bool put_chain(Draft *draft, int cell, int heading) {
    Line line;
    put_line(draft, cell, heading, &line);
    int line_end = draft->length;
    put_stacks(draft, &line);
    for (int i = 0; i < line.count; i++) {
        for (int turn = 1; turn < COUNT_OF(turns); turn++) {
            int towards = hex_turn(line.headings[i], turns[turn]);
            if (!leads_on(draft, line.cells[i], towards))
                continue;
            put_number(draft, i + 1);
            put_turn(draft, turns[turn]);
            int start = draft->length;
            if (put_chain(draft, hive_neighbour(line.cells[i], towards), towards))
                put_brackets(draft, start);
        }
    }
    return draft->length > line_end;
}

static void write_set(HiveType type, Text *out) {
    if (type == HIVE_ALL_EXPANSIONS)
        return;
    text_add(out, type ? "base+" : "base");
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        for (Set kinds = type; kinds;)
            text_add_char(out, bug_letter(colour, (HiveKind)set_take(&kinds)));
    text_add_char(out, ',');
}

/* Some root always reaches every cell: one at the hive's edge, with nothing behind it. */
static void write_topology(const HivePosition *position, PositionStyle style, Text *out) {
    static const char *const turns_from_east[HEX_SIDES] = {"+", "", "-", "--", "+++", "++"};
    Set tops = position->on_board & ~position->covered;
    bool rests = hive_rest_takes_a_move(position);
    Draft least = {0};
    int least_heading = EAST;
    for (Set roots = tops; roots;) {
        int root = position->cells[set_take(&roots)];
        if (least.length && piece_letter(piece_at(position, root, 0)) > least.text[0])
            continue;
        for (int turn = 0; turn < HEX_SIDES; turn++) {
            Draft draft = {position, rests ? position->last_moved : HIVE_NO_PIECE,
                           .unvisited = tops};
            put_chain(&draft, root, hex_turn(EAST, turn));
            if (!draft.unvisited && (!least.length || strcmp(draft.text, least.text) < 0)) {
                least = draft;
                least_heading = hex_turn(EAST, turn);
            }
        }
    }
    if (style == POSITION_AS_IT_LIES)
        text_add(out, turns_from_east[least_heading]);
    text_add(out, least.text);
}

void hive_write_hop(const HiveState *state, PositionStyle style, Text *out) {
    write_set(state->type, out);
    write_topology(&state->position, style, out);
    text_add(out, hive_side_to_move(&state->position) == HIVE_WHITE ? ",w" : ",b");
}

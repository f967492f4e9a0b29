#include "games/hive/hop.h"

#include "core/scan.h"
#include "games/hive/notation.h"

#include <stdio.h>
#include <string.h>

#define BUG_LETTERS "QSBGAMLPqsbgamlp"

enum { SET_COUNT_MAX = 8 };

typedef struct {
    Hex place;
    int heading;
} Pose;

/* The lists of all open brackets lie end to end in `entries`. */
typedef struct {
    const char *at;
    HiveLayout *layout;
    Pose pose;
    Pose entries[HIVE_LAYOUT_MAX];
    int entry_count;
    bool owes_bug; /* a branch has begun, and is still empty */
} Walk;

bool hive_is_hop(const char *text) {
    return text[strcspn(text, ",;")] == ',';
}

static bool scan_bug(const char **at, int *colour, HiveKind *kind) {
    int index = is_letter(**at) ? letter_index(hive_kind_letters, **at) : -1;
    if (index < 0)
        return false;
    *kind = (HiveKind)index;
    *colour = to_lower(**at) == **at ? HIVE_BLACK : HIVE_WHITE;
    ++*at;
    return true;
}

/* Adds one or more tokens, such as `3A`, to the counts; or with a sign of -1 takes them away. */
static bool scan_tokens(const char **at, int sign, int counts[2][HIVE_KINDS]) {
    do {
        int count = **at >= '1' && **at <= '0' + SET_COUNT_MAX ? *(*at)++ - '0' : 1;
        int colour;
        HiveKind kind;
        if (!scan_bug(at, &colour, &kind))
            return false;
        counts[colour][kind] += sign * count;
        if (counts[colour][kind] < 0)
            return false;
    } while (**at && **at != '+' && **at != '-');
    return true;
}

static bool count_set(const char *text, int counts[2][HIVE_KINDS]) {
    bool ultimate = !*text || scan_word(&text, "ultimate");
    if (ultimate || scan_word(&text, "base")) {
        for (HiveKind kind = 0; kind < (ultimate ? HIVE_KINDS : HIVE_MOSQUITO); kind++)
            counts[HIVE_WHITE][kind] = counts[HIVE_BLACK][kind] = hive_copies(kind);
    } else if (!scan_tokens(&text, 1, counts)) {
        return false;
    }
    while (*text == '+' || *text == '-') {
        int sign = *text++ == '+' ? 1 : -1;
        if (!scan_tokens(&text, sign, counts))
            return false;
    }
    return !*text;
}

static bool read_set(const char *text, HiveType *type, Error *error) {
    int counts[2][HIVE_KINDS] = {0};
    bool known = count_set(text, counts);
    for (HiveKind kind = 0; kind < HIVE_KINDS; kind++) {
        int count = counts[HIVE_WHITE][kind];
        bool optional = kind >= HIVE_MOSQUITO;
        known &= count == counts[HIVE_BLACK][kind] &&
                 (count == hive_copies(kind) || (optional && !count));
        *type |= optional && count ? (HiveType)set_of((int)kind) : 0;
    }
    return known || FAIL(error, "bad-set",
                         "the set '%s' is not one of Hive's eight game types; write base, "
                         "ultimate, or base+ and both colours of M, L or P, as in base+Mm",
                         text);
}

static bool read_side(const char *text, int *side, Error *error) {
    *side = *text ? letter_index("wb", *text) : -1;
    const char *rest = text + (*side >= 0);
    rest += *rest >= '0' && *rest < '0' + HEX_SIDES;
    rest += to_lower(*rest) == 'm';
    return (*side >= 0 && !*rest) ||
           FAIL(error, "bad-side", "'%s' is not a side to move; write w or b", text);
}

static bool refuse_token(const char *token, Error *error) {
    return FAIL(error, "bad-topology",
                "HOP cannot be read from '%s'; its bugs are Q, A, B, G, S, L, M and P", token);
}

/* Puts down the bug that comes next in the text, where the walk stands. */
static bool put_bug(Walk *walk, const char *token, Error *error) {
    HiveLaid piece = {.place = walk->pose.place};
    if (!scan_bug(&walk->at, &piece.colour, &piece.kind))
        return refuse_token(token, error);
    piece.rests = scan_char(&walk->at, '!');
    if (!hive_layout_add(walk->layout, piece, error))
        return false;
    walk->entries[walk->entry_count++] = walk->pose;
    walk->owes_bug = false;
    return true;
}

static bool scan_turn(Walk *walk) {
    int sixths = scan_char(&walk->at, '+') ? -1 : scan_char(&walk->at, '-');
    walk->pose.heading = hex_turn(walk->pose.heading, sixths);
    return sixths;
}

static bool check_branch_filled(const Walk *walk, Error *error) {
    return !walk->owes_bug || FAIL(error, "empty-branch", "a branch has no piece in it");
}

/* `N+`, `N-` or `N=bug`, in the list that begins at `first`. */
static bool read_reference(Walk *walk, int first, Error *error) {
    const char *token = walk->at;
    int number = 0;
    scan_int(&walk->at, &number);
    if (!check_branch_filled(walk, error))
        return false;
    if (number < 1 || number > walk->entry_count - first)
        return FAIL(error, "bad-reference", "the number at '%s' names no piece of its chain",
                    token);
    Pose entry = walk->entries[first + number - 1];
    if (scan_char(&walk->at, '=')) {
        walk->pose.place = entry.place;
        return put_bug(walk, token, error);
    }
    walk->pose = entry;
    walk->owes_bug = true;
    return scan_turn(walk) || refuse_token(token, error);
}

static bool refuse_brackets(Error *error) {
    return FAIL(error, "unbalanced-brackets", "the brackets do not pair up");
}

/* Reads up to a closing bracket or the end, with a list of its own. */
static bool read_chain(Walk *walk, Error *error) {
    int first = walk->entry_count;
    bool read = true;
    while (read && *walk->at && *walk->at != ')') {
        if (scan_char(&walk->at, '(')) {
            walk->owes_bug = true;
            read = read_chain(walk, error) && (scan_char(&walk->at, ')') || refuse_brackets(error));
        } else if (is_digit(*walk->at)) {
            read = read_reference(walk, first, error);
        } else if (!scan_turn(walk)) {
            if (walk->layout->count)
                walk->pose.place = hex_step(walk->pose.place, walk->pose.heading);
            read = put_bug(walk, walk->at, error);
        }
    }
    walk->entry_count = first;
    return read && check_branch_filled(walk, error);
}

static bool read_topology(const char *text, HiveLayout *layout, Error *error) {
    Walk walk = {text, layout, .pose.heading = EAST};
    return read_chain(&walk, error) && (!*walk.at || refuse_brackets(error)) &&
           (layout->count || !*text || refuse_token(text, error));
}

bool hive_read_hop(const char *text, HiveLayout *layout, Error *error) {
    char line[POSITION_TEXT_MAX];
    if (!position_copy(line, text, error))
        return false;
    char *side = strrchr(line, ',');
    if (side)
        *side++ = '\0';
    char *comma = strchr(line, ',');
    if (comma)
        *comma = '\0';
    const char *topology = comma ? comma + 1 : line;
    if (!side || strchr(topology, ','))
        return FAIL(error, "bad-position",
                    "'%s' is not HOP, which is a set, the pieces and the side to move, as in "
                    "base,QA-a,w",
                    skip_spaces(text));
    *layout = (HiveLayout){0};
    return read_set(comma ? line : "", &layout->type, error) &&
           read_side(side, &layout->side, error) && read_topology(topology, layout, error) &&
           hive_layout_check(layout, NULL, error);
}

/* Copies a line's first field, if it has only HOP's kinds of character, and no two words in a row.
 */
static bool copy_compact_field(const char *line, char field[POSITION_TEXT_MAX]) {
    int length = 0;
    for (const char *at = skip_spaces(line); *at && *at != ';' && length < POSITION_TEXT_MAX - 1;) {
        const char *next = skip_spaces(at + 1);
        bool parted = next > at + 1 && *at != ',' && *next && *next != ',' && *next != ';';
        if (parted || !(is_letter(*at) || is_digit(*at) || strchr("+-=!(),", *at)))
            return false;
        field[length++] = *at;
        at = next;
    }
    field[length] = '\0';
    return true;
}

/* HOP in quotes or before a remark must be refused, and not skipped as a title. */
static bool first_word_is_hop(const char *line) {
    char word[POSITION_TEXT_MAX];
    HiveLayout layout;
    line += strspn(line, " \t\"'`");
    snprintf(word, sizeof word, "%.*s", (int)strcspn(line, " \t\"'`"), line);
    return hive_read_hop(word, &layout, NULL);
}

bool hive_resembles_hop(const char *line) {
    char field[POSITION_TEXT_MAX];
    if (!hive_is_hop(line))
        return false;
    char *side = copy_compact_field(line, field) ? strrchr(field, ',') : NULL;
    if (!side)
        return first_word_is_hop(line);
    *side++ = '\0';
    const char *comma = strrchr(field, ',');
    const char *topology = comma ? comma + 1 : field;
    bool is_walk = strpbrk(topology, BUG_LETTERS) &&
                   !topology[strspn(topology, BUG_LETTERS "0123456789+-=!()")];
    int colour;
    return read_side(side, &colour, NULL) || (is_walk && is_letter(*side) && !side[1]);
}

#include "games/honeycombs/tiles.h"

#include "core/scan.h"

/* Our own set, as the publisher's faces are not public: 58 sides of each symbol, 22 bees, and three
 * tiles of each power. It allows a perfect comb. */
const char honey_default_tiles[] =
    "bbdbfw,bbdbhh,bbhfhd:extra,bbhjjh:steal,bbjdbj:steal,bbjwbd,bbjwdf,bdbjwf,bddjdh,"
    "bdfjdw,bdfwjh,bdjdbw,bdjwdd,bfbhhh,bfbhwf,bfddfw,bffdhd:double,bfhfbh:wild,bfwdhd,"
    "bhdffh,bhdjfw,bhfbhw,bhfffd,bhhfjj,bhhjfj:wild,bhhwfh,bhjbjf:double,bhwdbj,bjbjdj,"
    "bjbjfd:double,bjfddh:extra,bjfdhw,bjhddw,bjhdhf,bjhhdf,bjjdjd,bwfjjj,dddjff,ddhfjh,"
    "ddhhff,dfdfjf,dfdjff,dfdjhj:steal,dfhdhf:extra,dhjhjf:wild,dhwdjj,djwjjh,ffhjfj,"
    "ffwjfj,fhfhjh,fhjhjh,fhjhjw";

static const char symbol_letters[] = "fjhdbw";

int symbol_index(unsigned symbol) {
    return symbol == HONEY_WILD ? HONEY_SYMBOLS : set_first(symbol);
}

const char *symbol_name(unsigned symbol) {
    static const char *const names[] = {"flower", "honey jar", "hive", "dipper", "bear", "bee"};
    return names[symbol_index(symbol)];
}

const char *power_name(Power power) {
    static const char *const names[POWERS] = {"", "double", "steal", "extra", "wild"};
    return names[power];
}

int face_distinct_turns(Face face) {
    int turns = 1;
    while (turns < HEX_SIDES && face_turned(face, turns) != face)
        turns++;
    return turns;
}

bool scan_face(const char **at, Face *face) {
    const char *next = skip_spaces(*at);
    *face = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        int index = letter_index(symbol_letters, *next++);
        if (index < 0)
            return false;
        *face |= side_as_face(index == HONEY_SYMBOLS ? HONEY_WILD : 1U << index, side);
    }
    if (is_letter(*next))
        return false;
    *at = next;
    return true;
}

void face_format(Face face, char text[HONEY_FACE_TEXT_MAX]) {
    for (int side = 0; side < HEX_SIDES; side++)
        text[side] = symbol_letters[symbol_index(face_side(face, side))];
    text[HEX_SIDES] = '\0';
}

bool tile_set_find(const TileSet *set, Face face, int *tile, int *turns) {
    for (*tile = 0; *tile < set->count; ++*tile)
        for (*turns = 0; *turns < HEX_SIDES; ++*turns)
            if (face_turned(set->faces[*tile], *turns) == face)
                return true;
    return false;
}

bool tile_refuse(const char *text, Error *error) {
    return FAIL(error, "bad-tile",
                "'%s' is not a tile; write its six sides with the letters f j h d b w",
                skip_spaces(text));
}

bool power_refuse(const char *text, Error *error) {
    return FAIL(error, "bad-power", "'%s' is not a power; they are double, steal, extra and wild",
                skip_spaces(text));
}

static bool scan_power(const char **at, Power *power, Error *error) {
    bool promised = scan_char(at, ':');
    for (*power = POWER_DOUBLE; *power < POWERS; ++*power)
        if (scan_word(at, power_name(*power)))
            return true;
    *power = POWER_NONE;
    return !promised || power_refuse(*at, error);
}

bool tile_set_add(TileSet *set, const char **at, Error *error) {
    Face face;
    Power power;
    int twin;
    int turns;
    if (!scan_face(at, &face))
        return tile_refuse(*at, error);
    if (!scan_power(at, &power, error))
        return false;
    if (tile_set_find(set, face, &twin, &turns)) {
        char names[2][HONEY_FACE_TEXT_MAX];
        face_format(face, names[0]);
        face_format(set->faces[twin], names[1]);
        return FAIL(error, "duplicate-tile", "%s is the same tile as %s, and all 52 must differ",
                    names[0], names[1]);
    }
    if (set->count == HONEY_TILES)
        return FAIL(error, "too-many-tiles", "a set has 52 tiles, and this is one more");
    set->faces[set->count] = face;
    set->powers[set->count++] = (uint8_t)power;
    return true;
}

bool tile_set_check_size(const TileSet *set, Error *error) {
    return set->count == HONEY_TILES ||
           FAIL(error, "too-few-tiles", "a set has 52 tiles, and this one has %d", set->count);
}

bool tile_set_parse(TileSet *set, const char *text, Error *error) {
    set->count = 0;
    while (!is_blank(text)) {
        if (!tile_set_add(set, &text, error))
            return false;
        scan_char(&text, ',');
    }
    return tile_set_check_size(set, error);
}

void tile_set_format(const TileSet *set, Text *out) {
    for (int tile = 0; tile < set->count; tile++) {
        char name[HONEY_FACE_TEXT_MAX];
        face_format(set->faces[tile], name);
        text_printf(out, "%s%s%s%s", tile ? "," : "", name, set->powers[tile] ? ":" : "",
                    power_name(set->powers[tile]));
    }
}

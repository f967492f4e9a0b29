/* Honeycombs tile files, as people type them and spreadsheets save them. */
#include "support/test.h"

#include "games/honeycombs/tiles.h"
#include "records/tile_file.h"
#include "server/csv.h"

static Text value;
static ReadError error;

static bool read_tiles_with(const char *text, const char *encoding, RowSplitter *split) {
    Bytes bytes = {text, strlen(text)};
    Input input = input_from_bytes(&bytes);
    input.encoding = encoding;
    text_clear(&value);
    return tile_file_read(input, split, &value, &error);
}

static bool read_tiles(const char *text) {
    return read_tiles_with(text, NULL, csv_split);
}

static void assert_default_set(const char *text, RowSplitter *split) {
    if (!read_tiles_with(text, NULL, split))
        fail_with("line %d: %s\n%.200s", error.line, error.why.text, text);
    assert_string_equal(value.chars, honey_default_tiles);
}

static void assert_fault(const char *text, const char *code, int line) {
    if (read_tiles(text) || strcmp(error.why.code, code) != 0 || error.line != line)
        fail_with("not %s at line %d, but %d: %s\n%.200s", code, line, error.line, error.why.text,
                  text);
}

/* In a row's pattern, N is its number, 1 to 6 its sides, S all of them, W their names, and P its
 * power. */
static void add_row(Text *text, const char *pattern, int number, const char *sides, Power power) {
    static const char *const names[] = {"flower", "honey jar", "hive",
                                        "dipper", "bear",      "wild bee"};
    for (; *pattern; pattern++) {
        if (*pattern == 'N')
            text_printf(text, "%d", number);
        else if (*pattern == 'S' || *pattern == 'P')
            text_add(text, *pattern == 'S' ? sides : power_name(power));
        else if (*pattern == 'W')
            for (int side = 0; side < HEX_SIDES; side++)
                text_printf(text, "%s,", names[letter_index("fjhdbw", sides[side])]);
        else
            text_add_char(text, (char)(is_digit(*pattern) ? sides[*pattern - '1'] : *pattern));
    }
}

static const char *sheet(const char *top, const char *pattern, const char *bottom) {
    static Text text;
    TileSet set;
    require(tile_set_parse(&set, honey_default_tiles, NULL));
    text_clear(&text);
    text_add(&text, top);
    for (int tile = 0; tile < set.count; tile++) {
        char sides[HONEY_FACE_TEXT_MAX];
        face_format(set.faces[tile], sides);
        add_row(&text, pattern, tile + 1, sides, set.powers[tile]);
    }
    text_add(&text, bottom);
    return text.chars;
}

TEST(the_way_that_a_list_was_typed_changes_nothing) {
    const char *forms[][3] = {
        {"", "S P\n", ""},
        {"\uFEFFMy box\r\nsides;power\r\n", "  S;P\r\n\r\n", ""},
        {"", "N. S P\n", ""},
        {"", "N) S (P)\n", ""},
        {"", "Tile N: S P\n", ""},
        {"", "- S \u2013 P\n", ""},
        {"", "1 2 3 4 5 6 P\n", ""},
        {"", "N 123 456 P\n", ""},
        {"", "1-2-3-4-5-6 P\n", ""},
        {"", "1,2,3,4,5,6,P\n", ",,,,,,\n"},
        {"No\tNE\tE\tSE\tSW\tW\tNW\tPower\n", "N\t1\t2\t3\t4\t5\t6\tP\n", "53\t\t\n"},
        {"caras;poder\n", "\"S\";\"P\"\n", ""},
        {"", "WP\n", ""},
        {"f flower, j honey jar, h hive, d dipper, b bear, w wild bee\n", "S P # a, \"b\n", ""},
        {"", "S P\n", "\nListed by Ann in May\n"},
        {honey_default_tiles, "", ""},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_default_set(sheet(forms[i][0], forms[i][1], forms[i][2]), csv_split);
        assert_default_set(sheet(forms[i][0], forms[i][1], forms[i][2]), NULL);
    }
    Text file = read_file(DATA "tiles.txt");
    assert_default_set(file.chars, csv_split);
    text_destroy(&file);
}

TEST(a_heading_says_which_columns_hold_the_tiles) {
    const char *forms[][3] = {
        {"My box\nNo.,Remarks,Power,Sides\n", "N,\"worn, #N\",P,S\n", ""},
        {"sep=;\n#;sides;power;colour\n", "N;S;P;red, or blue\n", ";;;\nTotal;;;52\n"},
        {"Power,Side 6,Side 5,Side 4,Side 3,Side 2,Side 1,Box\n", "P,6,5,4,3,2,1,old\n", ""},
        {"tile,power,notes\n", "S,P,\"a \"\"b\"\"\n\nffffff\"\n", ""},
        {"sides,special,note\n", "S,P,chipped\n", ""},
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_default_set(sheet(forms[i][0], forms[i][1], forms[i][2]), csv_split);
    Text file = read_file(DATA "cases/cell-line-break.csv");
    assert_default_set(file.chars, csv_split);
    text_destroy(&file);
}

TEST(faults_name_their_line) {
    assert_fault("bbdbfw\n\nbdbfwb\n", "duplicate-tile", 3);
    assert_fault("bbdbfw\n", "too-few-tiles", 1);
    assert_fault("sides,power,note\nbbdbfw,,\"a\nb\"\nbbdbhx,,\n", "bad-tile", 4);
    assert_fault("Box\nsides,power,note\nbbdbfw,,\"a\nbbdbhh,,\n", "open-quote", 3);
    assert_fault("sides,power,note\nbbdbfw,,\n,,bbdbhh\n", "bad-tile", 3);
    assert_fault("1,bbdbfw\n2,\n3,bbdbhh\n", "bad-tile", 2);
    assert_fault(sheet("", "S P\n", "ffffff\n"), "too-many-tiles", 53);
}

TEST(a_misspelt_power_lists_the_four) {
    const char *texts[] = {"bbdbfw triple\n", "bbdbfw:dubble\n", "1,bbdbfw,stael\n",
                           "b b d b f w wlid\n", "bbdbfw;d\u00F6uble\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_fault(texts[i], "bad-power", 1);
        assert_contains(error.why.text, "double, steal, extra and wild");
    }
    assert_fault("power;sides\ntriple;bbdbfw\n", "bad-power", 2);
}

TEST(a_mistyped_tile_is_no_title) {
    const char *tiles[] = {"bbdbfx",      "bbdbf",      "bbdbfww", "1. xbdbfw extra",
                           "b b d b f x", "b,b,d,b,f,", "bb6bfw",  "b b d b f w w"};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        char line[40];
        snprintf(line, sizeof line, "\n%s\n", tiles[i]);
        assert_fault(sheet(line, "S P\n", ""), "bad-tile", 2);
        assert_fault(sheet("", "S P\n", line), "bad-tile", 54);
    }
    assert_fault(sheet("", "S P\n", "xyz\n"), "bad-tile", 53);
    assert_fault(sheet("", "S P\n", "\nxyz steal\n"), "bad-tile", 54);
}

TEST(another_encoding_must_be_named) {
    const char *text = sheet("sides;power;note\n", "S;P;\xE9\n", "");
    assert_fault(text, "not-utf8", 2);
    require(read_tiles_with(text, "windows-1252", csv_split));
    assert_string_equal(value.chars, honey_default_tiles);
}

RUN(CASE(the_way_that_a_list_was_typed_changes_nothing),
    CASE(a_heading_says_which_columns_hold_the_tiles), CASE(faults_name_their_line),
    CASE(a_misspelt_power_lists_the_four), CASE(a_mistyped_tile_is_no_title),
    CASE(another_encoding_must_be_named))

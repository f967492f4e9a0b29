/* Text is UTF-8, unless a byte order mark or the caller names another encoding. */
#include "support/program.h"

static Text encode(const char *text, const char *encoding) {
    size_t left = strlen(text);
    size_t room = 4 * left + 1;
    Text out = {.chars = malloc(room), .capacity = room};
    char *from = (char *)text;
    char *to = out.chars;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    require(iconv(converter, &from, &left, &to, &room) == 0);
    iconv_close(converter);
    out.length = (size_t)(to - out.chars);
    return out;
}

/* Each game's White, or its error's code and line. */
static const char *games_in(Bytes bytes, const char *encoding) {
    static Text found;
    Reader reader;
    Record record = {0};
    ReadError error;
    Input input = input_from_bytes(&bytes);
    input.encoding = encoding;
    text_clear(&found);
    reader_init(&reader, input);
    for (ReadResult result; (result = reader_next(&reader, &record, &error)) != READ_END;) {
        if (result == READ_GAME)
            text_printf(&found, "%s;", record_tag(&record, "White"));
        else
            text_printf(&found, "%s:%d;", error.why.code, error.line);
    }
    reader_destroy(&reader);
    return text_string(&found);
}

#define BYTES(text) ((Bytes){text, sizeof(text) - 1})
#define GAME(name) "[White \"" name "\"]\n\n1. wS1\n"

TEST(a_byte_order_mark_outranks_a_name) {
    const char *encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    for (int i = 0; i < COUNT_OF(encodings); i++) {
        Text file = encode("\uFEFF" GAME("Zoë Ж 🐝"), encodings[i]);
        assert_string_equal(games_in((Bytes){file.chars, file.length}, NULL), "Zoë Ж 🐝;");
        assert_string_equal(games_in((Bytes){file.chars, file.length}, "koi8-r"), "Zoë Ж 🐝;");
        text_destroy(&file);
    }
}

TEST(nothing_is_guessed) {
    const char *cases[][3] = {{"windows-1251", "Иван", "not-utf8:1;"},
                              {"windows-1252", "Zoë €", "not-utf8:1;"},
                              {"euc-kr", "여왕벌", "not-utf8:1;"},
                              {"shift_jis", "表ソ", "not-utf8:1;"},
                              {"utf-16le", "Zoë", "not-text:1;"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[100];
        snprintf(text, sizeof text, GAME("%s"), cases[i][1]);
        Text file = encode(text, cases[i][0]);
        snprintf(text, sizeof text, "%s;", cases[i][1]);
        assert_string_equal(games_in((Bytes){file.chars, file.length}, NULL), cases[i][2]);
        assert_string_equal(games_in((Bytes){file.chars, file.length}, cases[i][0]), text);
        text_destroy(&file);
    }
}

TEST(a_character_may_lie_across_two_reads) {
    const char *encodings[] = {"UTF-8", "UTF-16LE", "GB18030"};
    for (int i = 0; i < 4 * COUNT_OF(encodings); i++) {
        Text name = {0};
        Text text = {0};
        text_printf(&name, "%.*s", i % 4, "abc");
        while (name.length < (size_t)3 * DECODER_BUFFER)
            text_add(&name, "🐝벌");
        text_printf(&text, GAME("%s"), name.chars);
        Text file = encode(text.chars, encodings[i / 4]);
        text_add(&name, ";");
        assert_string_equal(games_in((Bytes){file.chars, file.length}, encodings[i / 4]),
                            name.chars);
        text_destroy(&name);
        text_destroy(&text);
        text_destroy(&file);
    }
}

TEST(bytes_that_are_not_utf8_spoil_their_own_game) {
    assert_string_equal(games_in(BYTES(GAME("a") GAME("\xE9") GAME("\xE8") GAME("b")), NULL),
                        "a;not-utf8:4;not-utf8:7;b;");
    assert_string_equal(games_in(BYTES(GAME("a") "{\xF4\x90\x80\x80}\n" GAME("b")), NULL),
                        "not-utf8:4;b;");
    assert_string_equal(games_in(BYTES(GAME("a") "\nRond\xE9\n" GAME("b") GAME("c")), NULL),
                        "a;not-utf8:5;c;");
    assert_string_equal(games_in(BYTES(GAME("a") "# \xC3"), NULL), "not-utf8:4;");
    assert_string_equal(games_in(BYTES("(;P0[id \"\xE9\"]) (;P0[id \"\xE8\"])\n" GAME("b")), NULL),
                        "not-utf8:1;not-utf8:1;b;");
}

TEST(bytes_that_do_not_decode_name_their_line) {
    assert_string_equal(games_in(BYTES(GAME("a") "{\x81}\n"), "windows-1252"), "bad-encoding:4;");
    assert_string_equal(games_in(BYTES("\xFF\xFEw\0Q\0\n\0b"), NULL), "bad-encoding:2;");
    assert_string_equal(games_in(BYTES(GAME("a")), "klingon"), "unknown-encoding:1;");
    assert_string_equal(games_in(BYTES(GAME("a")), "ascii//IGNORE"), "unknown-encoding:1;");
}

TEST(each_command_that_reads_a_file_takes_its_encoding) {
    const char *file = DATA "cases/cyrillic-1251.pgn";
    const char *commands[][7] = {
        {"replay", file},
        {"convert", file, "--to", "pgn"},
        {"review", file, "--move-time", "0.001"},
        {"puzzles", file},
        {"play", "--resume", file},
        {"match", "hive", "random", "random", "--games=2", "--openings", file},
        {"solve", "--nodes=100", "--tiles", "tiles.txt"}};
    enter_scratch_folder();
    Text tiles = read_file(DATA "tiles.txt");
    text_add(&tiles, "# \xC8\xE2\xE0\xED\n");
    write_file("tiles.txt", tiles.chars);
    text_destroy(&tiles);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *arguments[10] = {PROGRAM};
        int count = 1;
        for (; count <= 7 && commands[i][count - 1]; count++)
            arguments[count] = commands[i][count - 1];
        Outcome outcome = run_program("", arguments);
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "--encoding");
        arguments[count] = "--encoding=klingon";
        assert_int_equal(run_program("", arguments).status, 2);
        arguments[count] = "--encoding=windows-1251";
        assert_int_equal(run_program("", arguments).status, 0);
    }
    assert_contains(
        run_program("", ARGUMENTS("convert", file, "--to=pgn", "--encoding=windows-1251")).out,
        "[White \"Иван\"]");
}

RUN(CASE(a_byte_order_mark_outranks_a_name), CASE(nothing_is_guessed),
    CASE(a_character_may_lie_across_two_reads), CASE(bytes_that_are_not_utf8_spoil_their_own_game),
    CASE(bytes_that_do_not_decode_name_their_line),
    CASE(each_command_that_reads_a_file_takes_its_encoding))

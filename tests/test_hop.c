/* HOP: the notation, games that start from a position, and the commands that take it. */
#include "support/hive.h"
#include "support/program.h"

#include "games/hive/generator.h"
#include "games/hive/hop.h"
#include "records/writer.h"

static HiveState state_of(const char *hop) {
    HiveLayout layout;
    HiveState state;
    Error error;
    if (!hive_read_hop(hop, &layout, &error))
        fail_with("%s: %s", hop, error.text);
    hive_state_lay_out(&state, &layout, false, true);
    return state;
}

static Text hop_of(const HiveState *state, PositionStyle style) {
    Text text = {0};
    hive_write_hop(state, style, &text);
    return text;
}

static void assert_canonical(const char *hop, const char *expected) {
    HiveState state = state_of(hop);
    Text text = hop_of(&state, POSITION_CANONICAL);
    assert_string_equal(text.chars, expected);
    text_destroy(&text);
}

static Table table_from(const char *hop, const char *options) {
    char all[POSITION_TEXT_MAX];
    snprintf(all, sizeof all, "position=%s %s", hop, options);
    return start_table("hive", 2, all);
}

TEST(the_examples_lie_where_they_should) {
    static const HiveLaid expected[] = {{HIVE_WHITE, HIVE_ANT, {0, 0}, false},
                                        {HIVE_WHITE, HIVE_QUEEN, {1, -1}, false},
                                        {HIVE_WHITE, HIVE_BEETLE, {1, -2}, false},
                                        {HIVE_WHITE, HIVE_BEETLE, {0, -2}, false},
                                        {HIVE_BLACK, HIVE_GRASSHOPPER, {2, -3}, false},
                                        {HIVE_BLACK, HIVE_GRASSHOPPER, {2, -4}, false},
                                        {HIVE_BLACK, HIVE_GRASSHOPPER, {3, -3}, false},
                                        {HIVE_BLACK, HIVE_QUEEN, {3, -2}, true}};
    HiveLayout layout;
    require(hive_read_hop("A+Q+B+B3-(g+g1-g-q!),w3", &layout, NULL));
    assert_int_equal(layout.count, COUNT_OF(expected));
    for (int i = 0; i < layout.count; i++) {
        const HiveLaid *laid = &layout.pieces[i];
        assert_true(laid->colour == expected[i].colour && laid->kind == expected[i].kind &&
                    hex_equal(laid->place, expected[i].place) && laid->rests == expected[i].rests);
    }
    HiveState tower = state_of("Qq1=B1=b1=B1=b1=M1=m,w");
    assert_int_equal(tower.position.height[HIVE_FIRST_CELL], 7);
    assert_true(hex_equal(tower.places[hive_piece(HIVE_BLACK, HIVE_QUEEN)], (Hex){1, 0}));
}

TEST(one_position_has_one_text) {
    assert_canonical(",w", ",w");
    assert_canonical("QA-a,w", "A+a1-Q,w");
    assert_canonical(" Ultimate , ++QA-a , W5m\r\n", "A+a1-Q,w");
    assert_canonical("QA+a,w", "A+Q1-a,w");
    assert_canonical("QA-a2=B,b", "A+a1=B1-Q,b");
    assert_canonical("base,,b", "base,,b");
    assert_canonical("base+mM,q,w", "base+Mm,q,w");
    assert_canonical("ultimate-Pp,Qq,w", "base+MLml,Q+q,w");
    assert_canonical("Q3A2B3G2S+q3a2b3g2s,Qq,w", "base,Q+q,w");
    assert_canonical("base+MLPmlp,Qq,w", "Q+q,w");
    /* The pillbug could throw the queen, but nothing could move the ant. */
    assert_canonical("QPq!,w", "Q+Pq!,w");
    assert_canonical("QPqa!,w", "Q+Pqa,w");
}

TEST(faults_are_named) {
    static const char *const cases[][2] = {{"QA-a", "bad-position"},
                                           {"base,Q,q,w", "bad-position"},
                                           {"QA-a,x", "bad-side"},
                                           {"QA-a,w6", "bad-side"},
                                           {"QA-a,", "bad-side"},
                                           {"base+M,Qq,w", "bad-set"},
                                           {"base+2M2m,Qq,w", "bad-set"},
                                           {"base+,Qq,w", "bad-set"},
                                           {"base-Aa,Qq,w", "bad-set"},
                                           {"base,QM,w", "not-in-game"},
                                           {"QAAAA,w", "too-many-pieces"},
                                           {"Qq1=A,w", "not-a-climber"},
                                           {"QA+G+S+A+G+S,w", "not-a-climber"},
                                           {"Qa1=b,w", "climber-without-queen"},
                                           {"Q(),b", "empty-branch"},
                                           {"Q1+,b", "empty-branch"},
                                           {"QA-a1+(b,w", "unbalanced-brackets"},
                                           {"QA-ab),w", "unbalanced-brackets"},
                                           {"A+G+S+B-q,w", "queen-overdue"},
                                           {"Q!q!,w", "two-rests"},
                                           {"Q!q1=b,w", "rest-covered"},
                                           {"Q,w", "lone-piece"},
                                           {"Qq3+A,w", "bad-reference"},
                                           {"Qq(1+A),w", "empty-branch"},
                                           {"Q99999999999999999999+A,w", "bad-reference"},
                                           {"Qd,w", "bad-topology"},
                                           {"!Qq,w", "bad-topology"},
                                           {"Qq1,w", "bad-topology"},
                                           {"+-,w", "bad-topology"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        HiveLayout layout;
        Error error = {.code = "none"};
        if (hive_read_hop(cases[i][0], &layout, &error) || !same_text(error.code, cases[i][1]))
            fail_with("%s gives %s, not %s", cases[i][0], error.code, cases[i][1]);
    }
}

TEST(the_opening_goes_by_the_pieces_that_are_down) {
    Table table = table_from("A+G+S-a-g-s,w", "");
    assert_refused(&table, "wG2 -wA1", "queen-due");
    play(&table, "wQ -wA1");
    table_destroy(&table);

    table = table_from("Aa,b", "opening=tournament");
    assert_refused(&table, "bG1 -wA1", "touches-opponent");
    play(&table, "bQ bA1-");
    table_destroy(&table);

    table = table_from("QA,b", "");
    assert_int_equal(count_moves(&table, HIVE_BLACK), HIVE_KINDS * 8);
    table_destroy(&table);

    table = table_from("a,w", "opening=tournament");
    assert_refused(&table, "wQ -bA1", "queen-too-early");
    play(&table, "wA1 -bA1");
    table_destroy(&table);
}

TEST(the_start_counts_towards_repetition) {
    static const char round[] = "bA1 bQ\\;wA1 /wQ;bA1 bQ-;wA1 -wQ";
    Table table = table_from("AQqa,b", "");
    play(&table, round);
    assert_false(table_is_over(&table));
    play(&table, round);
    assert_int_equal(winners_of(&table), 3);
    table_destroy(&table);
}

TEST(records_start_from_positions) {
    static const char pgn[] = "[StartPosition \"base+Mm, AQqa,b\"]\n1. bA1 bQ\\\n2. wA2 -wA1\n";
    Record record = read_record(pgn);
    Text text = {0};
    Error error;
    record_write_pgn(&record, true, &text);
    assert_contains(text.chars, "[GameType \"Base+M\"]");
    assert_contains(text.chars, "[StartPosition \"base+Mm,AQqa,b\"]\n\n1. bA1 bQ\\\n2. wA2 -wA1\n");
    assert_pgn(text.chars, text.chars);
    assert_pgn("base+Mm,AQqa,b;InProgress;Black[2];bA1 bQ\\;wA2 -wA1", text.chars);
    assert_false(record_write_gamestring(&record, &text, &error));
    assert_string_equal(error.code, "starts-from-position");
    text_destroy(&text);
    record_destroy(&record);

    assert_gamestring("base+Pp,,w", "Base+P;NotStarted;White[1]");
    assert_string_equal(read_failure("[GameType \"Base\"]\n[StartPosition \"Qq,w\"]\n").why.code,
                        "position-type");
    assert_string_equal(read_failure("QA-a,x\nQq,w\n").why.code, "bad-side");
    assert_string_equal(read_failure("QA-a,w from Tuesday\nQq,w\n").why.code, "bad-side");
    assert_gamestring("Smith, B against Jones, W\nBase;InProgress;Black[1];wA1",
                      "Base;InProgress;Black[1];wA1");
}

TEST(the_commands_take_hop) {
    enter_scratch_folder();
    Outcome outcome = run_program("", ARGUMENTS("perft", "3", "base,,w"));
    assert_string_equal(outcome.out, "1440\n");
    outcome = run_program("Base;InProgress;White[2];wA1;bQ wA1-\nQA-a,w\n",
                          ARGUMENTS("convert", "-", "--to", "hop"));
    assert_string_equal(outcome.out, "base,A+q,w\nA+a1-Q,w\n");
    outcome = run_program("QA-a,w\n", ARGUMENTS("convert", "-", "--to", "uhp"));
    assert_true(outcome.status == 1 && !*outcome.out);
    outcome = run_program("base,QA-a,w\n",
                          ARGUMENTS("match", "hive", "random", "random", "--openings", "-"));
    assert_contains(outcome.err, "another position");
    outcome = run_program("newgame AQqa,b\nplay bA1 bQ/\nundo 2\nundo\n", ARGUMENTS("uhp"));
    assert_contains(outcome.out, "AQqa,b;InProgress;White[2];bA1 bQ/\nok\nerr cannot undo 2");
    assert_contains(outcome.out, "has 1 ply\nok\nAQqa,b;InProgress;Black[1]\nok\n");
}

static int compare_keys(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* A place as seen from the hive's first cell in reading order. */
static uint64_t place_key(const HiveState *state, int cell) {
    Hex corner = {INT16_MAX, INT16_MAX};
    for (Set pieces = state->position.on_board; pieces;) {
        Hex place = state->places[set_take(&pieces)];
        corner = place.r < corner.r || (place.r == corner.r && place.q < corner.q) ? place : corner;
    }
    Hex place = hive_place_of(state, cell);
    return (uint64_t)(place.q - corner.q + 64) << 16 | (uint16_t)(place.r - corner.r);
}

/* The legal moves by bug and places, since piece numbers do not survive. */
static int list_keys(const HiveState *state, uint64_t keys[HIVE_MOVES_MAX]) {
    const HivePosition *position = &state->position;
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_is_decided(position) ? 0 : hive_legal_moves(position, moves);
    for (int i = 0; i < count; i++) {
        int piece = hive_move_piece(moves[i]);
        keys[i] = mix64((uint64_t)hive_kind(piece) * 2 + (uint64_t)hive_colour(piece));
        if (hive_is_placed(position, piece))
            keys[i] = mix64(keys[i] + place_key(state, position->cells[piece]));
        if (moves[i] != HIVE_PASS)
            keys[i] = mix64(keys[i] ^ place_key(state, hive_move_cell(moves[i])));
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    return count;
}

static int rests_seen;

static void check_reads_back(const HiveState *state) {
    uint64_t before[HIVE_MOVES_MAX];
    uint64_t after[HIVE_MOVES_MAX];
    Text lying = hop_of(state, POSITION_AS_IT_LIES);
    Text canonical = hop_of(state, POSITION_CANONICAL);
    HiveState again = state_of(lying.chars);
    again.position.tournament = state->position.tournament;
    int count = list_keys(state, before);
    if (list_keys(&again, after) != count ||
        memcmp(before, after, (size_t)count * sizeof *before) != 0)
        fail_with("%s has other moves", lying.chars);
    assert_canonical(canonical.chars, canonical.chars);
    rests_seen += strchr(canonical.chars, '!') != NULL;
    text_destroy(&lying);
    text_destroy(&canonical);
}

TEST(made_up_games_read_back) {
    for (uint64_t seed = 0; seed < 8; seed++)
        visit_hive_game(seed, check_reads_back);
}

TEST(every_position_of_the_real_games_reads_back) {
    Text table = read_shared(SHARED "hive/games/expected.tsv");
    char *at = table.chars;
    char *row[5];
    int positions = 0;
    rests_seen = 0;
    for (next_row(&at, row, 5); next_row(&at, row, 5);) {
        if (same_text(row[1], "refused"))
            continue;
        Record record = read_record(row[4]);
        HiveState *state = game_start(&record.setup, NULL);
        for (int node = RECORD_ROOT; check_reads_back(state), (node = record.nodes[node].next);
             positions++)
            hive_play(state, (HiveMove)record.nodes[node].ply.move);
        free(state);
        record_destroy(&record);
    }
    print_message("%d plies, %d with a rest\n", positions, rests_seen);
    assert_true(positions > 20000 && rests_seen > 100);
    text_destroy(&table);
}

RUN(CASE(the_examples_lie_where_they_should), CASE(one_position_has_one_text),
    CASE(faults_are_named), CASE(the_opening_goes_by_the_pieces_that_are_down),
    CASE(the_start_counts_towards_repetition), CASE(records_start_from_positions),
    CASE(the_commands_take_hop), CASE(made_up_games_read_back),
    CASE(every_position_of_the_real_games_reads_back))

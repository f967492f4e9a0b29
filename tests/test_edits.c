/* An analysis's edits: each leaves the tree that its PGN reads back as, replays to that same tree,
 * and can be taken back. */
#include "protocol/analysis.h"
#include "study/edit.h"
#include "support/test.h"

enum { ROUNDS = 120 };

static Random shuffle(const char *secret, int draw) {
    return random_stream(mix_text(0, secret), (uint64_t)draw);
}

static Analysis adopt(const char *pgn) {
    Analysis analysis = {read_record(pgn), .shuffle = "fixed", .shuffler = shuffle};
    Error error;
    Text out = {0};
    assert_true(analysis_adopt(&analysis, &out, &error));
    text_destroy(&out);
    return analysis;
}

/* All that a client can learn of it. */
static Text describe(const Analysis *analysis) {
    Analysis copy;
    Error error;
    Text text = {0};
    assert_true(analysis_copy(&copy, analysis, &error) && analysis_write(&copy, &text, &error));
    Json json = {.text = &text};
    write_header(&analysis->record, false, &json);
    assert_true(write_tree(&analysis->record, &json, &error));
    json_put_int(&json, "bytes", (int64_t)analysis_measure(analysis).bytes);
    analysis_destroy(&copy);
    return text;
}

static void assert_alike(const Analysis *a, const Analysis *b) {
    Text first = describe(a);
    Text second = describe(b);
    assert_string_equal(first.chars, second.chars);
    text_destroy(&first);
    text_destroy(&second);
}

static Visit visit_any(const Analysis *analysis, Random *random) {
    const Node *nodes = analysis->record.nodes;
    char id[NODE_ID_SIZE] = "";
    for (int node = RECORD_ROOT; nodes[node].next && random_below(random, 30);) {
        node = nodes[node].next;
        while (nodes[node].alternative && random_below(random, 2))
            node = nodes[node].alternative;
        node_id_advance(id, nodes[node].text);
    }
    Visit visit = {0};
    assert_true(analysis_visit(analysis, id, &visit, NULL));
    return visit;
}

static bool branch_at(Revision *revision, Visit *visit, Random *random, Error *error) {
    Set seats = table_turn(&visit->table).must & set_below(SEATS_MAX);
    if (!seats)
        return true;
    game_list_moves(visit->table.game, visit->table.state, set_first(seats), &listed);
    Ply ply = {set_first(seats), listed.moves[random_below(random, min_int(listed.count, 4))]};
    return edit_branch(revision, visit, ply, (Draws){0}, error);
}

static bool comment_at(Revision *revision, const Path *path, Random *random, Error *error) {
    static const char *const pieces[] = {"{",     "}",  "\n", "\r",       " ",   "%",
                                         "(",     ")",  ";",  "\xc2\xa0", "1-0", "[Game \"hive\"]",
                                         "1. wQ", "\\", "🐝",  "[%clk 1]"};
    Text text = {0};
    for (int count = random_below(random, 8); count; count--)
        text_add(&text, pieces[random_below(random, COUNT_OF(pieces))]);
    bool made = edit_comment(revision, path, text_string(&text), error);
    text_destroy(&text);
    return made;
}

static void change_at_random(Revision *revision, Random *random) {
    Visit visit = visit_any(revision->analysis, random);
    Error error;
    int choice = random_below(random, 12);
    if (choice < 6)
        assert_true(branch_at(revision, &visit, random, &error));
    else if (choice < 9)
        assert_true(comment_at(revision, &visit.path, random, &error));
    else if (choice < 11 || !visit.path.plies)
        assert_true(edit_promote(revision, &visit.path, &error));
    else
        assert_true(edit_prune(revision, &visit.path, &error));
    visit_destroy(&visit);
}

static void check_edits(const char *pgn, uint64_t seed) {
    Analysis live = adopt(pgn);
    Analysis replayed = adopt(pgn);
    Random random = {seed};
    Error error;
    Text text = {0};
    int edits = 0;
    replayed.shuffler = NULL; /* every draw is in the edits */
    for (int round = 0; round < ROUNDS; round++) {
        Revision revision;
        bool keep = random_below(&random, 5);
        assert_true(revision_begin(&revision, &live, &error));
        change_at_random(&revision, &random);
        for (const Edit *edit = revision.edits; keep && edit < revision.edits + revision.count;
             edit++, edits++)
            assert_true(
                edit_replay(&replayed, edit->kind, edit->node, text_string(&edit->text), &error));
        revision_end(&revision, keep);
        assert_alike(&live, &replayed);
        assert_true(analysis_rewrite(&replayed, &text, &error));
        assert_alike(&live, &replayed);
    }
    assert_true(edits > ROUNDS / 4);
    text_destroy(&text);
    analysis_destroy(&live);
    analysis_destroy(&replayed);
}

static void every_game_from_its_start(void **state) {
    (void)state;
    for (int index = 0; game_at(index); index++) {
        Text pgn = {0};
        text_printf(&pgn, "[Game \"%s\"]\n[Seats \"%d\"]\n", game_at(index)->name,
                    game_at(index)->min_seats);
        check_edits(pgn.chars, (uint64_t)index);
        text_destroy(&pgn);
    }
}

static void prefaces_results_and_repetitions(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 4; seed++) {
        check_edits("[Event \"x\"]\n\n{a} 1. wS1 ! {b} {c} ({d} 1. wA1)\n"
                    "({e} {f} 1. wG1 2. bG1 wG1- ({g} 2. bA1 wG1-))\n"
                    "2. bS1 wS1- ({h} 2. bB1 wS1-) ({i} 2. bA1 wS1-)",
                    seed);
        check_edits("[Game \"honeycombs-puzzle\"]\n[Result \"adjourned\"]\n", seed);
        check_edits("[Result \"BlackWins\"]\n\n"
                    "1. wS1 2. bS1 wS1- (2. bS1 wS1- 3. wQ -wS1 ({a} 3. wA1 -wS1))",
                    seed);
        check_edits("1. wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wQ \\wS1;bQ bS1/;wQ -wS1;bQ bS1-;"
                    "wQ \\wS1;bQ bS1/;wQ -wS1;bQ bS1-",
                    seed);
    }
}

/* Each level has a main reply that stops, and a variation that goes on. */
static void variations_nest_only_as_deep_as_pgn_reads(void **state) {
    (void)state;
    Analysis analysis = adopt("[Game \"honeycombs-puzzle\"]");
    char node[NODE_ID_SIZE] = "";
    Error error;
    bool made = true;
    int depth = 0;
    for (; made; depth++) {
        const char *moves[] = {"done", depth % 2 ? "lift 0,0" : "bbdbfw@0,0"};
        for (int i = 0; i < COUNT_OF(moves); i++) {
            Visit visit = {0};
            Revision revision;
            Ply ply = {0};
            assert_true(
                analysis_visit(&analysis, node, &visit, &error) &&
                game_read_move(visit.table.game, visit.table.state, moves[i], &ply, &error));
            made = revision_begin(&revision, &analysis, &error) &&
                   edit_branch(&revision, &visit, ply, (Draws){0}, &error);
            revision_end(&revision, made);
            if (i)
                memcpy(node, visit.path.id, sizeof node);
            visit_destroy(&visit);
        }
    }
    Text pgn = {0};
    assert_string_equal(error.code, "too-deep");
    assert_int_equal(depth, RECORD_NESTING_MAX + 1);
    assert_true(analysis_rewrite(&analysis, &pgn, &error));
    text_destroy(&pgn);
    analysis_destroy(&analysis);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_from_its_start),
        cmocka_unit_test(prefaces_results_and_repetitions),
        cmocka_unit_test(variations_nest_only_as_deep_as_pgn_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

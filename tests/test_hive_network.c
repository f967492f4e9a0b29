/* The survey against the move generator, and the network against its twin and its symmetries. */
#include "support/hive.h"

enum { GAMES = SANITIZED ? 8 : 48 };

typedef struct {
    HiveSurvey survey;
    HiveFeatures features;
    int score;
    int count;
    int ratings[HIVE_MOVES_MAX];
} Opinion;

static Opinion opinion_of(const HiveGenerator *generator, const HiveInference *inference,
                          HiveAccumulator *accumulator, const HivePosition *position) {
    Opinion opinion = {0};
    HiveAccumulator fresh;
    hive_accumulator_init(&fresh, hive_network());
    generator->survey(position, &opinion.survey);
    inference->describe(position, &opinion.survey, &opinion.features);
    opinion.score = inference->evaluate(hive_network(), accumulator ? accumulator : &fresh,
                                        &opinion.features, hive_side_to_move(position));
    HiveMove moves[HIVE_MOVES_MAX];
    opinion.count = hive_legal_moves(position, moves);
    if (moves[0] != HIVE_PASS)
        inference->rate(hive_network(), position, &opinion.survey, &opinion.features, moves,
                        opinion.count, opinion.ratings);
    return opinion;
}

static HiveAccumulator kept;

static void compare_twins(const HiveState *state) {
    Opinion fast = opinion_of(hive_generator(), hive_inference(), &kept, &state->position);
    Opinion plain =
        opinion_of(&hive_portable_generator, &hive_portable_inference, NULL, &state->position);
    assert_memory_equal(&fast.features, &plain.features, sizeof fast.features);
    assert_int_equal(fast.score, plain.score);
    assert_memory_equal(fast.ratings, plain.ratings, sizeof fast.ratings);
    for (int slot = 0; slot < 2 * HIVE_SLOTS; slot++)
        assert_in_range(fast.features.slots[slot / HIVE_SLOTS][slot % HIVE_SLOTS], 0,
                        HIVE_FEATURES - 1);
}

TEST(updated_sums_equal_those_that_the_portable_twin_makes_afresh) {
    hive_accumulator_init(&kept, hive_network());
    for (uint64_t seed = 0; seed < GAMES; seed++)
        visit_hive_game(seed, compare_twins);
}

static void compare_survey(const HiveState *state) {
    const HivePosition *position = &state->position;
    int side = hive_side_to_move(position);
    int queen = hive_piece(!side, HIVE_QUEEN);
    HiveSurvey survey;
    hive_generator()->survey(position, &survey);
    HiveMove moves[HIVE_MOVES_MAX];
    int mobility[HIVE_PIECES] = {0};
    int attacks[HIVE_PIECES] = {0};
    for (int i = hive_legal_moves(position, moves); i--;) {
        int cell = hive_move_cell(moves[i]);
        mobility[hive_move_piece(moves[i])]++;
        attacks[hive_move_piece(moves[i])] += hive_is_placed(position, queen) &&
                                              !position->height[cell] &&
                                              hive_are_neighbours(cell, position->cells[queen]);
    }
    for (Set pieces = position->on_board; pieces;) {
        int piece = set_take(&pieces);
        assert_int_equal(set_size(survey.rings[piece]),
                         hive_neighbour_count(position, position->cells[piece]));
        if (set_has(survey.reach[side].throwable, piece)) {
            assert_true(mobility[piece] > 0);
        } else {
            assert_int_equal(mobility[piece],
                             hive_colour(piece) == side ? survey.mobility[piece] : 0);
            assert_int_equal(attacks[piece],
                             hive_colour(piece) == side ? survey.attacks[piece] : 0);
        }
    }
}

TEST(the_survey_counts_the_legal_moves) {
    for (uint64_t seed = 0; seed < GAMES; seed++)
        visit_hive_game(seed, compare_survey);
}

static bool is_leaf(const HivePosition *position, int cell) {
    return position->height[cell] == 1 && hive_neighbour_count(position, cell) == 1;
}

/* The marks of a piece of the colour that is not to move, from the mover's legal moves. */
static unsigned plain_marks(const HivePosition *position, const HiveMoveSets *sets, int piece) {
    int cell = position->cells[piece];
    int foes = 0;
    unsigned marks = 0;
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int near = hive_neighbour(cell, direction);
        bool foe = position->height[near] && hive_colour(position->top[near]) != hive_colour(piece);
        foes += foe;
        marks |= (unsigned)is_leaf(position, near) << (foe ? HIVE_OTHER_LEAF : HIVE_OWN_LEAF);
        for (Set movers = sets->moving; movers;) {
            int mover = set_take(&movers);
            if (!position->height[near] && hive_neighbour_count(position, near) == 1)
                marks |= (unsigned)hive_sets_have(sets, hive_move(mover, near)) << HIVE_PINNABLE;
            marks |= (unsigned)hive_sets_have(sets, hive_move(mover, cell)) << HIVE_CLIMBABLE;
        }
    }
    return marks | (unsigned)(foes > 0) << HIVE_ONE_FOE | (unsigned)(foes > 1) << HIVE_TWO_FOES;
}

static unsigned marks_seen;

static void compare_marks(const HiveState *state) {
    const HivePosition *position = &state->position;
    int side = hive_side_to_move(position);
    HiveSurvey survey;
    HiveMoveSets sets;
    hive_generator()->survey(position, &survey);
    hive_generator()->generate(position, &sets);
    Set others = position->on_board & ~position->covered & hive_pieces_of(!side);
    /* The sets have throws too, which the marks leave out. */
    while (others && !survey.reach[side].throwable) {
        int piece = set_take(&others);
        assert_int_equal(survey.marks[piece] & set_below(HIVE_FREED_BY_OWN),
                         plain_marks(position, &sets, piece));
        assert_int_equal(set_has(survey.leaves, piece), is_leaf(position, position->cells[piece]));
        marks_seen |= survey.marks[piece];
    }
}

TEST(the_marks_are_those_of_a_plain_look) {
    for (uint64_t seed = 0; seed < GAMES; seed++)
        visit_hive_game(seed, compare_marks);
    assert_int_equal(marks_seen, set_below(HIVE_PIECE_MARKS));
}

/* Turns a cell by sixths about the first one, after a mirror for the symmetries from 6 up. */
static int transform(int cell, int symmetry) {
    int first = HIVE_ROW / 2;
    int q = cell % HIVE_ROW - first;
    int r = cell / HIVE_ROW - first;
    Hex hex = symmetry < HEX_SIDES ? (Hex){q, r} : (Hex){r, q};
    for (int turn = 0; turn < symmetry % HEX_SIDES; turn++)
        hex = (Hex){-hex.r, hex.q + hex.r};
    return hive_wrap(HIVE_FIRST_CELL + hex.r * HIVE_ROW + hex.q);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static Opinion sorted_opinion(const HivePosition *position) {
    Opinion opinion = opinion_of(hive_generator(), hive_inference(), NULL, position);
    qsort(opinion.ratings, (size_t)opinion.count, sizeof(int), compare_ints);
    return opinion;
}

/* Turning can make a hive too long for the narrow window, so this compares the wide one too. */
TEST(turning_or_mirroring_the_hive_changes_nothing) {
    int mixed_windows = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = {seed};
        HivePosition positions[2];
        for (int i = 0; i < 2; i++)
            hive_position_init(&positions[i], 7U << HIVE_MOSQUITO, true);
        for (int ply = 0; ply < 36 && !hive_is_decided(positions); ply++) {
            Opinion opinions[2] = {sorted_opinion(&positions[0]), sorted_opinion(&positions[1])};
            assert_int_equal(opinions[0].score, opinions[1].score);
            assert_memory_equal(opinions[0].ratings, opinions[1].ratings,
                                sizeof opinions[0].ratings);
            mixed_windows += positions[0].wide != positions[1].wide;

            /* Half the games lay their pieces as far out as they can. */
            HiveMove moves[HIVE_MOVES_MAX];
            int count = hive_legal_moves(positions, moves);
            HiveMove move = moves[random_below(&random, count)];
            for (int i = 0; i < count && seed % 2 && ply < 16; i++)
                if (!hive_is_placed(positions, hive_move_piece(moves[i])) &&
                    (hive_is_placed(positions, hive_move_piece(move)) ||
                     (hive_move_cell(moves[i]) / HIVE_ROW - hive_move_cell(move) / HIVE_ROW) *
                             (ply % 2 * 2 - 1) >
                         0))
                    move = moves[i];
            int twin = transform(hive_move_cell(move), 1 + (int)(seed % 11));
            HiveUndo undo;
            hive_generator()->make(&positions[0], move, &undo);
            hive_generator()->make(
                &positions[1], move == HIVE_PASS ? move : hive_move(hive_move_piece(move), twin),
                &undo);
        }
    }
    assert_true(mixed_windows > 0);
}

RUN(CASE(updated_sums_equal_those_that_the_portable_twin_makes_afresh),
    CASE(the_survey_counts_the_legal_moves), CASE(the_marks_are_those_of_a_plain_look),
    CASE(turning_or_mirroring_the_hive_changes_nothing))

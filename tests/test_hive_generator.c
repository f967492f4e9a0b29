/* The move generator against known counts, against its portable twin, and against the plain rules.
 */
#include "support/test.h"

#include "games/hive/generator.h"
#include "games/hive/rules.h"
#include "uhp/game.h"

static void check_counts(const HiveGenerator *generator, uint64_t most) {
    static UhpGame game;
    Text file = read_file(DATA "perft.tsv");
    char *at = file.chars;
    char *row[4];
    int checked = 0;
    for (next_row(&at, row, 4); next_row(&at, row, 4);) {
        uint64_t count = strtoull(row[2], NULL, 10);
        if (count > most)
            continue;
        require(uhp_game_load(&game, row[3], (UhpRules){.tournament = true}, NULL));
        assert_int_equal(generator->perft(&game.state.position, (int)strtol(row[1], NULL, 10)),
                         count);
        uhp_game_destroy(&game);
        checked++;
    }
    assert_in_range(checked, most == UINT64_MAX ? 72 : 50, 72);
    text_destroy(&file);
}

TEST(perft_counts) {
    check_counts(hive_generator(), SANITIZED ? 13000000 : UINT64_MAX);
}
TEST(perft_counts_of_the_portable_twin) {
    check_counts(&hive_portable_generator, SANITIZED ? 6000000 : 200000000);
}

static void check_against_rules(const HivePosition *position, const HiveMove *moves, int count) {
    static bool is_listed[HIVE_PASS + 1];
    memset(is_listed, 0, sizeof is_listed);
    for (int i = 0; i < count; i++) {
        assert_false(is_listed[moves[i]]);
        is_listed[moves[i]] = true;
        require(hive_check(position, moves[i], NULL));
    }
    assert_int_equal(hive_check(position, HIVE_PASS, NULL), is_listed[HIVE_PASS]);
    for (int cell = 0; cell < HIVE_CELLS; cell++) {
        if (!hive_neighbour_count(position, cell))
            continue;
        for (Set pieces = position->on_board | position->in_hand; pieces;) {
            HiveMove move = hive_move(set_take(&pieces), cell);
            require(is_listed[move] || !hive_check(position, move, NULL));
        }
    }
}

static void check_unmake(const HiveGenerator *generator, HivePosition *position, HiveMove move) {
    HivePosition before = *position;
    HiveUndo undo;
    generator->make(position, move, &undo);
    generator->unmake(position, move, &undo);
    assert_int_equal(position->key, before.key);
    assert_int_equal(position->covered, before.covered);
    assert_int_equal(position->in_hand, before.in_hand);
    assert_int_equal(position->last_moved, before.last_moved);
    assert_memory_equal(position->top, before.top, sizeof before.top);
    assert_memory_equal(position->height, before.height, sizeof before.height);
}

typedef enum { ANYWHERE, OUTWARDS, UPWARDS, HABITS } Habit;

/* Plain random play seldom makes a hive long or high, so some games lean that way. */
static HiveMove pick_move(const HivePosition *position, const HiveMove *moves, int count,
                          Habit habit, Random *random) {
    HiveMove best = moves[0];
    int best_worth = -1;
    for (int i = 0; i < count; i++) {
        int cell = hive_move_cell(moves[i]);
        int worth = random_below(random, 100);
        if (habit == OUTWARDS && hive_neighbour_count(position, cell) == 1 &&
            position->height[hive_neighbour(cell, position->plies % 2 ? EAST : WEST)])
            worth += 90;
        if (habit == UPWARDS && position->height[cell] == 1)
            worth += 15;
        if (worth > best_worth) {
            best = moves[i];
            best_worth = worth;
        }
    }
    return best;
}

typedef struct {
    int wide, stacked;
} Coverage;

static void check_random_game(int number, Coverage *coverage) {
    const HiveGenerator *generators[2] = {hive_generator(), &hive_portable_generator};
    Random random = random_stream(7, (uint64_t)number);
    HivePosition positions[2];
    for (int twin = 0; twin < 2; twin++)
        hive_position_init(&positions[twin],
                           number % 2 ? 7 << HIVE_MOSQUITO
                                      : (HiveType)(number / 2 % 8) << HIVE_MOSQUITO,
                           number % 5);
    while (positions[0].plies < 300 && !hive_is_decided(&positions[0])) {
        HiveMove moves[2][HIVE_MOVES_MAX];
        int count = 0;
        for (int twin = 0; twin < 2; twin++) {
            HiveMoveSets sets;
            generators[twin]->generate(&positions[twin], &sets);
            int listed_count = generators[twin]->list(&sets, moves[twin]);
            assert_int_equal(listed_count, twin ? count : max_int(sets.count, 1));
            count = listed_count;
        }
        assert_memory_equal(moves[0], moves[1], (size_t)count * sizeof(HiveMove));
        check_against_rules(&positions[0], moves[0], count);
        HiveMove tried = moves[0][random_below(&random, count)];
        HiveMove move =
            pick_move(&positions[0], moves[0], count, (Habit)(number % HABITS), &random);
        for (int twin = 0; twin < 2; twin++) {
            check_unmake(generators[twin], &positions[twin], tried);
            generators[twin]->make(&positions[twin], move, &(HiveUndo){0});
        }
        assert_memory_equal(&positions[0], &positions[1], sizeof *positions);
        coverage->wide += positions[0].wide;
        coverage->stacked += set_size(positions[0].covered) > 2;
    }
}

TEST(both_generators_agree_with_the_rules) {
    Coverage coverage = {0};
    for (int number = 0; number < (SANITIZED ? 12 : 150); number++)
        check_random_game(number, &coverage);
    print_message("%s: %d wide positions, %d with three pieces covered\n", hive_generator()->name,
                  coverage.wide, coverage.stacked);
    assert_true(coverage.wide > 100 && coverage.stacked > 100);
}

RUN(CASE(perft_counts), CASE(perft_counts_of_the_portable_twin),
    CASE(both_generators_agree_with_the_rules))

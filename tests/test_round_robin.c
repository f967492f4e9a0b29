/* Matches with more players than seats, and their ratings. */
#include "arena/ratings.h"
#include "support/matches.h"

#include <jansson.h>
#include <math.h>

enum { FIELD = 5, SETS_MAX = 500, TRIALS = 200 };

TEST(a_cycle_has_every_choice_of_players_once) {
    for (int seats = 1; seats <= SEATS_MAX; seats++) {
        bool seen[1 << 7] = {0};
        int count = lineup_count(7, seats);
        for (int set = 0; set < count; set++) {
            Set players = 0;
            for (int place = 0; place < seats; place++)
                players |= set_of(lineup_of_game(7, seats, (count + set) * seats).players[place]);
            seen[players] = true;
        }
        for (Set players = 0; players < COUNT_OF(seen); players++)
            assert_int_equal(seen[players], set_size(players) == seats);
    }
}

typedef struct {
    int seats, cycles;
    double gap;   /* in Elo, from each player to the next */
    bool coupled; /* a set's games all go one way */
} Simulation;

static int draw_winner(const Simulation *simulation, Lineup lineup, Random *random) {
    double sums[SEATS_MAX + 1] = {0};
    for (int place = 0; place < simulation->seats; place++)
        sums[place + 1] = sums[place] + pow(10, lineup.players[place] * simulation->gap / 400);
    double pick = sums[simulation->seats] * random_below(random, 1 << 24) / (1 << 24);
    int winner = 0;
    while (pick >= sums[winner + 1])
        winner++;
    return winner;
}

static void simulate(const Simulation *simulation, Random *random, Estimate ratings[]) {
    static RatedSet sets[SETS_MAX];
    int seats = simulation->seats;
    int count = simulation->cycles * lineup_count(FIELD, seats);
    for (int i = 0; i < count; i++) {
        sets[i] = (RatedSet){lineup_of_game(FIELD, seats, i * seats), seats, {0}};
        for (int game = 0, winner = 0; game < seats; game++) {
            if (!game || !simulation->coupled)
                winner = draw_winner(simulation, sets[i].lineup, random);
            sets[i].points[winner]++;
        }
    }
    estimate_ratings(&(RatedMatch){FIELD, seats, sets, count}, ratings);
}

TEST(the_intervals_cover_the_true_ratings_95_times_in_100) {
    static const Simulation simulations[] = {
        {2, 50, 100, false}, {2, 50, 100, true}, {4, 40, 50, false},  {3, 20, 100, true},
        {2, 2, 100, false},  {2, 2, 100, true},  {2, 13, 400, false}, {2, 13, 700, false}};
    Random random = random_stream(1, 0);
    for (const Simulation *each = simulations; each < simulations + COUNT_OF(simulations); each++) {
        int covered = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Estimate ratings[PLAYERS_MAX];
            simulate(each, &random, ratings);
            for (int player = 0; player < FIELD; player++) {
                double truth = (player - (FIELD - 1) / 2.0) * each->gap;
                covered += ratings[player].low <= truth && truth <= ratings[player].high;
            }
        }
        double coverage = (double)covered / (TRIALS * FIELD);
        printf("%d seats, %d cycles, %g apart: %.3f\n", each->seats, each->cycles, each->gap,
               coverage);
        assert_true(coverage > 0.92);
        /* With enough games, they are no wider than they need be. */
        assert_true(each->cycles < 20 || coverage < 0.975);
    }
}

#define FIELD_OF_THREE \
    "radioactive-bees", "random", "greedy", "name=keen", "random", "--seats=2", "--set=side=3"

static int figure_of(const json_t *line, size_t player, const char *key) {
    const json_t *figure =
        json_object_get(json_array_get(json_object_get(line, "players"), player), key);
    require(json_is_integer(figure));
    return (int)json_integer_value(figure);
}

TEST(all_meet_equally_and_the_best_is_rated_highest) {
    enter_scratch_folder();
    Outcome match = MATCH(FIELD_OF_THREE, "--json");
    assert_complaint(match, 0, "\n 1 keen ");
    assert_true(match_figure(match, "games") == 100 && match_figure(match, "total_games") == 150);
    json_t *line = json_loads(match.out, 0, NULL);
    int sum = 0;
    for (size_t player = 0; player < 3; player++) {
        assert_int_equal(figure_of(line, player, "games"), 100);
        sum += figure_of(line, player, "rating");
    }
    assert_true(abs(sum) <= 1 && figure_of(line, 1, "rating_low") > 0);
    json_decref(line);
}

TEST(it_resumes_and_shards_as_any_match_does) {
    enter_scratch_folder();
    Text whole =
        output_of(MATCH(FIELD_OF_THREE, "--games=17", "--jobs=2", "--save=all.pgn", "--json"));
    assert_complaint(MATCH(FIELD_OF_THREE, "--games=5", "--save=part.pgn"), 0, "cut short");
    Outcome resumed = MATCH(FIELD_OF_THREE, "--games=17", "--save=part.pgn", "--json");
    assert_complaint(resumed, 0, "Resuming after 5 games");
    assert_string_equal(resumed.out, whole.chars);
    assert_same_games("all.pgn", "part.pgn", 17);
    assert_complaint(MATCH(FIELD_OF_THREE, "random", "--games=17", "--save=all.pgn"), 1, "Player4");

    assert_int_equal(MATCH(FIELD_OF_THREE, "--games=17", "--shard=1/3", "--save=1.pgn").status, 0);
    assert_int_equal(MATCH(FIELD_OF_THREE, "--games=17", "--shard=2/3", "--save=2.pgn").status, 0);
    assert_int_equal(MATCH(FIELD_OF_THREE, "--games=17", "--shard=3/3", "--save=3.pgn").status, 0);
    assert_complaint(MATCH("--merge", "2.pgn"), 1, "shard 3/3 is missing");
    assert_string_equal(MATCH("--merge", "2.pgn", "3.pgn", "1.pgn", "--json").out, whole.chars);
    assert_complaint(MATCH("--merge", "all.pgn", "--sprt=0,20"), 1, "round robin");
    text_destroy(&whole);
}

TEST(the_seats_are_as_many_as_the_game_has) {
    enter_scratch_folder();
    assert_complaint(MATCH("hive", "random", "random", "random", "--games=6", "--ply-limit=9"), 0,
                     "at 2 seats, in cycles of 6 games.");
    assert_complaint(MATCH("hive", "random", "random", "random", "--seats=3"), 2, "2 seats");
    assert_complaint(MATCH("triominos", "random", "random", "--seats=3"), 2, "--seats 3");
    assert_complaint(MATCH(FIELD_OF_THREE, "--sprt=0,20"), 2, "round robin");
}

TEST(a_match_that_release_1_0_0_saved_still_adds_up) {
    enter_scratch_folder();
    const char *path = DATA "match-1.0.0.pgn";
    Outcome merged = MATCH("--merge", path, "--json");
    assert_complaint(merged, 1, "shard 2/2 is missing");
    assert_contains(merged.out, "{\"games\":2,\"wins\":1,\"draws\":0,\"losses\":1,\"score\":0.5,");
    assert_contains(merged.out, "[{\"name\":\"one\",\"score\":0.5,\"points\":48,");
}

RUN(CASE(a_match_that_release_1_0_0_saved_still_adds_up),
    CASE(a_cycle_has_every_choice_of_players_once),
    CASE(the_intervals_cover_the_true_ratings_95_times_in_100),
    CASE(all_meet_equally_and_the_best_is_rated_highest),
    CASE(it_resumes_and_shards_as_any_match_does), CASE(the_seats_are_as_many_as_the_game_has))

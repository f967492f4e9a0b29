/* Glicko-2, and the pairing of seeks. */
#include "community/lobby/pairing.h"
#include "community/ratings/glicko.h"
#include "support/test.h"

#include <math.h>

static const int64_t ONE_DAY = 86400000;

static void assert_near(double found, double wanted, double tolerance) {
    if (!(fabs(found - wanted) <= tolerance))
        fail_with("%f is not %f", found, wanted);
}

TEST(glickmans_example) {
    const Encounter games[] = {{{1400, 30, 0}, 1}, {{1550, 100, 0}, 0}, {{1700, 300, 0}, 0}};
    Rating after = glicko_update((Rating){1500, 200, 0.06}, games, 3, 0.5);
    assert_near(after.value, 1464.06, 0.02);
    assert_near(after.deviation, 151.52, 0.02);
    assert_near(after.volatility, 0.05999, 0.00001);
}

TEST(a_first_game_between_newcomers) {
    Rating after[2];
    rate_game((Rating[]){FIRST_RATING, FIRST_RATING}, (int[]){2, 1}, 2, after);
    assert_near(after[1].value, 1741.6, 0.05);
    assert_near(after[0].value, 1258.4, 0.05);
    assert_near(after[0].deviation, 396.8, 0.05);
    rate_game((Rating[]){FIRST_RATING, FIRST_RATING}, (int[]){1, 1}, 2, after);
    assert_near(after[0].value, 1500, 0);
}

TEST(a_game_of_four_is_one_period_against_each_of_the_others) {
    const Rating before[] = {{1500, 200, 0.06}, {1400, 60, 0.09}, {1550, 100, 0.09}, FIRST_RATING};
    const Encounter games[] = {{before[1], 1}, {before[2], 0}, {before[3], 0.5}};
    Rating after[4];
    rate_game(before, (int[]){2, 4, 1, 2}, 4, after);
    assert_near(after[0].value, glicko_update(before[0], games, 3, 0.75).value, 1e-9);
    assert_true(after[1].value < before[1].value && after[2].value > before[2].value);
}

TEST(a_deviation_keeps_within_its_bounds_and_an_upset_is_finite) {
    Rating after[2];
    rate_game((Rating[]){{1500, 45, 0.01}, {1500, 45, 0.01}}, (int[]){1, 2}, 2, after);
    assert_near(after[0].deviation, 45, 0);
    rate_game((Rating[]){{100, 500, 0.09}, {4000, 45, 0.09}}, (int[]){1, 2}, 2, after);
    assert_near(after[0].deviation, 500, 0);
    assert_true(after[0].value > 100 && after[0].value < 4000 && after[1].value < 4000);
}

TEST(rest_makes_a_rating_provisional_again) {
    Rating firm = {1700, 60, 0.09};
    assert_near(rating_after_rest(firm, 100 * ONE_DAY).deviation, 94.02, 0.01);
    assert_near(rating_after_rest(firm, -ONE_DAY).deviation, 60, 0);
    assert_near(rating_after_rest(firm, 36500 * ONE_DAY).deviation, 500, 0);
    assert_true(rating_after_rest(firm, rating_firm_for(firm) - 1000).deviation < 110);
    assert_true(rating_after_rest(firm, rating_firm_for(firm)).deviation >= 110);
    assert_int_equal(rating_firm_for((Rating){1700, 110, 0.09}), 0);
}

enum { CLUB = 12, STEP = 150, SEASON = 2400 };

/* With Gumbel noise, the better of any two wins as often as Elo's formula says. */
static double performance(int player, Random *random) {
    double uniform = (random_below(random, 1 << 30) + 0.5) / (1 << 30);
    return player * STEP - 400 / log(10) * log(-log(uniform));
}

static void play_one(Rating ratings[CLUB], int seats, Random *random) {
    int players[SEATS_MAX];
    double shown[SEATS_MAX];
    int ranks[SEATS_MAX] = {0};
    Rating before[SEATS_MAX];
    Rating after[SEATS_MAX];
    Set taken = 0;
    for (int seat = 0; seat < seats; seat++) {
        do
            players[seat] = random_below(random, CLUB);
        while (set_has(taken, players[seat]));
        taken |= set_of(players[seat]);
        shown[seat] = performance(players[seat], random);
        before[seat] = rating_after_rest(ratings[players[seat]], ONE_DAY / 4);
    }
    for (int seat = 0; seat < seats; seat++)
        for (int other = 0; other < seats; other++)
            ranks[seat] += shown[other] >= shown[seat];
    rate_game(before, ranks, seats, after);
    for (int seat = 0; seat < seats; seat++)
        ratings[players[seat]] = after[seat];
}

/* A rating wanders by about half of the step between these players, so on the last day neighbours
 * may be swapped. Over the second half of the season, none may be. */
TEST(a_season_finds_the_true_order) {
    for (int seed = 0; seed < 9; seed++) {
        Random random = random_stream(1, (uint64_t)seed);
        Rating ratings[CLUB];
        double sums[CLUB] = {0};
        for (int player = 0; player < CLUB; player++)
            ratings[player] = FIRST_RATING;
        for (int game = 0; game < SEASON; game++) {
            play_one(ratings, 2 + seed % 3, &random);
            for (int player = 0; player < CLUB && game >= SEASON / 2; player++)
                sums[player] += ratings[player].value;
        }
        for (int player = 1; player < CLUB; player++) {
            assert_true(sums[player] > sums[player - 1]);
            assert_true(player < 2 || ratings[player].value > ratings[player - 2].value);
        }
        assert_true(rating_firm_for(ratings[CLUB / 2]) > 0);
    }
}

TEST(the_longest_wait_gets_the_nearest_rating_of_its_pool) {
    Seeker seekers[] = {
        {1, 1500, 60, 900, 0}, {1, 1600, 60, 800, 0}, {2, 1500, 60, 0, 0}, {1, 1480, 60, 0, 0}};
    pair_seekers(seekers, 4, NULL, NULL);
    assert_int_equal(seekers[0].partner, 3);
    assert_int_equal(seekers[1].partner, UNPAIRED);
    assert_int_equal(seekers[2].partner, UNPAIRED);
}

TEST(a_gap_is_bridged_once_both_have_waited) {
    Seeker seekers[] = {{1, 2000, 60, 60000, 0}, {1, 1470, 60, 9999, 0}};
    pair_seekers(seekers, 2, NULL, NULL);
    assert_int_equal(seekers[0].partner, UNPAIRED);
    seekers[1].waited++;
    pair_seekers(seekers, 2, NULL, NULL);
    assert_int_equal(seekers[0].partner, 1);
}

static bool same_remainder(int one, int other, const void *divisor) {
    return one % *(const int *)divisor == other % *(const int *)divisor;
}

static bool may_meet(const Seeker *seekers, int one, int other, int divisor) {
    int gap = abs(seekers[one].rating - seekers[other].rating);
    return seekers[one].pool == seekers[other].pool && !same_remainder(one, other, &divisor) &&
           gap <= seeker_reach(&seekers[one]) && gap <= seeker_reach(&seekers[other]);
}

TEST(pairs_are_mutual_and_allowed_and_none_is_left_to_make) {
    Random random = random_stream(2, 0);
    for (int round = 0; round < 300; round++) {
        Seeker seekers[60];
        int count = random_below(&random, 61);
        int divisor = 2 + random_below(&random, 9);
        for (int i = 0; i < count; i++)
            seekers[i] = (Seeker){random_next(&random) % 3, 800 + random_below(&random, 1600),
                                  45 + random_below(&random, 456), (count - i) * 100, 0};
        pair_seekers(seekers, count, same_remainder, &divisor);
        for (int i = 0; i < count; i++) {
            int partner = seekers[i].partner;
            if (partner != UNPAIRED)
                require(seekers[partner].partner == i && may_meet(seekers, i, partner, divisor));
            for (int other = 0; other < i && partner == UNPAIRED; other++)
                require(seekers[other].partner != UNPAIRED ||
                        !may_meet(seekers, i, other, divisor));
        }
    }
}

RUN(CASE(glickmans_example), CASE(a_first_game_between_newcomers),
    CASE(a_game_of_four_is_one_period_against_each_of_the_others),
    CASE(a_deviation_keeps_within_its_bounds_and_an_upset_is_finite),
    CASE(rest_makes_a_rating_provisional_again), CASE(a_season_finds_the_true_order),
    CASE(the_longest_wait_gets_the_nearest_rating_of_its_pool),
    CASE(a_gap_is_bridged_once_both_have_waited),
    CASE(pairs_are_mutual_and_allowed_and_none_is_left_to_make))

#include "support/test.h"

#include "arena/statistics.h"

#include <math.h>

static void assert_near(double value, double wanted, double reach) {
    if (!(fabs(value - wanted) <= reach))
        fail_with("%g is not within %g of %g", value, reach, wanted);
}

/* Pairs that were lost, split and won. */
static Sample pairs(int lost, int split, int won) {
    Sample sample = {0};
    for (int i = 0; i < lost + split + won; i++)
        sample_add(&sample, 2, (i >= lost) + (i >= lost + split));
    return sample;
}

static double chance(Random *random) {
    return (double)(random_next(random) >> 11) / 0x1p53;
}

/* Three deals in five decide both games for the seat, whoever sits there. The rest go by skill. */
static void add_lucky_pair(Sample *sample, double score, Random *random) {
    double skill = 0.5 + (score - 0.5) / 0.4;
    int wins = 0;
    for (int game = 0; game < 2; game++)
        wins += chance(random) < skill;
    sample_add(sample, 2, chance(random) < 0.6 ? 1 : wins);
}

TEST(elo_follows_the_logistic_curve) {
    assert_near(elo_of_score(0.764, 2), 204, 0.5);
    assert_near(elo_of_score(0.25, 4), 0, 1e-9);
    assert_near(elo_of_score(10.0 / 12, 3), 400, 1e-9);
    assert_near(score_of_elo(400, 3), 10.0 / 12, 1e-9);
    assert_near(elo_of_score(1, 2), ELO_MAX, 0);
    assert_near(elo_of_score(0, 4), -ELO_MAX, 0);
}

TEST(the_interval_counts_pairs_and_not_games) {
    Sample together = pairs(500, 0, 500);
    Sample apart = pairs(250, 500, 250);
    Sample cancelled = pairs(0, 1000, 0);
    assert_near(estimate_score(&together).high, 0.5 + 1.96 * sqrt(0.25 / 1000), 1e-4);
    assert_near(estimate_score(&apart).high, 0.5 + 1.96 * sqrt(0.25 / 2000), 1e-4);
    assert_in_range(lround(1e4 * estimate_score(&cancelled).high), 5005, 5020);
}

TEST(a_clean_sweep_still_has_an_interval) {
    Sample won = pairs(0, 0, 10);
    Sample lost = pairs(10, 0, 0);
    assert_near(estimate_score(&won).low, 0.7225, 1e-4);
    assert_near(estimate_score(&won).high, 1, 1e-9);
    assert_near(estimate_score(&lost).high, 1 - 0.7225, 1e-4);
}

TEST(mean_points_take_students_interval) {
    Sample sample = {0};
    for (int points = 1; points <= 11; points++)
        sample_add(&sample, 2, 2 * points);
    assert_near(estimate_mean(&sample).mean, 6, 1e-9);
    assert_near(estimate_mean(&sample).high, 6 + 2.228, 0.002);
}

TEST(the_interval_holds_the_truth_nineteen_times_in_twenty) {
    enum { MATCHES = 4000 };
    Random random = {1};
    for (int sets = 20; sets <= 500; sets *= 5) {
        int held = 0;
        for (int match = 0; match < MATCHES; match++) {
            Sample sample = {0};
            while (sample.sets < sets)
                add_lucky_pair(&sample, 0.6, &random);
            Estimate score = estimate_score(&sample);
            held += score.low <= 0.6 && 0.6 <= score.high;
        }
        assert_in_range(held, MATCHES * 94 / 100, MATCHES * (sets < 500 ? 99 : 96) / 100);
    }
}

TEST(the_sequential_test_errs_as_often_as_it_says) {
    enum { MATCHES = 2000 };
    const Sprt test = {0, 30, 0.05, 0.1};
    Random random = {2};
    for (SprtVerdict truth = SPRT_H0; truth <= SPRT_H1; truth++) {
        double score = score_of_elo(truth == SPRT_H0 ? test.elo0 : test.elo1, 2);
        int wrong = 0;
        for (int match = 0; match < MATCHES; match++) {
            Sample sample = {0};
            while (!sprt_state(&test, &sample, 2).verdict)
                add_lucky_pair(&sample, score, &random);
            wrong += sprt_state(&test, &sample, 2).verdict != truth;
        }
        double allowed = truth == SPRT_H0 ? test.alpha : test.beta;
        assert_near((double)wrong / MATCHES, 0.8 * allowed, 0.3 * allowed);
    }
}

RUN(CASE(elo_follows_the_logistic_curve), CASE(the_interval_counts_pairs_and_not_games),
    CASE(a_clean_sweep_still_has_an_interval), CASE(mean_points_take_students_interval),
    CASE(the_interval_holds_the_truth_nineteen_times_in_twenty),
    CASE(the_sequential_test_errs_as_often_as_it_says))

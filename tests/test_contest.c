/* What the bots of games with hidden tiles share: the contest, skill, and the perceptron. */
#include "support/test.h"

#include "bots/evaluation/shortlist.h"
#include "bots/perceptron/perceptron.h"
#include "bots/skill.h"

#include <math.h>

/* A made-up game. A playout is an entrant's true worth, the deal's luck, and a little of its own.
 */
typedef struct {
    int truths[CONTEST_MAX];
    int budget;
    Random random;
    int luck;
    int played[CONTEST_MAX];
} Toy;

static void deal(void *context) {
    Toy *toy = context;
    toy->luck = random_below(&toy->random, 100000);
}

static int play_out(void *context, int entrant) {
    Toy *toy = context;
    toy->budget--;
    toy->played[entrant]++;
    return toy->truths[entrant] + toy->luck + random_below(&toy->random, 400);
}

static bool is_spent(void *context) {
    return ((Toy *)context)->budget <= 0;
}

static Playouts playouts_of(Toy *toy) {
    return (Playouts){deal, play_out, is_spent, toy};
}

static const Shortlist three = {.count = 3,
                                .at = {{70, .worth = 30}, {80, .worth = 20}, {90, .worth = 0}}};

TEST(a_race_overturns_first_sight_and_wastes_little_on_a_poor_move) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Toy toy = {{0, -600, 80}, 3000, .random = {seed}};
        Playouts playouts = playouts_of(&toy);
        assert_int_equal(shortlist_race(&three, 16, 400, &playouts), 90);
        require(toy.budget > 0 && toy.played[1] <= 8 && toy.played[2] > 2 * toy.played[1]);
    }
}

TEST(with_no_whole_deal_first_sight_stands) {
    for (int budget = 0; budget < 3; budget++) {
        Toy toy = {{0, 9000, 9000}, .budget = budget};
        Playouts playouts = playouts_of(&toy);
        assert_int_equal(shortlist_race(&three, 16, 400, &playouts), 70);
    }
}

TEST(a_deal_that_is_cut_off_goes_on_where_it_stopped) {
    Toy toys[2] = {{{5, 6, 7}, .budget = 30}, {{5, 6, 7}, .budget = 0}};
    Contest contests[2] = {{.running = 7}, {.running = 7}};
    Playouts whole = playouts_of(&toys[0]), sliced = playouts_of(&toys[1]);
    while (contest_play_deal(&contests[0], &whole))
        continue;
    for (int i = 0; i < 30; i++) {
        toys[1].budget = 1;
        assert_int_equal(contest_play_deal(&contests[1], &sliced), i % 3 == 2);
    }
    assert_int_equal(contests[1].deals, 10);
    for (int i = 0; i < 3; i++)
        assert_int_equal(contest_worth(&contests[0], i), contest_worth(&contests[1], i));
}

TEST(a_shortlist_keeps_the_best_and_few_of_a_kin) {
    const Entrant offers[] = {{0, 10, 1}, {1, 50, 1}, {2, 40, 1}, {3, 5, 2},
                              {4, 20, 3}, {5, 45, 1}, {6, 30, 4}, {7, 1, 5}};
    const int kept[] = {1, 5, 6, 4};
    Shortlist list = {4, .twins = 2};
    for (int i = 0; i < COUNT_OF(offers); i++)
        shortlist_offer(&list, offers[i]);
    assert_int_equal(list.count, 4);
    for (int i = 0; i < list.count; i++)
        assert_int_equal(list.at[i].index, kept[i]);
    shortlist_trim(&list, 20);
    assert_int_equal(list.count, 3);
}

TEST(traits_and_nodes_change_smoothly_with_skill) {
    const SkillScale scale = {0, 50, 50, 10, 110, 0};
    const int expected[][2] = {{0, 0}, {50, 25}, {100, 50}, {275, 20}, {400, 110}, {500, 0}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(skill_trait(scale, expected[i][0]), expected[i][1]);
    assert_int_equal(skill_nodes(349, 350, 600, 8), 0);
    assert_int_equal(skill_nodes(350, 350, 600, 8), 600);
    assert_int_equal(skill_nodes(TOP_SKILL, 350, 600, 8), 600 << 8);
    for (int skill = 350; skill < TOP_SKILL; skill++) {
        uint64_t nodes = skill_nodes(skill, 350, 600, 8);
        assert_in_range(skill_nodes(skill + 1, 350, 600, 8), nodes + 1, nodes * 106 / 100);
    }
}

TEST(whims_choose_a_worse_move_as_seldom_as_its_worth_says) {
    enum { TRIES = 20000, TEMPERATURE = 1000 };
    Random random = {1};
    for (int gap = 0; gap <= 4; gap++) {
        int worse = 0;
        for (int i = 0; i < TRIES; i++) {
            int whim = skill_whim(TEMPERATURE, &random);
            worse += whim - gap * TEMPERATURE > skill_whim(TEMPERATURE, &random);
        }
        require(fabs((double)worse / TRIES - 1 / (1 + exp(gap))) < 0.02);
    }
    assert_int_equal(skill_whim(0, &random), 0);
}

static const int16_t *plain_layer(const int16_t *weights, const int16_t *in, int inputs, int scale,
                                  int16_t *out, int units) {
    for (int unit = 0; unit < units; unit++) {
        int sum = 0;
        for (int i = 0; i < inputs; i++)
            sum += in[i] * *weights++;
        out[unit] = (int16_t)clamp_int(sum / scale, 0, PERCEPTRON_SIGNAL_MAX);
    }
    return weights;
}

TEST(every_form_of_the_perceptron_gives_the_plain_sums) {
    enum { INPUTS = 144 };
    Random random = {2};
    for (int inputs = 16; inputs <= INPUTS; inputs += 16) {
        int16_t weights[PERCEPTRON_WEIGHTS(INPUTS)], in[INPUTS];
        for (int i = 0; i < COUNT_OF(weights); i++)
            weights[i] = (int16_t)(random_below(&random, 2001) - 1000);
        for (int i = 0; i < INPUTS; i++)
            in[i] = (int16_t)(random_below(&random, 1500) - 500);
        int16_t first[PERCEPTRON_FIRST], second[PERCEPTRON_SECOND];
        const int16_t *rest =
            plain_layer(weights, in, inputs, PERCEPTRON_INPUT_ONE, first, PERCEPTRON_FIRST);
        rest =
            plain_layer(rest, first, PERCEPTRON_FIRST, PERCEPTRON_ONE, second, PERCEPTRON_SECOND);
        int32_t sum = 0;
        for (int i = 0; i < PERCEPTRON_SECOND; i++)
            sum += second[i] * rest[i];
        require(sum != 0);
        assert_int_equal(perceptron_run(weights, in, inputs), sum);
        assert_int_equal(perceptron_run_portable(weights, in, inputs), sum);
    }
}

RUN(CASE(a_race_overturns_first_sight_and_wastes_little_on_a_poor_move),
    CASE(with_no_whole_deal_first_sight_stands),
    CASE(a_deal_that_is_cut_off_goes_on_where_it_stopped),
    CASE(a_shortlist_keeps_the_best_and_few_of_a_kin),
    CASE(traits_and_nodes_change_smoothly_with_skill),
    CASE(whims_choose_a_worse_move_as_seldom_as_its_worth_says),
    CASE(every_form_of_the_perceptron_gives_the_plain_sums))

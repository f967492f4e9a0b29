/* The Tri-Ominos networks learn the chance of winning from each position that a seat leaves. */
#include "bots/strategy.h"
#include "bots/triominos/judge.h"
#include "perceptron.h"
#include "self_play.h"

enum { TARGET = 400, STEPS_MAX = 1024 };
enum { CLASSIC, EUROPEAN, CROWD };

/* One move in so many is random, and one seat in so many just takes points. */
enum { EXPLORING = 50, CASUAL = 8 };

typedef struct {
    TriFeatures features;
    float chance;
} Example;

/* A position that a seat left, and the best that it could see when it chose it. */
typedef struct {
    TriFeatures features;
    float best;
    bool explored;
} Step;

typedef struct {
    bool casual;
    int count;
    Step steps[STEPS_MAX];
} Player;

typedef struct {
    Random *random;
    TriNetwork network;
    TriTiles tiles;
    TriRound round;
    bool european;
    Player players[SEATS_MAX];
} Training;

static void open_round(Training *training) {
    TriRound *round = &training->round;
    Pool pool;
    pool_fill(&pool, TRI_TILES);
    for (int i = 0; i < TRI_TILES; i++) {
        round->well[i] = (uint8_t)pool_draw(&pool, training->random);
        pool_take_from_bag(&pool, round->well[i]);
    }
    round->well_count = TRI_TILES;
    Set dealt = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        round->counts[seat] = tri_hand_size(&(Triominos){.seats = round->seats});
        round->hands[seat] = 0;
        for (int i = 0; i < round->counts[seat]; i++)
            round->hands[seat] |= set_of(round->well[--round->well_count]);
        dealt |= round->hands[seat];
    }
    int best = tri_best_opening(dealt);
    for (round->opener = 0; !set_has(round->hands[round->opener], best);)
        round->opener++;
    int tile = set_has(round->hands[round->opener], 0) ? 0 : best;
    tri_round_open(round, &training->tiles, training->european, tile, best);
}

static float chance_of(const Training *training, const TriFeatures *features) {
    return (float)tri_network_chance(training->network, features) / TRI_CERTAIN;
}

static void note(Player *player, const Step *step) {
    if (!player->casual && player->count < STEPS_MAX)
        player->steps[player->count++] = *step;
}

static TriOption most_points(const TriRound *round, const TriOptions *options, Random *random) {
    Best best = {0};
    for (int i = 0; i < options->count; i++)
        best_offer(&best, (Move)i, tri_round_points(round, options->at[i]), random);
    return options->at[best.move];
}

static TriOption choose(Training *training) {
    TriRound *round = &training->round;
    Player *player = &training->players[round->on_turn];
    TriOptions options;
    tri_round_list(round, &options);
    if (player->casual || (options.count == 1 && options.at[0].action == TRI_DRAW))
        return most_points(round, &options, training->random);
    TriOption option = options.count == 1
                           ? options.at[0]
                           : tri_judge_best(training->network, round, &options).option;
    if (tri_round_would_end(round, option))
        return option;
    TriOutlook outlook;
    Step step = {0};
    tri_outlook(round, &outlook);
    tri_features_after(round, &outlook, option, &step.features);
    step.best = chance_of(training, &step.features);
    TriOption other = options.at[random_below(training->random, options.count)];
    if (!random_below(training->random, EXPLORING) && !tri_round_would_end(round, other)) {
        option = other;
        step.explored = true;
        tri_features_after(round, &outlook, option, &step.features);
    }
    note(player, &step);
    return option;
}

static void note_scores(Training *training) {
    for (int seat = 0; seat < training->round.seats; seat++) {
        Step step = {0};
        tri_features_between(&training->round, seat, &step.features);
        step.best = chance_of(training, &step.features);
        note(&training->players[seat], &step);
    }
}

static void look_back(SelfPlay *self, const Player *player, float chance) {
    for (int i = player->count - 1; i >= 0; i--) {
        const Step *step = &player->steps[i];
        self_play_add(self, &(Example){step->features, chance});
        chance = step->best + (step->explored ? 0 : self->hindsight * (chance - step->best));
    }
}

/* Half of the games start with uneven scores, for more practice at the end of a game. */
static bool play(SelfPlay *self) {
    Training *training = self->memory;
    TriRound *round = &training->round;
    bool crowd = self->command == &triominos_commands[CROWD];
    int seats = crowd ? 3 + random_below(&self->random, 2) : 2;
    if (!training->random)
        tri_tiles_init(&training->tiles);
    training->random = &self->random;
    training->network = crowd ? tri_crowd(self->network) : tri_duel(self->network);
    training->european =
        crowd ? !random_below(&self->random, 3) : self->command == &triominos_commands[EUROPEAN];
    *round = (TriRound){.seats = seats, .target = TARGET};
    bool uneven = random_below(training->random, 2);
    for (int seat = 0; seat < seats; seat++) {
        round->scores[seat] = uneven ? random_below(training->random, TARGET + 50) - 50 : 0;
        training->players[seat].casual = !random_below(training->random, CASUAL);
        training->players[seat].count = 0;
    }
    while (!round->reached) {
        note_scores(training);
        open_round(training);
        while (round->winner == NO_SEAT)
            tri_round_play(round, choose(training));
    }
    Set champions = tri_round_champions(round);
    for (int seat = 0; seat < seats; seat++)
        look_back(self, &training->players[seat],
                  (float)set_has(champions, seat) / (float)set_size(champions));
    return true;
}

static float miss(float log_odds, float chance) {
    return 1 / (1 + exp2f(fminf(-log_odds, 64))) - chance;
}

/* The loss is the cross-entropy, in bits. */
static inline float study(Learner *learner, const Example *example, int inputs) {
    float target = example->chance;
    float chance = target + perceptron_study(learner, example->features.at, inputs, miss, target);
    return -target * log2f(fmaxf(chance, 1e-6F)) - (1 - target) * log2f(fmaxf(1 - chance, 1e-6F));
}

static float study_duel(Learner *learner, const void *example) {
    return study(learner, example, TRI_DUEL_FEATURES);
}

static float study_crowd(Learner *learner, const void *example) {
    return study(learner, example, TRI_FEATURES);
}

static const Course duel = {sizeof(Training), sizeof(Example), 0.2F, 1, play, study_duel};
static const Course crowd = {sizeof(Training), sizeof(Example), 0.2F, 1, play, study_crowd};

static const Design designs[] = {
    {"triominos-classic", sizeof(TriDuelNetwork), PERCEPTRON_WEIGHT_MAX, 0.005F},
    {"triominos-european", sizeof(TriDuelNetwork), PERCEPTRON_WEIGHT_MAX, 0.005F},
    {"triominos-crowd", sizeof(TriCrowdNetwork), PERCEPTRON_WEIGHT_MAX, 0.005F},
};

const Command triominos_commands[] = {
    {"triominos", "classic", &designs[CLASSIC], self_play_run, .course = &duel,
     .defaults = {.games = 450000, .rate = 0.003, .hindsight = 0.5}},
    {"triominos", "european", &designs[EUROPEAN], self_play_run, .course = &duel,
     .defaults = {.games = 120000, .rate = 0.003, .hindsight = 0.5}},
    {"triominos", "crowd", &designs[CROWD], self_play_run, .course = &crowd,
     .defaults = {.games = 120000, .rate = 0.003, .hindsight = 0.5}},
    {0},
};

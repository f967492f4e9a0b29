/* Fits one of the Tri-Ominos networks by temporal differences over games against itself, and prints
 * it as C. */
#include "bots/triominos/judge.h"
#include "core/scan.h"
#include "learner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TARGET = 400, STEPS_MAX = 1024, RECENT = 1 << 16, BATCH = 256, NEW_PER_BATCH = 192 };

/* One move in so many is random, and one seat in so many just takes points. */
enum { EXPLORING = 50, CASUAL = 8 };

/* How much of a position's target comes from beyond the seat's next move. */
static const float foresight = 0.5F;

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
    Random random;
    TriTiles tiles;
    TriRound round;
    bool european;
    Player players[SEATS_MAX];
    Learner learner;
    long examples, batches;
    Example recent[RECENT];
} Training;

static void open_round(Training *training) {
    TriRound *round = &training->round;
    Pool pool;
    pool_fill(&pool, TRI_TILES);
    for (int i = 0; i < TRI_TILES; i++) {
        round->well[i] = (uint8_t)pool_draw(&pool, &training->random);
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
    return (float)tri_network_chance(learner_network(&training->learner), features) / TRI_CERTAIN;
}

static void note(Player *player, const Step *step) {
    if (!player->casual && player->count < STEPS_MAX)
        player->steps[player->count++] = *step;
}

static TriOption choose(Training *training) {
    TriRound *round = &training->round;
    Player *player = &training->players[round->on_turn];
    TriOptions options;
    tri_round_list(round, &options);
    if (player->casual || (options.count == 1 && options.at[0].action == TRI_DRAW))
        return tri_most_points(round, &options, &training->random);
    TriOption option = tri_judge_best(learner_network(&training->learner), round, &options).option;
    if (tri_round_would_end(round, option))
        return option;
    TriOutlook outlook;
    Step step = {0};
    tri_outlook(round, &outlook);
    tri_features_after(round, &outlook, option, &step.features);
    step.best = chance_of(training, &step.features);
    TriOption other = options.at[random_below(&training->random, options.count)];
    if (!random_below(&training->random, EXPLORING) && !tri_round_would_end(round, other)) {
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

static void look_back(Training *training, const Player *player, float chance) {
    for (int i = player->count - 1; i >= 0; i--) {
        const Step *step = &player->steps[i];
        training->recent[training->examples++ % RECENT] = (Example){step->features, chance};
        chance = step->best + (step->explored ? 0 : foresight * (chance - step->best));
    }
}

/* Half of the games start with uneven scores, for more practice at the end of a game. */
static void play_game(Training *training, int seats) {
    TriRound *round = &training->round;
    *round = (TriRound){.seats = seats, .target = TARGET};
    bool uneven = random_below(&training->random, 2);
    for (int seat = 0; seat < seats; seat++) {
        round->scores[seat] = uneven ? random_below(&training->random, TARGET + 50) - 50 : 0;
        training->players[seat].casual = !random_below(&training->random, CASUAL);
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
        look_back(training, &training->players[seat],
                  (float)set_has(champions, seat) / (float)set_size(champions));
}

static void study(Training *training, float rate) {
    int held = training->examples < RECENT ? (int)training->examples : RECENT;
    for (; training->batches * NEW_PER_BATCH < training->examples; training->batches++) {
        for (int i = 0; i < BATCH; i++)
            learner_study(&training->learner,
                          &training->recent[random_below(&training->random, held)]);
        learner_step(&training->learner, rate);
    }
}

static void print_weights(const Learner *learner, const char *name, int games) {
    enum { WIDTH = 100 - 7 };
    printf("/* Written by `tools/train-triominos.sh %s %d`. */\n"
           "#include \"bots/triominos/network.h\"\n\n"
           "/* clang-format off */\nconst int16_t tri_%s_weights[] = {",
           name, games, name);
    for (int i = 0, column = WIDTH; i < TRI_WEIGHT_COUNT(learner->inputs); i++) {
        if (column >= WIDTH)
            column = printf("\n   ");
        column += printf(" %d,", learner->rounded[i]);
    }
    printf("\n};\n/* clang-format on */\n");
}

int main(int count, char **arguments) {
    const char *name = count == 3 ? arguments[1] : "";
    bool crowd = is_word(name, "crowd");
    int games;
    if (!(crowd || is_word(name, "classic") || is_word(name, "european")) ||
        !is_int(arguments[2], 1, 100000000, &games)) {
        fputs("usage: train-triominos.sh classic|european|crowd GAMES\n", stderr);
        return 2;
    }
    Training *training = calloc(1, sizeof *training);
    if (!training) {
        fputs("train-triominos: out of memory\n", stderr);
        return 1;
    }
    tri_tiles_init(&training->tiles);
    learner_start(&training->learner, crowd ? TRI_FEATURES : TRI_DUEL_FEATURES, &training->random);
    for (int game = 0; game < games; game++) {
        training->european = crowd ? game % 3 == 0 : is_word(name, "european");
        play_game(training, crowd ? 3 + game % 2 : 2);
        float left = 1 - (float)game / (float)games;
        study(training, 0.004F * left * left + 0.00002F);
    }
    print_weights(&training->learner, name, games);
    free(training);
    return 0;
}

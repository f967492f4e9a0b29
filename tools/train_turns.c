/* Teaches One Big Honeycomb's network by self-play, with TD(lambda) and Adam, and prints it as C.
 *
 *     cmake --build build --target train_turns
 *     build/train_turns two 150000 > src/bots/honeycombs/turns/weights_two.c
 *     build/train_turns more 100000 > src/bots/honeycombs/turns/weights_more.c
 *
 * and then run clang-format on both. */
#include "bots/honeycombs/turns/judge.h"
#include "core/scan.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    BATCH = 4, /* games for each step of the weights */
    REPORTS = 10,
    STEPS_MAX = 8 * HONEY_TILES,
    INPUTS = TURNS_UNITS * TURNS_FEATURES,
    WEIGHTS = INPUTS + TURNS_UNITS,
    /* One in so many: seats that play greedily, as many people do; and whims out of turn, without
     * which it would never learn what the other choice is worth. */
    GREEDY_ODDS = 6,
    WHIM_ODDS = 24,
};

static const float lambda = 0.6F;
static const float first_rate = 0.004F;
static const float weight_max = 12;

typedef struct {
    TurnsFeatures features;
    float lead; /* over the mean of the others, once the move was made */
} Step;

typedef struct {
    float weights[WEIGHTS], slopes[WEIGHTS], means[WEIGHTS], squares[WEIGHTS];
    TurnsNetwork network;
    Board board;
    TurnsJudge judge;
    Random random;
    TileSet tiles;
    int counts[SEATS_MAX];
    Step steps[SEATS_MAX][STEPS_MAX];
    double greedy_lead;
    int greedy_games;
} Trainer;

static float mean_lead(const TurnsPosition *position, int seat) {
    int total = 0;
    for (int other = 0; other < position->seats; other++)
        total += position->scores[seat] - position->scores[other];
    return (float)total / (float)(position->seats - 1);
}

/* Moves the slopes towards a target, and returns what the network foretold. */
static float learn_step(Trainer *trainer, const TurnsFeatures *features, float target) {
    float sums[TURNS_UNITS];
    float foretold = 0;
    for (int unit = 0; unit < TURNS_UNITS; unit++) {
        int32_t sum = 0;
        for (int i = 0; i < TURNS_FEATURES; i++)
            sum += trainer->network.inputs[unit][i] * features->values[i];
        sums[unit] = (float)sum / (TURNS_ONE * TURNS_WEIGHT_ONE);
        sums[unit] *= sum > 0 ? 1 : 0;
        foretold += sums[unit] * trainer->weights[INPUTS + unit];
    }
    float error = target - foretold;
    for (int unit = 0; unit < TURNS_UNITS; unit++) {
        if (sums[unit] <= 0)
            continue;
        float share = error * trainer->weights[INPUTS + unit] / TURNS_ONE;
        trainer->slopes[INPUTS + unit] += error * sums[unit];
        for (int i = 0; i < TURNS_FEATURES; i++)
            trainer->slopes[unit * TURNS_FEATURES + i] += share * (float)features->values[i];
    }
    return foretold;
}

static void learn_game(Trainer *trainer, int seat, float final_lead) {
    float outcome = final_lead;
    for (int index = trainer->counts[seat]; index--;) {
        const Step *step = &trainer->steps[seat][index];
        float foretold = step->lead + learn_step(trainer, &step->features, outcome - step->lead);
        outcome = lambda * outcome + (1 - lambda) * foretold;
    }
}

static void round_weights(Trainer *trainer) {
    for (int i = 0; i < WEIGHTS; i++) {
        float weight = trainer->weights[i] * TURNS_WEIGHT_ONE;
        int16_t *rounded = i < INPUTS
                               ? &trainer->network.inputs[i / TURNS_FEATURES][i % TURNS_FEATURES]
                               : &trainer->network.outputs[i - INPUTS];
        *rounded = (int16_t)(weight + (weight < 0 ? -0.5F : 0.5F));
    }
}

static void step_weights(Trainer *trainer, float rate) {
    for (int i = 0; i < WEIGHTS; i++) {
        /* The small addition keeps an idle weight's means from becoming slow, subnormal floats. */
        float slope = trainer->slopes[i] + 1e-9F;
        trainer->means[i] += 0.1F * (slope - trainer->means[i]);
        trainer->squares[i] += 0.005F * (slope * slope - trainer->squares[i]);
        float weight =
            trainer->weights[i] + rate * trainer->means[i] / (sqrtf(trainer->squares[i]) + 1e-3F);
        trainer->weights[i] = fabsf(weight) < weight_max ? weight : trainer->weights[i];
        trainer->slopes[i] = 0;
    }
    round_weights(trainer);
}

static Set draw(Trainer *trainer, Pool *pool) {
    int tile = pool_draw(pool, &trainer->random);
    pool_take_from_bag(pool, tile);
    return set_of(tile);
}

static TurnsPosition deal(Trainer *trainer, int seats, Pool *pool) {
    pool_fill(pool, HONEY_TILES);
    Set first = draw(trainer, pool);
    TurnsPosition position = {.unlaid = pool->bag, .seats = seats, .may_extra = NO_SEAT};
    board_reset(&trainer->board, &trainer->tiles);
    board_lay(&trainer->board, (Lay){.tile = (uint8_t)set_first(first)});
    for (int seat = 0; seat < seats; seat++)
        for (; position.hand_counts[seat] < BOARD_HAND; position.hand_counts[seat]++)
            position.hands[seat] |= draw(trainer, pool);
    position.bag_count = pool->bag_count;
    return position;
}

static Option greedy_choice(Trainer *trainer, const TurnsPosition *position, int seat) {
    Lay *lays = trainer->judge.lays;
    Set tiles = turns_playable(position, &trainer->board, seat);
    int count = board_list_nooks(&trainer->board, tiles, lays);
    if (!count)
        count = board_list_edges(&trainer->board, tiles, lays);
    Option best = {.waits = true};
    for (int i = 0; i < count; i++) {
        int worth = lays[i].points * TURNS_POINT + random_below(&trainer->random, TURNS_POINT);
        if (worth > best.worth)
            best = (Option){lays[i], false, worth};
    }
    return best;
}

static Option own_choice(Trainer *trainer, const TurnsPosition *position, int seat) {
    Option option =
        turns_quick_choice(&trainer->judge, position, seat, random_next(&trainer->random));
    if (seat != position->on_turn && !random_below(&trainer->random, WHIM_ODDS))
        option = option.waits ? greedy_choice(trainer, position, seat) : (Option){.waits = true};
    Outlook outlook = turns_outlook(position, &trainer->board, seat);
    Step *step = &trainer->steps[seat][trainer->counts[seat]];
    step->lead = mean_lead(position, seat) + (float)option.lay.points;
    if (turns_describe(&trainer->board, &outlook, position, option, &step->features) &&
        trainer->counts[seat] < STEPS_MAX - 1)
        trainer->counts[seat]++;
    return option;
}

static void play_game(Trainer *trainer, int seats) {
    Pool pool;
    TurnsPosition position = deal(trainer, seats, &pool);
    Set greedy = 0;
    for (int seat = 0; seat < seats; seat++) {
        greedy |= random_below(&trainer->random, GREEDY_ODDS) ? 0 : set_of(seat);
        trainer->counts[seat] = 0;
    }
    while (!turns_is_over(&position)) {
        int seat = turns_next_to_ask(&position, &trainer->board);
        Option option =
            (set_has(greedy, seat) ? greedy_choice : own_choice)(trainer, &position, seat);
        if (option.waits)
            turns_wait(&position, seat);
        else if (turns_play(&position, &trainer->board, seat, option.lay))
            position.hands[seat] |= draw(trainer, &pool);
    }
    for (int seat = 0; seat < seats; seat++)
        learn_game(trainer, seat, mean_lead(&position, seat));
    if (set_size(greedy) == 1) {
        trainer->greedy_lead += mean_lead(&position, set_first(greedy));
        trainer->greedy_games++;
    }
}

static void train(Trainer *trainer, bool two, int games) {
    for (int i = 0; i < WEIGHTS; i++) {
        trainer->weights[i] = (float)(random_below(&trainer->random, 2001) - 1000) / 1000;
        trainer->weights[i] *= i < INPUTS ? 0.2F : 0.5F;
        trainer->squares[i] = 100;
    }
    round_weights(trainer);
    for (int game = 1; game <= games; game++) {
        play_game(trainer, two ? 2 : 3 + game % 2);
        float left = 1 - (float)game / (float)games;
        if (game % BATCH == 0)
            step_weights(trainer, first_rate * (left * left + 0.01F));
        if (game % (games / REPORTS) == 0) {
            fprintf(stderr, "%d games: a greedy seat trails by %.2f\n", game,
                    -trainer->greedy_lead / max_int(trainer->greedy_games, 1));
            trainer->greedy_lead = trainer->greedy_games = 0;
        }
    }
}

static void print_row(const int16_t *weights, int count) {
    for (int i = 0; i < count; i++)
        printf("%s%d", i ? ", " : "{", weights[i]);
    printf("},\n");
}

static void print_network(const TurnsNetwork *network, const char *name, int games) {
    printf("/* Written by tools/train_turns.c, after %d games. */\n"
           "#include \"bots/honeycombs/turns/judge.h\"\n\n"
           "const TurnsNetwork turns_network_for_%s = {\n{\n",
           games, name);
    for (int unit = 0; unit < TURNS_UNITS; unit++)
        print_row(network->inputs[unit], TURNS_FEATURES);
    printf("},\n");
    print_row(network->outputs, TURNS_UNITS);
    printf("};\n");
}

int main(int count, char **words) {
    static Trainer trainer;
    int games;
    if (count != 3 || (strcmp(words[1], "two") != 0 && strcmp(words[1], "more") != 0) ||
        !is_int(words[2], REPORTS, 100000000, &games)) {
        fprintf(stderr, "usage: train_turns two|more GAMES, with at least %d games\n", REPORTS);
        return 2;
    }
    trainer.judge.network = &trainer.network;
    trainer.judge.board = &trainer.board;
    tile_set_parse(&trainer.tiles, honey_default_tiles, NULL);
    train(&trainer, !strcmp(words[1], "two"), games);
    print_network(&trainer.network, words[1], games);
    return 0;
}

/* One Big Honeycomb's networks learn the lead that a seat has yet to gain after each choice. */
#include "bots/honeycombs/turns/judge.h"
#include "layer.h"
#include "self_play.h"

#include <float.h>

enum {
    STEPS_MAX = 8 * HONEY_TILES,
    /* One in so many: seats that play greedily, as many people do; and whims out of turn, without
     * which it would never learn what the other choice is worth. */
    GREEDY_ODDS = 6,
    WHIM_ODDS = 24,
};

typedef struct {
    TurnsFeatures features;
    float lead; /* over the mean of the others: so far in a step, and to come in an example */
} Step;

typedef struct {
    Board board;
    TurnsJudge judge;
    Random *random;
    TileSet tiles;
    int counts[SEATS_MAX];
    Step steps[SEATS_MAX][STEPS_MAX];
} Trainer;

static float mean_lead(const TurnsPosition *position, int seat) {
    int total = 0;
    for (int other = 0; other < position->seats; other++)
        total += position->scores[seat] - position->scores[other];
    return (float)total / (float)(position->seats - 1);
}

static void look_back(SelfPlay *self, const Step *steps, int count, float outcome) {
    while (count--) {
        const Step *step = &steps[count];
        self_play_add(self, &(Step){step->features, outcome - step->lead});
        float promise = (float)turns_foretell(self->network, &step->features) / TURNS_POINT;
        outcome += (1 - self->hindsight) * (step->lead + promise - outcome);
    }
}

static Set draw(Trainer *trainer, Pool *pool) {
    int tile = pool_draw(pool, trainer->random);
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
        int worth = lays[i].points * TURNS_POINT + random_below(trainer->random, TURNS_POINT);
        if (worth > best.worth)
            best = (Option){lays[i], false, worth};
    }
    return best;
}

static Option own_choice(Trainer *trainer, const TurnsPosition *position, int seat) {
    Option option =
        turns_quick_choice(&trainer->judge, position, seat, random_next(trainer->random));
    if (seat != position->on_turn && !random_below(trainer->random, WHIM_ODDS))
        option = option.waits ? greedy_choice(trainer, position, seat) : (Option){.waits = true};
    Outlook outlook = turns_outlook(position, &trainer->board, seat);
    Step *step = &trainer->steps[seat][trainer->counts[seat]];
    step->lead = mean_lead(position, seat) + (float)option.lay.points;
    if (turns_describe(&trainer->board, &outlook, position, option, &step->features) &&
        trainer->counts[seat] < STEPS_MAX - 1)
        trainer->counts[seat]++;
    return option;
}

static bool play(SelfPlay *self) {
    Trainer *trainer = self->memory;
    int seats = self->command == turns_commands ? 2 : 3 + random_below(&self->random, 2);
    if (!trainer->random)
        tile_set_parse(&trainer->tiles, honey_default_tiles, NULL);
    trainer->random = &self->random;
    trainer->judge.network = self->network;
    trainer->judge.board = &trainer->board;
    Pool pool;
    TurnsPosition position = deal(trainer, seats, &pool);
    Set greedy = 0;
    for (int seat = 0; seat < seats; seat++) {
        greedy |= random_below(trainer->random, GREEDY_ODDS) ? 0 : set_of(seat);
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
        look_back(self, trainer->steps[seat], trainer->counts[seat], mean_lead(&position, seat));
    return true;
}

/* The loss is the square of the error in points. */
static float study(Learner *learner, const void *example) {
    enum { OUTPUTS = TURNS_UNITS * TURNS_FEATURES };
    const Layer layer = {0, TURNS_FEATURES, TURNS_UNITS, FLT_MAX};
    const Step *step = example;
    float in[TURNS_FEATURES], units[TURNS_UNITS], slopes[TURNS_UNITS] = {0};
    for (int i = 0; i < TURNS_FEATURES; i++)
        in[i] = (float)step->features.values[i] / TURNS_ONE;
    layer_forward(layer, learner->weights, in, units);
    float miss = dot(learner->weights + OUTPUTS, units, TURNS_UNITS) - step->lead;
    add_scaled(learner->gradient + OUTPUTS, units, miss, TURNS_UNITS);
    add_scaled(slopes, learner->weights + OUTPUTS, miss, TURNS_UNITS);
    layer_backward(layer, learner->weights, in, units, slopes, learner->gradient, NULL);
    return miss * miss;
}

static const Course course = {sizeof(Trainer), sizeof(Step), 0.25F, 2, play, study};
static const Design two = {"honeycombs-turns-two", sizeof(TurnsNetwork), 12, 0.002F};
static const Design more = {"honeycombs-turns-more", sizeof(TurnsNetwork), 12, 0.002F};

const Command turns_commands[] = {
    {"honeycombs-turns", "two", &two, self_play_run, .course = &course,
     .defaults = {.games = 150000, .rate = 0.003, .hindsight = 0.6}},
    {"honeycombs-turns", "more", &more, self_play_run, .course = &course,
     .defaults = {.games = 100000, .rate = 0.003, .hindsight = 0.6}},
    {0},
};

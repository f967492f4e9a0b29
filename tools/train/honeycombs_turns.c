/* One Big Honeycomb's networks learn the lead that a seat has yet to gain after each choice. */
#include "bots/honeycombs/turns/judge.h"
#include "perceptron.h"
#include "self_play.h"

enum {
    STEPS_MAX = 8 * HONEY_TILES,
    /* One in so many: seats that play greedily, as many people do; and whims out of turn, without
     * which it would never learn what the other choice is worth. */
    GREEDY_ODDS = 6,
    WHIM_ODDS = 24,
    /* And games that have not the default tiles, but one of the random sets. */
    OTHER_TILES_ODDS = 3,
    RANDOM_SETS = 8,
};

typedef struct {
    TurnsFeatures features;
    float lead; /* over the mean of the others: so far in a step, and to come in an example */
} Step;

typedef struct {
    Board boards[1 + RANDOM_SETS]; /* each keeps what it has learnt of its tiles */
    Board *board;
    TurnsJudge judge;
    Random *random;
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

/* A bee is on so many sides in a hundred. The powers are those of `like`, or none. */
static TileSet random_tiles(int bees, const TileSet *like, Random *random) {
    TileSet tiles = {0};
    while (tiles.count < HONEY_TILES) {
        char face[HEX_SIDES + 1] = {0};
        for (int side = 0; side < HEX_SIDES; side++)
            face[side] =
                "fjhdbw"[random_below(random, 100) < bees ? HONEY_SYMBOLS
                                                          : random_below(random, HONEY_SYMBOLS)];
        tile_set_add(&tiles, &(const char *){face}, NULL);
    }
    if (like)
        memcpy(tiles.powers, like->powers, sizeof tiles.powers);
    return tiles;
}

static void prepare_boards(Board boards[1 + RANDOM_SETS]) {
    static const int bees[RANDOM_SETS] = {0, 0, 3, 3, 7, 7, 12, 17};
    Random random = {1};
    TileSet usual;
    tile_set_parse(&usual, honey_default_tiles, NULL);
    board_reset(boards, &usual);
    for (int i = 0; i < RANDOM_SETS; i++) {
        TileSet tiles = random_tiles(bees[i], i % 2 ? NULL : &usual, &random);
        board_reset(&boards[1 + i], &tiles);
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
    board_reset(trainer->board, &trainer->board->tiles);
    board_lay(trainer->board, (Lay){.tile = (uint8_t)set_first(first)});
    for (int seat = 0; seat < seats; seat++)
        for (; position.hand_counts[seat] < BOARD_HAND; position.hand_counts[seat]++)
            position.hands[seat] |= draw(trainer, pool);
    position.bag_count = pool->bag_count;
    return position;
}

static Option greedy_choice(Trainer *trainer, const TurnsPosition *position, int seat) {
    Lay *lays = trainer->judge.lays;
    Set tiles = turns_playable(position, trainer->board, seat);
    int count = board_list_nooks(trainer->board, tiles, lays);
    if (!count)
        count = board_list_edges(trainer->board, tiles, lays);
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
    Outlook outlook = turns_outlook(position, trainer->board, seat);
    Step *step = &trainer->steps[seat][trainer->counts[seat]];
    step->lead = mean_lead(position, seat) + (float)option.lay.points;
    if (turns_describe(trainer->board, &outlook, position, option, &step->features) &&
        trainer->counts[seat] < STEPS_MAX - 1)
        trainer->counts[seat]++;
    return option;
}

static bool play(SelfPlay *self) {
    Trainer *trainer = self->memory;
    int seats = self->command == turns_commands ? 2 : 3 + random_below(&self->random, 2);
    if (!trainer->random)
        prepare_boards(trainer->boards);
    bool own_set = !random_below(&self->random, OTHER_TILES_ODDS);
    trainer->board = &trainer->boards[own_set ? 1 + random_below(&self->random, RANDOM_SETS) : 0];
    trainer->random = &self->random;
    trainer->judge.network = self->network;
    trainer->judge.board = trainer->board;
    Pool pool;
    TurnsPosition position = deal(trainer, seats, &pool);
    Set greedy = 0;
    for (int seat = 0; seat < seats; seat++) {
        greedy |= random_below(trainer->random, GREEDY_ODDS) ? 0 : set_of(seat);
        trainer->counts[seat] = 0;
    }
    while (!turns_is_over(&position)) {
        int seat = turns_next_to_ask(&position, trainer->board);
        Option option =
            (set_has(greedy, seat) ? greedy_choice : own_choice)(trainer, &position, seat);
        if (option.waits)
            turns_wait(&position, seat);
        else if (turns_play(&position, trainer->board, seat, option.lay))
            position.hands[seat] |= draw(trainer, &pool);
    }
    for (int seat = 0; seat < seats; seat++)
        look_back(self, trainer->steps[seat], trainer->counts[seat], mean_lead(&position, seat));
    return true;
}

static float miss(float output, float lead) {
    return output - lead;
}

/* The loss is the square of the error in points. */
static float study(Learner *learner, const void *example) {
    const Step *step = example;
    float error =
        perceptron_study(learner, step->features.values, TURNS_FEATURES, miss, step->lead);
    return error * error;
}

static const Course course = {sizeof(Trainer), sizeof(Step), 0.25F, 1, play, study};
static const Design two = {"honeycombs-turns-two", sizeof(TurnsNetwork), PERCEPTRON_WEIGHT_MAX,
                           0.002F};
static const Design more = {"honeycombs-turns-more", sizeof(TurnsNetwork), PERCEPTRON_WEIGHT_MAX,
                            0.002F};

const Command turns_commands[] = {
    {"honeycombs-turns", "two", &two, self_play_run, .course = &course,
     .defaults = {.games = 400000, .rate = 0.002, .hindsight = 0.35}},
    {"honeycombs-turns", "more", &more, self_play_run, .course = &course,
     .defaults = {.games = 200000, .rate = 0.002, .hindsight = 0.35}},
    {0},
};

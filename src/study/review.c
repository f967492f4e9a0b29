#include "study/review.h"

#include "records/cursor.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Raised by any change to verdicts, accuracy or luck, so that stored reviews are redone. */
enum { REVIEW_VERSION = 2 };

/* How many other draws the real ones are held against. */
enum { LUCK_SAMPLES = 64 };

struct Reviewer {
    Table table;
    int next; /* the ply that `state` stands before */
    State *state, *scratch;
    Analyst *analyst;
    Random random;
};

static bool is_drawing(const Game *game, const State *state) {
    return set_has(game->turn(state).must, ACTOR_BAG);
}

static void expect_from_draws(Reviewer *reviewer, double mean[SEATS_MAX]) {
    const Game *game = reviewer->table.game;
    State *other = reviewer->scratch;
    for (int sample = 0; sample < LUCK_SAMPLES; sample++) {
        memcpy(other, reviewer->state, game->state_size);
        while (is_drawing(game, other))
            game->apply(other, (Ply){ACTOR_BAG, game->draw(other, &reviewer->random)}, NULL);
        double chances[SEATS_MAX];
        analyst_estimate(reviewer->analyst, other, chances);
        for (int seat = 0; seat < SEATS_MAX; seat++)
            mean[seat] += chances[seat] / LUCK_SAMPLES;
    }
}

/* Plays on to the next ply by a seat. A record that stops in the middle of a deal has no luck. */
static void pass_draws(Reviewer *reviewer, double chances[SEATS_MAX], double luck[SEATS_MAX]) {
    const Table *table = &reviewer->table;
    double mean[SEATS_MAX] = {0};
    bool draws = is_drawing(table->game, reviewer->state);
    if (draws)
        expect_from_draws(reviewer, mean);
    while (reviewer->next < table->plies && !is_seat(table->log[reviewer->next].actor))
        table->game->apply(reviewer->state, table->log[reviewer->next++], NULL);
    if (is_drawing(table->game, reviewer->state))
        memcpy(chances, mean, sizeof mean);
    else
        analyst_estimate(reviewer->analyst, reviewer->state, chances);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        luck[seat] = draws ? chances[seat] - mean[seat] : 0;
}

uint64_t review_default_nodes(const Game *game) {
    return analyst_nodes(game, REVIEW_MOVE_SECONDS);
}

void review_engine(const Game *game, uint64_t nodes, char name[REVIEW_ENGINE_MAX]) {
    snprintf(name, REVIEW_ENGINE_MAX, "%s %d.%d, network %016" PRIx64 ", %" PRIu64 " nodes",
             game->name, REVIEW_VERSION, analyst_version(game), analyst_weights_hash(game), nodes);
}

bool review_init(Review *review, const Record *record, Error *error) {
    const Game *game = record->setup.game;
    *review = (Review){0};
    if (!analyst_knows(game))
        return FAIL(error, "no-review", "%s has no turns, so its moves cannot be judged",
                    game->name);
    Reviewer *reviewer = calloc(1, sizeof *reviewer);
    if (!reviewer)
        return FAIL_NO_MEMORY(error);
    if (!record_to_table(record, 0, &reviewer->table, error)) {
        free(reviewer);
        return false;
    }
    review->reviewer = reviewer;
    for (int ply = 0; ply < reviewer->table.plies; ply++)
        review->total += is_seat(reviewer->table.log[ply].actor);
    review->plies = calloc((size_t)review->total + 1, sizeof *review->plies);
    reviewer->state = record_first_state(record, NULL);
    reviewer->scratch = game_clone(game, reviewer->table.first_state);
    reviewer->analyst = analyst_create(game, 0);
    if (!review->plies || !reviewer->state || !reviewer->scratch || !reviewer->analyst) {
        review_destroy(review);
        return FAIL_NO_MEMORY(error);
    }
    if (review->total && game->draw)
        pass_draws(reviewer, (double[SEATS_MAX]){0}, review->first_luck);
    return true;
}

void review_destroy(Review *review) {
    Reviewer *reviewer = review->reviewer;
    if (reviewer) {
        table_destroy(&reviewer->table);
        free(reviewer->state);
        free(reviewer->scratch);
        analyst_destroy(reviewer->analyst);
    }
    free(reviewer);
    free(review->plies);
    *review = (Review){0};
}

bool review_step(Review *review, uint64_t nodes, Deadline cancel) {
    Reviewer *reviewer = review->reviewer;
    const Game *game = reviewer->table.game;
    ReviewedPly *reviewed = &review->plies[review->count];
    Ply ply = reviewer->table.log[reviewer->next];
    if (!judge_ply(reviewer->analyst, game, reviewer->state, reviewer->scratch, ply, nodes, cancel,
                   &reviewed->judgement))
        return false;
    review->count++;
    reviewed->ply = ++reviewer->next;
    reviewed->seat = ply.actor;
    game->apply(reviewer->state, ply, NULL);
    if (game->draw)
        pass_draws(reviewer, reviewed->chances, reviewed->luck);
    else
        memcpy(reviewed->chances, reviewed->judgement.played.chances, sizeof reviewed->chances);
    return true;
}

/* Where the game was one-sided before a move and after it, any move looks accurate. */
static double weight_of(const Judgement *judgement) {
    return judgement->chance > 0.8 || judgement->best_chance < 0.2 ? 0.1 : 1;
}

ReviewedSeat review_seat(const Review *review, int seat) {
    ReviewedSeat sum = {.luck = review->first_luck[seat]};
    double weights = 0;
    for (const ReviewedPly *ply = review->plies; ply < review->plies + review->count; ply++) {
        const Judgement *judgement = &ply->judgement;
        sum.luck += ply->luck[seat];
        if (ply->seat != seat || judgement->forced)
            continue;
        double lost = judgement->lost;
        sum.choices++;
        sum.verdicts[judgement->verdict]++;
        sum.lost += lost;
        /* A tenth of the game given away halves a move's marks. */
        sum.accuracy += weight_of(judgement) * 100 * exp2(-lost / 0.1);
        weights += weight_of(judgement);
    }
    sum.accuracy = sum.choices ? fmin(sum.accuracy / weights, 100) : 0;
    return sum;
}

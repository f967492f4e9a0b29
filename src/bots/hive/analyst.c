#include "bots/hive/analyst.h"

#include "bots/hive/win_chance.h"

#include <string.h>

enum { TABLE_MEGABYTES = 16, ESTIMATE_NODES = 500 };

/* The search prunes, so short wins are also sought by a proof, however little time there is. The
 * longer takes some milliseconds, and so waits until a queen is hard pressed. */
enum { SHORT_PLIES = 3, LONGER_PLIES = 5, HARD_PRESSED = 4 };

typedef struct {
    HiveEngine *engine; /* made in `room` at the first question */
    HiveLine win;       /* by a proof, or of no length */
    bool asked;         /* so there is a search to resume */
    HiveState after;
    char room[HIVE_ENGINE_SIZE(TABLE_MEGABYTES, 1)];
} Memory;

static HiveEngine *engine_of(Memory *memory) {
    if (!memory->engine)
        memory->engine = hive_engine_init(memory->room, TABLE_MEGABYTES, 1, hive_network());
    return memory->engine;
}

static bool is_decided(const HiveLine *line) {
    return abs(line->score) > HIVE_DECIDED;
}

static void find_win(Memory *memory, const HiveState *state) {
    const HivePosition *position = &state->position;
    bool pressed = hive_queen_pressure(position, !hive_side_to_move(position)) >= HARD_PRESSED;
    hive_find_win(memory->engine, state, true, pressed ? LONGER_PLIES : SHORT_PLIES, &memory->win);
}

static void share_chance(int score, int side, double chances[SEATS_MAX]) {
    chances[side] = hive_win_chance(HIVE_CHANCE_CURVE, score);
    chances[!side] = 1 - chances[side];
}

static MoveEvaluation evaluation_of(const HiveLine *line, int side) {
    MoveEvaluation evaluation = {.move = line->moves[0],
                                 .length = min_int(line->length - 1, EVALUATION_LINE_MAX)};
    share_chance(line->score, side, evaluation.chances);
    if (is_decided(line))
        evaluation.decided = line->score > 0 ? HIVE_WIN - line->score : -HIVE_WIN - line->score;
    for (int i = 0; i < evaluation.length; i++)
        evaluation.line[i] = (Ply){(side + i + 1) % 2, line->moves[i + 1]};
    return evaluation;
}

/* Puts in what a proof found and the search has not. */
static void add_proof(HiveResult *result, const HiveLine *proof) {
    if (proof->length && proof->score > result->lines[0].score)
        hive_result_promote(result, proof);
    if (proof->length && result->compared.length && result->compared.moves[0] == proof->moves[0] &&
        proof->score > result->compared.score)
        result->compared = *proof;
}

/* A win that is overlooked here would be called a missed one. */
static void seek_compared_win(Memory *memory, const HiveState *state, HiveResult *result) {
    HiveMove move = result->compared.moves[0];
    HiveLine rest;
    memory->after = *state;
    hive_play(&memory->after, move);
    if (hive_winners(&memory->after) ||
        !hive_find_win(memory->engine, &memory->after, false, LONGER_PLIES - 1, &rest))
        return;
    HiveLine win = {-rest.score - 1, rest.length + 1, {move}};
    memcpy(win.moves + 1, rest.moves, (size_t)rest.length * sizeof move);
    add_proof(result, &win);
}

static void rate(Choice *choice, const Question *question, Opinion *opinion) {
    Memory *memory = choice->memory;
    HiveMove played = question->played ? (HiveMove)*question->played : HIVE_PASS;
    HiveLimits limits = {.nodes = choice->limits.nodes,
                         .deadline = choice->deadline,
                         .lines = question->moves,
                         .compared = question->played ? &played : NULL,
                         .resumes = question->again && memory->asked,
                         .any_win = true,
                         .second_chance = true};
    HiveResult result = hive_search(engine_of(memory), choice->view, &limits);
    if (!limits.resumes)
        find_win(memory, choice->view);
    memory->asked = true;
    opinion->settled = result.settled;
    add_proof(&result, &memory->win);
    if (question->played && result.lines[0].score > HIVE_DECIDED && !is_decided(&result.compared))
        seek_compared_win(memory, choice->view, &result);
    opinion->depth = result.depth;
    opinion->doubt = hive_win_chance(HIVE_CHANCE_CURVE, -HIVE_EVALUATION_MAX);
    opinion->count = result.count;
    for (int i = 0; i < result.count; i++)
        opinion->best[i] = evaluation_of(&result.lines[i], choice->seat);
    if (question->played)
        opinion->played = played == result.lines[0].moves[0]
                              ? opinion->best[0]
                              : evaluation_of(&result.compared, choice->seat);
}

static void estimate(void *memory, const State *state, double chances[SEATS_MAX]) {
    const HiveState *hive = state;
    ((Memory *)memory)->asked = false;
    HiveLimits limits = {.nodes = ESTIMATE_NODES, .any_win = true};
    share_chance(hive_search(engine_of(memory), hive, &limits).lines[0].score,
                 hive_side_to_move(&hive->position), chances);
}

static uint64_t hash_weights(void) {
    return mix_bytes(0, hive_network(), sizeof(HiveNetwork));
}

const AnalystKind hive_analyst_kind = {.rate = rate,
                                       .estimate = estimate,
                                       .hash_weights = hash_weights,
                                       .memory_size = sizeof(Memory),
                                       .version = 3,
                                       .nodes_per_second = 900000};

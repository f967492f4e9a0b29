#include "model.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { INPUTS = 2 * HIVE_HIDDEN };

void model_randomise(Layers *layers, Random *random) {
    scatter(layers->first + 1, sizeof layers->first - sizeof *layers->first, 0.02F, random);
    scatter(layers->second, sizeof layers->second, 0.2F, random);
    scatter(layers->output, sizeof layers->output, 1, random);
    scatter(layers->policy_first, sizeof layers->policy_first, 0.007F, random);
    scatter(layers->policy_cells, sizeof layers->policy_cells, 0.1F, random);
    scatter(layers->policy_output, sizeof layers->policy_output, 2, random);
    memset(layers->policy_first, 0, sizeof *layers->policy_first);
    memset(layers->policy_cells, 0, sizeof *layers->policy_cells);
    for (int i = 0; i < HIVE_HIDDEN; i++)
        layers->first_bias[i] = 0.4F;
    for (int i = 0; i < HIVE_SECOND; i++)
        layers->second_bias[i] = 0.4F;
}

static inline float clip(float sum) {
    return fminf(fmaxf(sum, 0), 1);
}

static inline float slope(float sum) {
    return (float)((sum > 0) & (sum < 1));
}

/* In explicit vectors, as gcc would vectorise the loop over the rows instead, with slow gathers. */
static inline void add(float *to, const float *from, int count) {
    typedef float Floats __attribute__((vector_size(64), aligned(4), may_alias));
    for (int i = 0; i < count / (int)(sizeof(Floats) / sizeof *to); i++)
        ((Floats *)to)[i] += ((const Floats *)from)[i];
}

/* The features of one colour, without the empty slots. */
typedef struct {
    int count;
    uint16_t features[HIVE_SLOTS];
} Active;

static Active active_features(const uint16_t slots[HIVE_SLOTS]) {
    Active active = {0};
    for (int slot = 0; slot < HIVE_SLOT_COLOUR + HIVE_COLOUR_SLOTS; slot++) {
        active.features[active.count] = slots[slot];
        active.count += slots[slot] != 0;
    }
    return active;
}

/* `sums` and `pulls` have the mover's half first. */
static void first_forward(const Layers *model, const Active active[2], float sums[INPUTS]) {
    for (int half = 0; half < 2; half++) {
        float total[HIVE_HIDDEN];
        memcpy(total, model->first_bias, sizeof total);
        for (int owner = 0; owner < 2; owner++)
            for (int i = 0; i < active[owner].count; i++)
                add(total, model->first[active[owner].features[i]][owner ^ half], HIVE_HIDDEN);
        memcpy(sums + half * HIVE_HIDDEN, total, sizeof total);
    }
}

static void first_backward(Layers *gradient, const Active active[2], const float pulls[INPUTS]) {
    for (int half = 0; half < 2; half++) {
        float pull[HIVE_HIDDEN];
        memcpy(pull, pulls + half * HIVE_HIDDEN, sizeof pull);
        add(gradient->first_bias, pull, HIVE_HIDDEN);
        for (int owner = 0; owner < 2; owner++)
            for (int i = 0; i < active[owner].count; i++)
                add(gradient->first[active[owner].features[i]][owner ^ half], pull, HIVE_HIDDEN);
    }
}

static float weigh_inputs(const float *inputs, const float *weights) {
    float total = 0;
    for (int input = 0; input < INPUTS; input++)
        total += inputs[input] * weights[input];
    return total;
}

float model_value_loss(const Layers *model, const HiveFeatures *features, int side,
                       float win_chance, Layers *gradient) {
    Active active[2] = {active_features(features->slots[side]),
                        active_features(features->slots[!side])};
    float first[INPUTS];
    float second[HIVE_SECOND];
    first_forward(model, active, first);
    float inputs[INPUTS];
    for (int input = 0; input < INPUTS; input++) {
        float sum = fminf(fmaxf(first[input], 0), (float)HIVE_FIRST_MAX / HIVE_ONE);
        inputs[input] = sum * sum;
    }
    float logit = 0;
    for (int i = 0; i < HIVE_SECOND; i++) {
        second[i] = model->second_bias[i] + weigh_inputs(inputs, model->second[i]);
        logit += clip(second[i]) * model->output[i];
    }
    float miss = 1 / (1 + expf(-logit)) - win_chance;
    if (!gradient)
        return miss * miss;

    /* The pull is that of the cross-entropy, which keeps learning where a game is one-sided. */
    float pulls[INPUTS] = {0};
    for (int i = 0; i < HIVE_SECOND; i++) {
        float pull = miss * model->output[i] * slope(second[i]);
        gradient->output[i] += miss * clip(second[i]);
        gradient->second_bias[i] += pull;
        for (int input = 0; input < INPUTS; input++) {
            gradient->second[i][input] += pull * inputs[input];
            pulls[input] += pull * model->second[i][input];
        }
    }
    for (int input = 0; input < INPUTS; input++)
        pulls[input] *= 2 * first[input] * slope(first[input]);
    first_backward(gradient, active, pulls);
    return miss * miss;
}

/* One addend of a move's hidden layer: the rows that it sums, as offsets into the model. */
typedef struct {
    _Alignas(64) float sums[HIVE_POLICY_HIDDEN];
    float pulls[HIVE_POLICY_HIDDEN];
    int count;
    ptrdiff_t rows[2 * HIVE_COLOUR_SLOTS];
} Part;

typedef struct {
    const Layers *model;
    HiveSurvey survey;
    HiveFeatures features;
    HiveTargets targets;
    int count;
    Part parts[1 + HIVE_PIECES + HIVE_TARGETS_MAX]; /* the position's first */
    uint8_t of_piece[HIVE_PIECES], of_cell[HIVE_CELLS];
} Parts;

static int new_part(Parts *parts) {
    memset(&parts->parts[parts->count], 0, offsetof(Part, rows));
    return parts->count++;
}

static void take_row(Parts *parts, const float *row) {
    Part *part = &parts->parts[parts->count - 1];
    part->rows[part->count++] = (const char *)row - (const char *)parts->model;
    add(part->sums, row, HIVE_POLICY_HIDDEN);
}

typedef const float (*Rows)[2][HIVE_POLICY_HIDDEN];

static void take_slot(Parts *parts, Rows rows, int colour, int slot, int side) {
    int feature = parts->features.slots[colour][slot];
    if (feature)
        take_row(parts, rows[feature][colour != side]);
}

static void take_piece(Parts *parts, Rows rows, int piece, int side) {
    for (int slot = piece % HIVE_COLOUR_STRIDE; slot < HIVE_SLOT_COLOUR; slot += HIVE_COLOUR_STRIDE)
        take_slot(parts, rows, hive_colour(piece), slot, side);
}

static void add_parts_of(Parts *parts, const HivePosition *position, HiveMove move) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    if (!parts->of_piece[piece]) {
        parts->of_piece[piece] = (uint8_t)new_part(parts);
        take_piece(parts, parts->model->policy_first, piece, hive_side_to_move(position));
    }
    if (!parts->of_cell[cell]) {
        int target = parts->targets.numbers[cell] - 1;
        const uint16_t *slots = parts->targets.slots[target];
        parts->of_cell[cell] = (uint8_t)new_part(parts);
        take_piece(parts, parts->model->policy_victims, parts->targets.victims[target],
                   hive_side_to_move(position));
        for (int slot = 0; slot < HIVE_CELL_SLOTS; slot++)
            if (slots[slot])
                take_row(parts, parts->model->policy_cells[slots[slot]]);
    }
}

static void start_parts(Parts *parts, const Layers *model, const HivePosition *position) {
    parts->model = model;
    parts->count = 0;
    memset(parts->of_piece, 0, sizeof parts->of_piece);
    memset(parts->of_cell, 0, sizeof parts->of_cell);
    hive_generator()->survey(position, &parts->survey);
    hive_inference()->describe(position, &parts->survey, &parts->features);
    new_part(parts);
    for (int colour = HIVE_WHITE; colour <= HIVE_BLACK; colour++)
        for (int slot = HIVE_SLOT_COLOUR; slot < HIVE_SLOT_COLOUR + HIVE_COLOUR_SLOTS; slot++)
            take_slot(parts, model->policy_first, colour, slot, hive_side_to_move(position));
}

static float move_logit(const Parts *parts, HiveMove move) {
    const Part *piece = &parts->parts[parts->of_piece[hive_move_piece(move)]];
    const Part *cell = &parts->parts[parts->of_cell[hive_move_cell(move)]];
    float logit = 0;
    for (int i = 0; i < HIVE_POLICY_HIDDEN; i++)
        logit += parts->model->policy_output[i] *
                 clip(parts->parts[0].sums[i] + piece->sums[i] + cell->sums[i]);
    return logit;
}

static void move_backward(Parts *parts, HiveMove move, float miss, float *restrict output) {
    Part *piece = &parts->parts[parts->of_piece[hive_move_piece(move)]];
    Part *cell = &parts->parts[parts->of_cell[hive_move_cell(move)]];
    float pulls[HIVE_POLICY_HIDDEN];
    for (int i = 0; i < HIVE_POLICY_HIDDEN; i++) {
        float sum = parts->parts[0].sums[i] + piece->sums[i] + cell->sums[i];
        output[i] += miss * clip(sum);
        pulls[i] = miss * parts->model->policy_output[i] * slope(sum);
    }
    add(parts->parts[0].pulls, pulls, HIVE_POLICY_HIDDEN);
    add(piece->pulls, pulls, HIVE_POLICY_HIDDEN);
    add(cell->pulls, pulls, HIVE_POLICY_HIDDEN);
}

float model_policy_loss(const Layers *model, const HivePosition *position, HiveMove best,
                        Layers *gradient) {
    HiveMove moves[HIVE_MOVES_MAX];
    int count = hive_legal_moves(position, moves);
    if (count < 2)
        return 0;
    Parts parts;
    start_parts(&parts, model, position);
    hive_inference()->describe_targets(position, &parts.survey, moves, count, &parts.targets);
    for (int i = 0; i < count; i++)
        add_parts_of(&parts, position, moves[i]);

    float odds[HIVE_MOVES_MAX];
    float best_logit = move_logit(&parts, best);
    float total = 0;
    for (int i = 0; i < count; i++) {
        odds[i] = expf(fminf(move_logit(&parts, moves[i]) - best_logit, 30));
        total += odds[i];
    }
    for (int i = 0; i < count && gradient; i++) {
        float miss = odds[i] / total - (float)(moves[i] == best);
        if (fabsf(miss) > 0.0002F)
            move_backward(&parts, moves[i], miss, gradient->policy_output);
    }
    for (const Part *part = parts.parts; part < parts.parts + parts.count && gradient; part++)
        for (int i = 0; i < part->count; i++)
            add((float *)((char *)gradient + part->rows[i]), part->pulls, HIVE_POLICY_HIDDEN);
    return logf(total);
}

/* What every kind of node asks of its position. */
#include "bots/hive/worker.h"

#include "bots/hive/hand_evaluation.h"

enum { CLOCK_INTERVAL = 128 };

bool worker_is_spent(const Worker *worker) {
    const HiveLimits *limits = worker->engine->limits;
    return (limits->nodes && worker->nodes >= limits->nodes) || deadline_is_due(limits->deadline);
}

bool worker_must_stop(Worker *worker) {
    const HiveLimits *limits = worker->engine->limits;
    if ((++worker->nodes % CLOCK_INTERVAL && worker->nodes != limits->nodes) || worker->stopped)
        return worker->stopped;
    atomic_store_explicit(&worker->nodes_told, worker->nodes, memory_order_relaxed);
    if (!worker->leads)
        worker->stopped = atomic_load_explicit(&worker->engine->finished, memory_order_relaxed);
    else if (worker->may_stop)
        worker->stopped = worker_is_spent(worker);
    return worker->stopped;
}

int worker_repeats(Worker *worker, int height) {
    int repeats = 0;
    worker->keys[worker->past + height] = worker->position.key;
    worker->rests[worker->past + height] = hive_resting_cell(&worker->position);
    for (int index = worker->past + height - 2; index >= 0; index -= 2)
        repeats += worker_is_back_at(worker, index);
    return repeats;
}

int worker_final_score(const Worker *worker, int height) {
    const HivePosition *position = &worker->position;
    int side = hive_side_to_move(position);
    return (hive_is_surrounded(position, !side) - hive_is_surrounded(position, side)) *
           (HIVE_WIN - height);
}

Frame *worker_survey(Worker *worker, int height) {
    Frame *frame = &worker->frames[height];
    if (!frame->surveyed) {
        worker->engine->generator->survey(&worker->position, &frame->survey);
        if (worker->engine->network)
            worker->engine->inference->describe(&worker->position, &frame->survey,
                                                &frame->features);
        frame->surveyed = true;
    }
    return frame;
}

int worker_evaluate(Worker *worker, int height) {
    const HiveEngine *engine = worker->engine;
    const Frame *frame = worker_survey(worker, height);
    int side = hive_side_to_move(&worker->position);
    int score = engine->network
                    ? engine->inference->evaluate(engine->network, &worker->accumulators[side],
                                                  &frame->features, side)
                    : hive_hand_evaluation(&worker->position, &frame->survey);
    return clamp_int(score, -HIVE_EVALUATION_MAX, HIVE_EVALUATION_MAX);
}

static bool wins(Worker *worker, HiveMove move) {
    HiveUndo undo;
    worker->engine->generator->make(&worker->position, move, &undo);
    bool won = worker_final_score(worker, 0) < 0;
    worker->engine->generator->unmake(&worker->position, move, &undo);
    return won;
}

static bool fills_last_side(Worker *worker, const HiveMoveSets *sets, int queen, HiveMove *move) {
    const HivePosition *position = &worker->position;
    int direction = 0;
    while (position->height[hive_neighbour(position->cells[queen], direction)])
        direction++;
    int cell = hive_neighbour(position->cells[queen], direction);
    for (Set pieces = sets->moving | sets->entering; pieces;) {
        *move = hive_move(set_take(&pieces), cell);
        if (hive_sets_have(sets, *move) && wins(worker, *move))
            return true;
    }
    return false;
}

static bool throws_into_hole(Worker *worker, const HiveMoveSets *sets, int queen, HiveMove *move) {
    const HivePosition *position = &worker->position;
    int from = position->cells[queen];
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        int thrower = hive_neighbour(from, direction);
        for (int turn = -1; turn <= 1; turn++) {
            *move = hive_move(queen, hive_neighbour(thrower, hex_turn(direction, turn)));
            if (hive_sets_have(sets, *move) && wins(worker, *move))
                return true;
        }
    }
    return false;
}

bool worker_wins_at_once(Worker *worker, const HiveMoveSets *sets, HiveMove *move) {
    int other = !hive_side_to_move(&worker->position);
    int queen = hive_piece(other, HIVE_QUEEN);
    return (hive_queen_pressure(&worker->position, other) == HEX_SIDES - 1 &&
            fills_last_side(worker, sets, queen, move)) ||
           (set_has(sets->moving, queen) && throws_into_hole(worker, sets, queen, move));
}

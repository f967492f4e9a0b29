/* Proves puzzles again by plain exhaustive search: it has no table and no evaluation, and shares
 * only the rules with the engine that found them.
 *
 * It reads the lines of `waggle puzzles`, and writes back those that it has proved. Given a number,
 * it leaves out the puzzles that need more positions than that. A wrong one fails the run. */
#include "core/scan.h"
#include "games/hive/generator.h"
#include "games/hive/repetition.h"
#include "puzzles/puzzle.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KILLERS = 2 };

typedef struct {
    HiveState state;
    int winner;
    long positions_left;
    HiveMove killers[PUZZLE_PLIES_MAX + 1][KILLERS]; /* by the plies left */
} Search;

static bool wins(Search *search, int plies);

static bool comes_a_third_time(HiveState *state) {
    const HivePosition *position = &state->position;
    int occurrences = 1;
    state->past_keys[position->plies % HIVE_HISTORY] = position->key;
    state->past_rests[position->plies % HIVE_HISTORY] = hive_resting_cell(position);
    for (int past = position->plies - 2; past >= state->last_entry; past -= 2)
        occurrences += state->past_keys[past % HIVE_HISTORY] == position->key &&
                       hive_rests_alike(position, state->past_rests[past % HIVE_HISTORY]);
    return occurrences >= 3;
}

/* Whether the winner wins within `plies`, of which this move is the first. */
static bool wins_after(Search *search, HiveMove move, int plies) {
    HivePosition *position = &search->state.position;
    HiveUndo undo;
    hive_generator()->make(position, move, &undo);
    bool won = hive_is_decided(position)
                   ? !hive_is_surrounded(position, search->winner)
                   : plies > 1 && !comes_a_third_time(&search->state) && wins(search, plies - 1);
    hive_generator()->unmake(position, move, &undo);
    return won;
}

/* Brings forward the moves that settled a position lately. */
static void order(HiveMove *moves, int count, const HiveMove killers[KILLERS]) {
    for (int killer = 0, front = 0; killer < KILLERS; killer++) {
        for (int i = front; i < count; i++) {
            if (moves[i] == killers[killer]) {
                moves[i] = moves[front];
                moves[front++] = killers[killer];
            }
        }
    }
}

/* One move fills one cell, so it surrounds a queen with two free sides only by moving her. */
static bool could_surround(int pressure, int queen, HiveMove move) {
    return pressure == HEX_SIDES - 1 || hive_move_piece(move) == queen;
}

static bool wins(Search *search, int plies) {
    const HivePosition *position = &search->state.position;
    if (search->positions_left-- <= 0)
        return false;
    HiveMove moves[HIVE_MOVES_MAX];
    HiveMove *killers = search->killers[plies];
    int count = hive_legal_moves(position, moves);
    bool attacks = hive_side_to_move(position) == search->winner;
    int queen = hive_piece(!search->winner, HIVE_QUEEN);
    int pressure = hive_queen_pressure(position, !search->winner);
    if (plies > 1)
        order(moves, count, killers);
    for (int i = 0; i < count; i++) {
        bool won = (plies > 1 || could_surround(pressure, queen, moves[i])) &&
                   wins_after(search, moves[i], plies);
        if (won != attacks)
            continue;
        if (moves[i] != killers[0]) {
            killers[1] = killers[0];
            killers[0] = moves[i];
        }
        return won;
    }
    return !attacks;
}

static bool has_rival(Search *search, HiveMove key, int plies) {
    HiveMove moves[HIVE_MOVES_MAX];
    for (int i = hive_legal_moves(&search->state.position, moves); i--;)
        if (moves[i] != key && wins_after(search, moves[i], plies))
            return true;
    return false;
}

/* What is wrong with a puzzle, or NULL. Each ply of the solution must leave a win in exactly the
 * plies that remain: so the winner's are fastest, and the loser's are longest. */
static const char *fault_of(Search *search, const HiveMove *solution, int plies) {
    if (has_rival(search, solution[0], plies))
        return "another first move wins as fast";
    for (int i = 0, left = plies; left; i++, left--) {
        if (!wins_after(search, solution[i], left))
            return "a move of the solution does not win in time";
        if (left > 1 && wins_after(search, solution[i], left - 1))
            return "there is a faster win";
        hive_play(&search->state, solution[i]);
    }
    return NULL;
}

typedef enum { PROVED, TOO_COSTLY, WRONG, FATES } Fate;

static Fate judge(const char *line, int number, long most) {
    static Search search;
    Puzzle puzzle;
    HiveMove solution[PUZZLE_PLIES_MAX];
    Error error = {.text = "this is not a puzzle"};
    const char *fault = error.text;
    if (puzzle_parse(line, &puzzle) && puzzle_set_up(&puzzle, &search.state, &error) &&
        puzzle_read_solution(&puzzle, &search.state, solution, &error)) {
        search.winner = hive_side_to_move(&search.state.position);
        search.positions_left = most;
        memset(search.killers, 0, sizeof search.killers);
        fault = fault_of(&search, solution, puzzle_plies(&puzzle));
        if (search.positions_left < 0)
            return TOO_COSTLY;
    }
    if (fault)
        fprintf(stderr, "line %d: %s\n", number, fault);
    return fault ? WRONG : PROVED;
}

int main(int count, char **arguments) {
    int most = 0;
    if (count > 2 || (count == 2 && !is_int(arguments[1], 1, INT_MAX, &most))) {
        fputs("Usage: waggle-prove [MOST_POSITIONS] < PUZZLES\n", stderr);
        return 2;
    }
    int fates[FATES] = {0};
    char *line = NULL;
    size_t size = 0;
    for (int number = 1; getline(&line, &size, stdin) > 0; number++) {
        Fate fate = judge(line, number, most ? most : LONG_MAX);
        fates[fate]++;
        if (fate == PROVED)
            fputs(line, stdout);
    }
    free(line);
    fprintf(stderr, "%d proved, %d too costly, %d wrong\n", fates[PROVED], fates[TOO_COSTLY],
            fates[WRONG]);
    return fates[WRONG] || fflush(stdout);
}

#include "puzzles/line.h"

#include "games/hive/notation.h"

#include <string.h>

void winning_line_start(WinningLine *line, const HiveState *state, HiveMove move) {
    hive_game.copy(&line->state, state);
    line->winner = hive_side_to_move(&state->position);
    line->left = line->count = 0;
    line->text[0] = '\0';
    winning_line_add(line, move);
}

void winning_line_add(WinningLine *line, HiveMove move) {
    char *end = line->text + strlen(line->text);
    if (line->count)
        *end++ = ';';
    hive_format_move(&line->state.position, move, end);
    line->moves[line->count++] = move;
    hive_play(&line->state, move);
}

/* The winner's move is any that keeps to the distance, and a longest defence is any that escapes a
 * claim of one ply less. */
bool winning_line_finish(WinningLine *line, HiveEngine *engine, const HiveLimits *limits) {
    for (; line->left && !hive_winners(&line->state); line->left--) {
        bool defends = hive_side_to_move(&line->state.position) != line->winner;
        HiveClaim claim = {line->winner, max_int(1, line->left - defends), HIVE_PASS, false};
        HiveProof proof = hive_prove(engine, &line->state, claim, limits);
        if (!proof.finished)
            return false;
        winning_line_add(line, proof.move);
    }
    return true;
}

#include "uhp/game.h"

#include "games/hive/gamestring.h"
#include "games/hive/notation.h"

#include <string.h>

void uhp_game_destroy(UhpGame *game) {
    text_destroy(&game->written);
}

void uhp_game_set_rules(UhpGame *game, UhpRules rules) {
    game->state.position.tournament = rules.tournament;
    game->state.repetition_draws = rules.repetition_draws;
}

void uhp_game_append(UhpGame *game, HiveMove move) {
    char text[MOVE_TEXT_MAX];
    hive_format_move(&game->state.position, move, text);
    text_printf(&game->written, ";%s", text);
    game->moves[game->plies++] = move;
    hive_play(&game->state, move);
}

bool uhp_game_play(UhpGame *game, const char *text, Error *error) {
    Ply ply;
    if (game->plies == PLIES_MAX)
        return FAIL(error, "too-many-plies", "a game may have at most %d plies", PLIES_MAX);
    bool repetition_draws = game->state.repetition_draws;
    game->state.repetition_draws = false;
    bool legal = game_read_ply(&hive_game, &game->state, NO_SEAT, text, &ply, error);
    game->state.repetition_draws = repetition_draws;
    if (legal)
        uhp_game_append(game, (HiveMove)ply.move);
    return legal;
}

bool uhp_game_load(UhpGame *game, const char *text, UhpRules rules, Error *error) {
    HiveHeader header;
    if (!hive_parse_header(text, &header, error))
        return false;
    game->start = header.start;
    memcpy(game->position, header.position, sizeof game->position);
    hive_state_lay_out(&game->state, &game->start, false, false);
    Error why;
    for (char move[HIVE_FIELD_MAX]; hive_next_field(&header.moves, move);)
        if (!uhp_game_play(game, move, &why))
            return FAIL(error, why.code, "ply %d, %s: %s", game->plies + 1, move, why.text);
    uhp_game_set_rules(game, rules);
    return true;
}

void uhp_game_undo(UhpGame *game, int plies) {
    HiveState *state = &game->state;
    int kept = game->plies - plies;
    game->plies = 0;
    hive_state_lay_out(state, &game->start, state->position.tournament, state->repetition_draws);
    text_clear(&game->written);
    for (int ply = 0; ply < kept; ply++)
        uhp_game_append(game, game->moves[ply]);
}

void uhp_game_write(const UhpGame *game, Text *out) {
    const HiveState *state = &game->state;
    if (*game->position)
        hive_format_position_header(game->position, hive_winners(state), state->position.plies,
                                    out);
    else
        hive_format_header(state->type, hive_winners(state), state->position.plies, out);
    text_add(out, text_string(&game->written));
    out->failed |= game->written.failed;
}

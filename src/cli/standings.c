#include "cli/standings.h"

static void describe_winners(const Game *game, Set winners, int seats, Text *out) {
    int count = set_size(winners);
    if (!winners || (count == seats && !game->keeps_score)) {
        text_add(out, winners ? "a draw" : "unfinished");
        return;
    }
    while (winners) {
        text_add(out, game_seat_name(game, set_take(&winners)));
        text_add(out, !winners ? "" : set_size(winners) == 1 ? " and " : ", ");
    }
    text_add(out, count == 1 ? " wins" : " win");
}

void describe_result(const Game *game, const Standings *standings, Text *out) {
    describe_winners(game, standings_winners(standings), standings->seats, out);
    if (!game->keeps_score)
        return;
    for (int seat = 0; seat < standings->seats; seat++)
        text_printf(out, "%s%s %d", seat ? ", " : " (", game_seat_name(game, seat),
                    standings->scores[seat]);
    text_add_char(out, ')');
}

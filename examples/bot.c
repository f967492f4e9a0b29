/* A Tri-Ominos bot that takes the most points. It plays `random`, and prints the record.
 * Build it with: cc bot.c -o bot $(pkg-config --cflags --libs waggle) */
#include <stdio.h>
#include <waggle/waggle.h>

enum { SEED = 1 };

/* A view cannot be played on, so each move is tried on a guess at the hidden tiles. */
static WaggleMove choose(const WaggleGame *view, int seat) {
    static WaggleMove moves[WAGGLE_MOVES_MAX];
    WaggleGame *guess = waggle_clone(view, NULL);
    int count = waggle_moves(view, seat, moves, WAGGLE_MOVES_MAX, NULL), best = 0;
    for (int i = 0, most = 0; i < count; i++) {
        waggle_sample(guess, view, SEED, NULL);
        waggle_play(guess, seat, moves[i], NULL);
        if (i == 0 || waggle_score(guess, seat) > most)
            best = i, most = waggle_score(guess, seat);
    }
    waggle_free(guess);
    return moves[best];
}

int main(void) {
    static char record[1 << 16];
    WaggleError error;
    WaggleGame *game = waggle_start("triominos", 2, "target=50", &error);
    WaggleGame *view = waggle_clone(game, NULL);
    WaggleBot *rival = waggle_bot_new("random", SEED, &error);
    bool fine = view && rival;
    for (int seat; fine && waggle_draw(game, SEED, NULL) >= 0 && (seat = waggle_turn(game)) >= 0;) {
        waggle_view(view, game, seat, NULL);
        WaggleMove move = seat == 0 ? choose(view, seat) : 0;
        if (seat == 1)
            waggle_bot_choose(rival, view, seat, 0, &move, NULL);
        fine = waggle_play(game, seat, move, &error);
    }
    fine = fine && waggle_write(game, "pgn", NULL, record, sizeof record, &error) >= 0;
    fputs(fine ? record : error.message, fine ? stdout : stderr);
    waggle_bot_free(rival);
    waggle_free(view);
    waggle_free(game);
    return !fine;
}

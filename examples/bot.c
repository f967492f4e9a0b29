/* A Tri-Ominos bot that deals the hidden tiles at random, and plays each of its moves out. It plays
 * a game against `greedy`, and prints the record.
 *
 *     cc bot.c -o bot $(pkg-config --cflags --libs waggle) */
#include <stdio.h>
#include <waggle/waggle.h>

enum { PLAYOUTS = 16, SEED = 1 };
static WaggleMove candidates[WAGGLE_MOVES_MAX], replies[WAGGLE_MOVES_MAX];

static bool play_out_and_win(WaggleGame *game, int seat, uint32_t random) {
    for (int next; waggle_draw(game, random, NULL), (next = waggle_turn(game)) != WAGGLE_NOBODY;) {
        uint32_t count = (uint32_t)waggle_moves(game, next, replies, WAGGLE_MOVES_MAX, NULL);
        random = random * 1664525 + 1013904223;
        waggle_play(game, next, replies[(random >> 16) % count], NULL);
    }
    return waggle_winners(game) >> seat & 1;
}

static WaggleMove choose(const WaggleGame *view, int seat) {
    WaggleGame *guess = waggle_clone(view, NULL);
    int count = waggle_moves(view, seat, candidates, WAGGLE_MOVES_MAX, NULL), best = 0, most = -1;
    for (int i = 0; i < count; i++) {
        int wins = 0;
        for (uint32_t deal = 0; deal < PLAYOUTS; deal++) {
            waggle_sample(guess, view, deal, NULL);
            waggle_play(guess, seat, candidates[i], NULL);
            wins += play_out_and_win(guess, seat, deal);
        }
        if (wins > most)
            best = i, most = wins;
    }
    waggle_free(guess);
    return candidates[best];
}

int main(void) {
    static char record[1 << 16];
    WaggleError error;
    WaggleGame *game = waggle_start("triominos", 2, "target=50", &error);
    WaggleGame *view = waggle_clone(game, NULL);
    WaggleBot *rival = waggle_bot_new("greedy", SEED, &error);
    bool fine = view && rival;
    for (int seat; fine && waggle_draw(game, SEED, NULL) >= 0 && (seat = waggle_turn(game)) >= 0;) {
        WaggleMove move = 0;
        waggle_view(view, game, seat, NULL);
        if (seat == 0)
            move = choose(view, seat);
        else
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

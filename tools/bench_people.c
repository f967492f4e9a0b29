/* Counts how often a bot chooses the move that a person made, in recorded games of Hive.
 *
 *     build/bench_people PLAYER STRIDE FILE...
 *
 * It takes one position in STRIDE. It uses the shared library alone, so LD_LIBRARY_PATH can name
 * the folder of another release's. */
#include "waggle/waggle.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Earlier moves have twins by symmetry. */
enum { FIRST_PLY = 4 };

/* Sums over games, whose positions are not independent. */
typedef struct {
    int games;
    double asked, matched, asked_squared, matched_squared, product;
} Sums;

static bool judge(WaggleBot *bot, const WaggleGame *record, WaggleGame *game, int stride,
                  Sums *sums, WaggleError *error) {
    double asked = 0, matched = 0;
    for (int ply = 0; ply < waggle_plies(record); ply++) {
        int seat;
        WaggleMove played, chosen;
        if (!waggle_ply(record, ply, &seat, &played, error))
            return false;
        if (ply >= FIRST_PLY && (ply + sums->games) % stride == 0 &&
            waggle_moves(game, seat, NULL, 0, error) > 1) {
            if (waggle_bot_choose(bot, game, seat, 0, &chosen, error) < 1)
                return false;
            asked++;
            matched += chosen == played;
        }
        if (!waggle_play(game, seat, played, error))
            return false;
    }
    sums->games++;
    sums->asked += asked;
    sums->matched += matched;
    sums->asked_squared += asked * asked;
    sums->matched_squared += matched * matched;
    sums->product += asked * matched;
    return true;
}

static bool judge_file(WaggleBot *bot, const char *path, int stride, Sums *sums,
                       WaggleError *error) {
    WaggleReader *reader = waggle_reader_open(path, error);
    bool done = reader;
    WaggleGame *record;
    for (int read; done && (read = waggle_read(reader, &record, error));) {
        if (read < 0) {
            fprintf(stderr, "%s: left out: %s\n", path, error->message);
            continue;
        }
        WaggleGame *game = waggle_clone(record, error);
        done =
            game && waggle_rewind(game, 0, error) && judge(bot, record, game, stride, sums, error);
        waggle_free(game);
        waggle_free(record);
    }
    waggle_reader_free(reader);
    return done;
}

int main(int count, char **words) {
    int stride = count > 3 ? (int)strtol(words[2], NULL, 10) : 0;
    if (stride < 1) {
        fputs("Usage: bench_people PLAYER STRIDE FILE...\n", stderr);
        return 2;
    }
    Sums sums = {0};
    WaggleError error = {.message = "the files hold no positions"};
    WaggleBot *bot = waggle_bot_new(words[1], 1, &error);
    bool done = bot;
    for (int i = 3; done && i < count; i++)
        done = judge_file(bot, words[i], stride, &sums, &error);
    waggle_bot_free(bot);
    if (!done || sums.asked < 1) {
        fprintf(stderr, "bench_people: %s\n", error.message);
        return 1;
    }
    double rate = sums.matched / sums.asked;
    double squares =
        sums.matched_squared - 2 * rate * sums.product + rate * rate * sums.asked_squared;
    printf("%s: %.1f%% ± %.1f of %.0f moves in %d games\n", words[1], 100 * rate,
           196 * sqrt(squares) / sums.asked, sums.asked, sums.games);
    return 0;
}

/* Fits the curve from the engine's score to a win chance on every other game of the files given,
 * and prints a calibration table for the games in between. */
#include "bots/analyst.h"
#include "bots/hive/win_chance.h"
#include "records/cursor.h"
#include "records/reader.h"

#include <stdio.h>

/* Positions of one game say much the same, and an odd stride takes both colours. */
enum { STRIDE = 9, NODES = 100000, MEGABYTES = 16, BANDS = 10, SAMPLES_MAX = 1 << 20 };

typedef struct {
    int score;
    double points; /* that the mover went on to win */
    bool held_out;
} Sample;

static Sample samples[SAMPLES_MAX];
static int sample_count, game_count;

static void sample_game(HiveEngine *engine, const Record *record) {
    Set winners = standings_winners(&record->standings);
    HiveState *state =
        winners && record->setup.game == &hive_game ? record_first_state(record, NULL) : NULL;
    if (!state)
        return;
    game_count++;
    for (int node = record->nodes[RECORD_ROOT].next; node; node = record->nodes[node].next) {
        if ((state->position.plies + game_count) % STRIDE == 0 && sample_count < SAMPLES_MAX) {
            HiveResult result =
                hive_search(engine, state, &(HiveLimits){.nodes = NODES, .any_win = true});
            bool won = set_has(winners, hive_side_to_move(&state->position));
            samples[sample_count++] =
                (Sample){result.lines[0].score, (double)won / set_size(winners), game_count % 2};
        }
        hive_play(state, (HiveMove)record->nodes[node].ply.move);
    }
    free(state);
}

static size_t read_stream(void *stream, char *buffer, size_t size) {
    return fread(buffer, 1, size, stream);
}

static bool sample_file(HiveEngine *engine, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return false;
    }
    Reader reader;
    Record record = {0};
    ReadError error;
    reader_init(&reader, (Input){.read = read_stream, .context = file});
    for (ReadResult result; (result = reader_next(&reader, &record, &error)) != READ_END;) {
        if (result == READ_GAME)
            sample_game(engine, &record);
        else
            fprintf(stderr, "%s:%d: left out: %s\n", path, error.line, error.why.text);
    }
    record_destroy(&record);
    reader_destroy(&reader);
    fclose(file);
    return true;
}

/* People see a win of a few plies, but miss a longer one as often as any other great lead. So that
 * counts as the highest score. */
static double foretold_chance(HiveChanceCurve curve, int score) {
    bool is_plain = abs(score) >= HIVE_WIN - PLAIN_END_PLIES;
    return hive_win_chance(
        curve, is_plain ? score : clamp_int(score, -HIVE_EVALUATION_MAX, HIVE_EVALUATION_MAX));
}

/* The mean log loss. A plain end is not on the curve. */
static double loss_of(HiveChanceCurve curve, bool held_out) {
    double loss = 0;
    int count = 0;
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        double chance = foretold_chance(curve, sample->score);
        if (sample->held_out != held_out || chance <= 0 || chance >= 1)
            continue;
        loss -= sample->points * log(chance) + (1 - sample->points) * log(1 - chance);
        count++;
    }
    return loss / max_int(count, 1);
}

static HiveChanceCurve fit(void) {
    HiveChanceCurve best = {1, 1};
    double least = loss_of(best, false);
    for (int hundredths = 5; hundredths <= 150; hundredths++) {
        for (int doublings = -2; doublings <= 5; doublings++) {
            HiveChanceCurve curve = {hundredths / 100.0, exp2(doublings)};
            double loss = loss_of(curve, false);
            best = loss < least ? curve : best;
            least = fmin(loss, least);
        }
    }
    return best;
}

/* Band 0 is a plain loss, and the last a plain win. */
static void print_band(HiveChanceCurve curve, int band) {
    int count = 0;
    double foretold = 0;
    double scored = 0;
    for (const Sample *sample = samples; sample < samples + sample_count; sample++) {
        double chance = foretold_chance(curve, sample->score);
        if (!sample->held_out || (chance > 0 ? (int)(chance * BANDS) + 1 : 0) != band)
            continue;
        count++;
        foretold += chance;
        scored += sample->points;
    }
    if (band == 0 || band > BANDS)
        printf("| %s within %d plies ", band ? "Win" : "Loss", PLAIN_END_PLIES);
    else
        printf("| %d-%d%% ", (band - 1) * 100 / BANDS, band * 100 / BANDS);
    printf("| %d | %.1f%% | %.1f%% |\n", count, 100 * foretold / max_int(count, 1),
           100 * scored / max_int(count, 1));
}

int main(int count, char **arguments) {
    static char memory[HIVE_ENGINE_SIZE(MEGABYTES, 1)];
    HiveEngine *engine = hive_engine_init(memory, MEGABYTES, 1, hive_network());
    for (int i = 1; i < count; i++)
        if (!sample_file(engine, arguments[i]))
            return 1;
    if (game_count < 2) {
        fputs("Usage: fit_hive_chance FILE...\nThe files must hold finished Hive games.\n", stderr);
        return 2;
    }
    HiveChanceCurve curve = fit();
    printf("%d games, %d positions: slope %.2f, bend %g\n", game_count, sample_count, curve.slope,
           curve.bend);
    printf("Log loss on the held-out games: %.4f; the built-in curve's %.4f; a coin's %.4f\n\n",
           loss_of(curve, true), loss_of(HIVE_CHANCE_CURVE, true), log(2));
    puts("| Chance | Positions | Foretold | Scored |\n|---|---|---|---|");
    for (int band = 0; band <= BANDS + 1; band++)
        print_band(curve, band);
    return 0;
}

#define _DEFAULT_SOURCE
#include "uhp/thinker.h"

#include "bots/hive/player.h"
#include "core/scan.h"
#include "games/hive/notation.h"
#include "table/crew.h"

#include <math.h>
#include <string.h>
#include <sys/mman.h>

/* The table is read at random, and with small pages most reads would first miss the TLB. */
static void ask_for_huge_pages(void *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t lead = -(uintptr_t)memory % 4096;
    madvise((char *)memory + lead, size - lead, MADV_HUGEPAGE);
#endif
}

bool thinker_reserve(Thinker *thinker, const UhpOptions *options, Error *error) {
    int megabytes = options->values[UHP_HASH];
    int threads = options->values[UHP_THREADS];
    if (megabytes == thinker->megabytes && threads == thinker->threads)
        return true;
    void *memory = malloc(HIVE_ENGINE_SIZE(megabytes, threads));
    if (!memory)
        return FAIL_NO_MEMORY(error);
    free(thinker->memory);
    thinker->memory = memory;
    thinker->megabytes = megabytes;
    thinker->threads = threads;
    thinker->engine = NULL;
    return true;
}

void thinker_prepare(Thinker *thinker, bool afresh) {
    if (thinker->engine && !(afresh && thinker->has_searched))
        return;
    size_t size = HIVE_ENGINE_SIZE(thinker->megabytes, thinker->threads);
    ask_for_huge_pages(thinker->memory, size);
    /* Touched now, so that no search waits for its pages. */
    memset(thinker->memory, 0, size);
    thinker->engine =
        hive_engine_init(thinker->memory, thinker->megabytes, thinker->threads, thinker->network);
    thinker->has_searched = false;
}

void thinker_destroy(Thinker *thinker) {
    free(thinker->memory);
}

static void print_move(FILE *out, const HivePosition *position, HiveMove move) {
    char text[MOVE_TEXT_MAX];
    hive_format_move(position, move, text);
    fputs(text, out);
}

static void report_depth(void *context, const HiveResult *result) {
    Thinker *thinker = context;
    for (const HiveLine *line = result->lines; line < result->lines + result->count; line++) {
        HivePosition position = thinker->state->position;
        print_move(thinker->out, &position, line->moves[0]);
        fprintf(thinker->out, ";%d;%d.00", result->depth, line->score);
        for (int i = 0; i < line->length; i++) {
            HiveUndo unused;
            fputc(';', thinker->out);
            print_move(thinker->out, &position, line->moves[i]);
            hive_generator()->make(&position, line->moves[i], &unused);
        }
        fputc('\n', thinker->out);
    }
    if (fflush(thinker->out))
        thinker_stop(thinker);
}

static bool is_due(void *context) {
    Thinker *thinker = context;
    return atomic_load(&thinker->stopping) || timer_is_due(&thinker->timer);
}

static void *think(void *context) {
    Thinker *thinker = context;
    Random random = {mix64((uint64_t)(clock_seconds() * 1e9))};
    HiveMove move =
        hive_choose(thinker->engine, thinker->state, thinker->skill, thinker->limits, &random);
    print_move(thinker->out, &thinker->state->position, move);
    thinker->failed = fputs("\nok\n", thinker->out) < 0 || fflush(thinker->out);
    return NULL;
}

static bool parse_time(const char *text, double *seconds) {
    int hours = 0;
    int minutes = 0;
    if (!scan_word(&text, "seconds") &&
        !(scan_word(&text, "time") && scan_int(&text, &hours) && scan_char(&text, ':') &&
          scan_int(&text, &minutes) && scan_char(&text, ':')))
        return false;
    if (hours < 0 || minutes < 0 || !scan_seconds(&text, seconds))
        return false;
    *seconds += hours * 3600.0 + minutes * 60.0;
    return is_blank(text);
}

static bool parse_limit(const char *text, HiveLimits *limits, double *seconds) {
    int number = 0;
    bool read;
    if (scan_word(&text, "depth")) {
        read = is_int(text, 0, INT32_MAX, &number);
        limits->depth = clamp_int(number, 1, HIVE_DEPTH_MAX);
    } else if (scan_word(&text, "nodes")) {
        read = is_int(text, 1, INT32_MAX, &number);
        limits->nodes = (uint64_t)min_int(number, limits->nodes ? (int)limits->nodes : INT32_MAX);
    } else {
        read = parse_time(text, seconds);
    }
    return read;
}

bool thinker_start(Thinker *thinker, const HiveState *state, const UhpOptions *options,
                   const char *arguments, Error *error) {
    static const double reply_seconds = 0.003;
    const int *values = options->values;
    int skill = min_int(values[UHP_LEVEL] * LEVEL_SKILL,
                        ladder_skill(ladder_of(&hive_game), values[UHP_RATING]));
    HiveLimits limits = {.nodes = skill < TOP_SKILL ? hive_skill_nodes(skill) : 0};
    double seconds = HUGE_VAL;
    if (!parse_limit(arguments, &limits, &seconds))
        return FAIL(error, "usage", "write bestmove time hh:mm:ss, seconds S, depth N or nodes N");
    HiveMove moves[HIVE_MOVES_MAX];
    if (seconds < HUGE_VAL && hive_legal_moves(&state->position, moves) == 1)
        seconds = 0;
    limits.deadline = (Deadline){is_due, thinker};
    limits.lines = values[UHP_LINES];
    limits.contempt = values[UHP_CONTEMPT];
    limits.crew = thread_crew;
    limits.on_depth = values[UHP_REPORT_DEPTHS] ? report_depth : NULL;
    limits.context = thinker;
    thinker->skill = skill;
    thinker->limits = limits;
    thinker->state = state;
    thinker->has_searched = true;
    thinker->timer = timer_start(seconds * 0.99 - reply_seconds, NULL);
    atomic_store(&thinker->stopping, false);
    thinker->threaded = !pthread_create(&thinker->thread, NULL, think, thinker);
    if (!thinker->threaded)
        think(thinker);
    return true;
}

void thinker_stop(Thinker *thinker) {
    atomic_store(&thinker->stopping, true);
}

bool thinker_wait(Thinker *thinker) {
    if (thinker->threaded)
        pthread_join(thinker->thread, NULL);
    thinker->threaded = false;
    return !thinker->failed;
}

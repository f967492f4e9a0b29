#include "arena/entrant.h"
#include "bots/honeycombs/solver.h"
#include "cli/cli.h"
#include "cli/solve_problem.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"
#include "records/writer.h"
#include "table/timer.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { GO_ON = -1, DEFAULT_NODES = 100000000 };

typedef struct {
    ProblemFlags problem;
    uint64_t seed, nodes;
    double seconds;
    bool rearrange, quiet;
} Request;

/* What a person is shown while the search runs. */
typedef struct {
    Timer timer;
    double began, shown_at;
    bool quiet, on_terminal;
    int tiles;   /* laid or in hand */
    int penalty; /* a score is a worth less this */
    int score, laid;
} Watch;

static atomic_int interrupted;

static void print_help(void) {
    puts("Usage: waggle solve [--tiles FILE | --from RECORD] [--hand TILES] [FLAG]...\n"
         "Find the best Honeycombs comb, and write it as a honeycombs-puzzle record.\n"
         "It ends once the comb is proven best, or after a few seconds' work. Ctrl-C ends it with\n"
         "the best so far.\n\n"
         "  --tiles FILE     use the 52 tiles in a file\n"
         "  --hand TILES     use only these tiles of the set, as in bbdbfw,bbdbhh,bbhfhd\n"
         "  --from RECORD    go on from the comb of a puzzle or a race; its tiles stay put\n"
         "  --encoding NAME  for a file that is not UTF-8, such as windows-1252\n"
         "  --seat N         whose comb and hand to take from a race (1)\n"
         "  --rearrange      let the record's tiles move too\n"
         "  --race           score as the race does: one single match at most, and a point off\n"
         "                   for each unused tile\n"
         "  --time SECONDS   search for this long at most\n"
         "  --nodes N        or do this much work at most (100000000)\n"
         "  --seed N         without --time, the same seed gives the same comb (1)\n"
         "  --quiet          show no progress and no summary");
}

static bool take_flag(Request *request, int flag, const char *value, Error *error) {
    ProblemFlags *problem = &request->problem;
    problem->tile_file = flag == 't' ? value : problem->tile_file;
    problem->record_file = flag == 'f' ? value : problem->record_file;
    problem->encoding = flag == FLAG_ENCODING ? value : problem->encoding;
    problem->hand = flag == 'a' ? value : problem->hand;
    problem->racing |= flag == 'r';
    request->rearrange |= flag == 'm';
    request->quiet |= flag == 'q';
    if (flag == 's')
        return parse_count("--seat", value, 1, SEATS_MAX, &problem->seat, error);
    if (flag == 'e')
        return parse_big_count("--seed", value, 0, &request->seed, error);
    if (flag == 'n')
        return parse_big_count("--nodes", value, 1, &request->nodes, error);
    return flag != 'i' || parse_seconds("--time", value, &request->seconds, error);
}

static int read_request(Request *request, int count, char **arguments) {
    static const struct option flags[] = {{"tiles", required_argument, NULL, 't'},
                                          {"hand", required_argument, NULL, 'a'},
                                          {"from", required_argument, NULL, 'f'},
                                          {"seat", required_argument, NULL, 's'},
                                          {"rearrange", no_argument, NULL, 'm'},
                                          {"race", no_argument, NULL, 'r'},
                                          {"time", required_argument, NULL, 'i'},
                                          {"nodes", required_argument, NULL, 'n'},
                                          {"seed", required_argument, NULL, 'e'},
                                          {"quiet", no_argument, NULL, 'q'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    const ProblemFlags *problem = &request->problem;
    int status = GO_ON;
    Error error;
    for (int flag;
         (flag = next_flag(&solve_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        if (!take_flag(request, flag, optarg, &error))
            return usage_error(&solve_command, "%s", error.text);
    }
    if (optind < count)
        return usage_error(&solve_command, "'%s' needs --tiles, --from or --hand before it",
                           arguments[optind]);
    if (problem->record_file && problem->tile_file)
        return usage_error(&solve_command,
                           "a record has its own tiles, so --from takes no --tiles");
    if (!problem->record_file && (problem->seat || request->rearrange))
        return usage_error(&solve_command, "%s needs --from RECORD",
                           problem->seat ? "--seat" : "--rearrange");
    if (!request->nodes)
        request->nodes = request->seconds > 0 ? BOT_ALL_NODES : DEFAULT_NODES;
    return GO_ON;
}

static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

/* A terminal has one line that changes; a log gets a line for each better comb. */
static void show_progress(Watch *watch) {
    watch->shown_at = clock_seconds();
    if (!watch->quiet)
        fprintf(stderr, "%s%6.2f s  %d %s, %d of %d tiles%s", watch->on_terminal ? "\r" : "",
                watch->shown_at - watch->began, watch->score,
                plural(watch->score, "point", "points"), watch->laid, watch->tiles,
                watch->on_terminal ? "\033[K" : "\n");
}

static void on_better(void *context, int worth, int tiles) {
    Watch *watch = context;
    watch->score = worth - watch->penalty;
    watch->laid = tiles;
    show_progress(watch);
}

static bool is_due(void *context) {
    Watch *watch = context;
    if (clock_seconds() - watch->shown_at > (watch->on_terminal ? 0.1 : 10))
        show_progress(watch);
    return timer_is_due(&watch->timer);
}

static bool search(const Request *request, const Problem *problem, Watch *watch,
                   CombAnswer *answer) {
    static const Comb empty;
    const Comb *comb = &problem->comb;
    CombTask task = {&problem->tiles, request->rearrange ? &empty : comb, problem->hand,
                     problem->racing, problem->racing};
    for (int index = task.comb->count; index < comb->count; index++)
        task.hand |= set_of(comb->laid[index].tile);
    CombEffort effort = {0, {.nodes = request->nodes}, {is_due, watch}, on_better, watch};
    Random random = random_stream(request->seed, 0);
    if (!comb_solve(&task, &effort, &random, answer))
        return false;
    /* Rearranging starts afresh, and may not catch up with the record's own comb. */
    int own = tidied_points(comb_tidy(comb, false)) + task.tile_worth * comb->count;
    if (own > answer->worth)
        *answer = (CombAnswer){*comb, own, answer->bound,
                               own == answer->bound ? PROOF_BOUND : PROOF_NONE, answer->nodes};
    return true;
}

static void describe_proof(const CombAnswer *answer, const Watch *watch, Text *out) {
    if (answer->proof == PROOF_BOUND)
        text_add(out, "Proven best: it meets the upper bound.");
    else if (answer->proof == PROOF_EXHAUSTED)
        text_add(out, "Proven best: an exhaustive search found nothing better.");
    else
        text_printf(out, "Not proven best: the upper bound is %d.", answer->bound - watch->penalty);
}

static void describe_answer(const Request *request, const Problem *problem,
                            const CombAnswer *answer, const Watch *watch, Text *out) {
    Tidied tidied = comb_tidy(&answer->comb, problem->racing);
    int points = tidied_points(tidied);
    int fixed = request->rearrange ? 0 : problem->comb.count;
    text_printf(out, "%d %s: %d %s and %d %s, with %d of %d tiles. ", points,
                plural(points, "point", "points"), tidied.matches,
                plural(tidied.matches, "match", "matches"), tidied.cores,
                plural(tidied.cores, "core", "cores"), answer->comb.count, watch->tiles);
    if (problem->racing)
        text_printf(out, "In the race it scores %d. ", answer->worth - watch->penalty);
    if (fixed)
        text_printf(out, "The record's %d %s put. ", fixed,
                    plural(fixed, "tile stays", "tiles stay"));
    describe_proof(answer, watch, out);
}

static bool play_comb(Table *table, const Comb *comb, Error *error) {
    for (int index = 0; index < comb->count; index++) {
        HoneyMove lay = {HONEY_LAY, comb->laid[index].tile, comb->laid[index].turns,
                         .cell = comb_cell(comb, index)};
        if (!table_play(table, (Ply){0, honey_pack(lay)}, NULL, error))
            return false;
    }
    return table_play(table, (Ply){0, HONEY_DONE}, NULL, error);
}

static bool start_puzzle(Table *table, const TileSet *tiles, Error *error) {
    Setup setup = {.game = &honeycombs_puzzle_game, .seats = 1};
    Text text = {0};
    tile_set_format(tiles, &text);
    bool started = setup_set(&setup, "tiles", text_string(&text), error) &&
                   table_init(table, &setup, 0, error);
    text_destroy(&text);
    return started;
}

static bool write_record(const TileSet *tiles, const Comb *comb, const char *comment, Text *out,
                         Error *error) {
    Table table;
    Record record = {0};
    if (!start_puzzle(&table, tiles, error))
        return false;
    bool made = play_comb(&table, comb, error) && record_follow_table(&record, &table, error) &&
                record_add_comment(&record, &record.nodes[RECORD_ROOT].after, comment, error);
    if (made)
        record_write_pgn(&record, false, out);
    record_destroy(&record);
    table_destroy(&table);
    return made;
}

static bool report(const Request *request, const Problem *problem, const CombAnswer *answer,
                   const Watch *watch) {
    Text summary = {0};
    Text text = {0};
    Error error;
    describe_answer(request, problem, answer, watch, &summary);
    bool written =
        write_record(&problem->tiles, &answer->comb, text_string(&summary), &text, &error);
    if (!written)
        complain("%s", error.text);
    written = written && print_text(&text);
    fflush(stdout);
    if (written && !request->quiet)
        fprintf(stderr, "%s\n", text_string(&summary));
    if (written && !request->quiet && !answer->proof)
        fputs(interrupted ? "Interrupted.\n" : "A longer --time may find more.\n", stderr);
    text_destroy(&summary);
    text_destroy(&text);
    return written;
}

static Watch start_watch(const Request *request, const Problem *problem) {
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    int tiles = problem->comb.count + set_size(problem->hand);
    double now = clock_seconds();
    return (Watch){timer_start(request->seconds > 0 ? request->seconds : HUGE_VAL, &interrupted),
                   .began = now,
                   .shown_at = now,
                   .quiet = request->quiet,
                   .on_terminal = isatty(STDERR_FILENO),
                   .tiles = tiles,
                   .penalty = problem->racing ? tiles : 0};
}

static int run(int count, char **arguments) {
    Request request = {.seed = 1};
    int status = read_request(&request, count, arguments);
    if (status != GO_ON)
        return status;
    Problem problem;
    if (!problem_load(&problem, &request.problem))
        return EXIT_FAILED;
    if (problem.tidied && !request.quiet)
        fprintf(stderr, "Tidying the record's comb took %d %s back.\n", problem.tidied,
                plural(problem.tidied, "tile", "tiles"));
    Watch watch = start_watch(&request, &problem);
    CombAnswer answer;
    if (!search(&request, &problem, &watch, &answer)) {
        complain("there is not enough memory");
        return EXIT_FAILED;
    }
    if (watch.on_terminal && !watch.quiet)
        fputs("\r\033[K", stderr);
    return report(&request, &problem, &answer, &watch) ? EXIT_DONE : EXIT_FAILED;
}

const Command solve_command = {"solve", "find the best Honeycombs comb", print_help, run};

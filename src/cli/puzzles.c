#include "arena/entrant.h"
#include "cli/cli.h"
#include "cli/files.h"
#include "puzzles/miner.h"
#include "table/timer.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

enum { DEFAULT_NODES = 2000000 };

static const double terminal_interval = 0.2;
static const double log_interval = 30;

typedef struct {
    Mining mining;
    bool json, in_terminal, on_screen, failed;
    const char *path;
    int64_t games, puzzles, by_length[PUZZLE_LENGTH_MAX];
    double shown_at;
    Text text;
} Job;

static void print_help(void) {
    puts("Usage: waggle puzzles FILE... [--json] [--nodes N]\n"
         "Mine Hive records for forced wins in 1 to 4 moves, and prove that just one first move\n"
         "wins so fast. A bad game is reported and left out.\n\n"
         "Each puzzle is a line of standard output, with tabs between its id, length, difficulty,\n"
         "themes, solution, and the game so far as a GameString. Progress goes to standard "
         "error.\n\n"
         "  --json            a line of JSON for each puzzle instead\n"
         "  --nodes N         give up a proof that takes more work than this (2000000)\n"
         "  --encoding NAME   for a file that is not UTF-8, such as windows-1252");
}

static void clear_progress(Job *job) {
    if (job->on_screen)
        fputs("\r\033[K", stderr);
    job->on_screen = false;
}

static void print_counts(const Job *job) {
    fprintf(stderr, "%" PRId64 " %s, %" PRId64 " %s", job->games,
            job->games == 1 ? "game" : "games", job->puzzles,
            job->puzzles == 1 ? "puzzle" : "puzzles");
}

static void show_progress(Job *job) {
    if (clock_seconds() - job->shown_at < (job->in_terminal ? terminal_interval : log_interval))
        return;
    clear_progress(job);
    print_counts(job);
    fputs(job->in_terminal ? "" : "\n", stderr);
    job->on_screen = job->in_terminal;
    job->shown_at = clock_seconds();
}

static void print_summary(Job *job) {
    clear_progress(job);
    print_counts(job);
    for (int i = 0; i < PUZZLE_LENGTH_MAX; i++)
        fprintf(stderr, "%s%" PRId64 " in %d", i ? ", " : ": ", job->by_length[i], i + 1);
    fputs(".\n", stderr);
    if (job->mining.unproved)
        fprintf(stderr, "Proofs given up: %" PRId64 ". A larger --nodes would finish more.\n",
                job->mining.unproved);
}

static void write_json(Job *job, const Puzzle *puzzle) {
    Json json = {&job->text, false};
    json_open(&json, NULL);
    puzzle_write_facts(puzzle, &json);
    puzzle_write_moves(puzzle->solution, "solution", &json);
    json_put_text(&json, "position", puzzle->game);
    json_put_text(&json, "file", job->path);
    json_close(&json);
    text_add_char(&job->text, '\n');
}

static void print_puzzle(void *context, const Puzzle *puzzle) {
    Job *job = context;
    job->puzzles++;
    job->by_length[puzzle->length - 1]++;
    if (job->json)
        write_json(job, puzzle);
    else
        puzzle_format(puzzle, &job->text);
    clear_progress(job);
    job->failed |= !print_text(&job->text);
    fflush(stdout);
}

static bool mine_game(void *context, const char *path, Record *record, RecordFormat format,
                      Error *error) {
    (void)format;
    Job *job = context;
    if (record->setup.game != &hive_game)
        return FAIL(error, "hive-only", "puzzles are mined from Hive, and this is %s",
                    record->setup.game->title);
    job->path = path;
    if (!puzzles_mine(record, &job->mining))
        return FAIL_NO_MEMORY(error);
    job->games++;
    show_progress(job);
    return true;
}

static void report_error(void *context, const char *path, const ReadError *error) {
    clear_progress(context);
    complain_of_file(path, error);
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"json", no_argument, NULL, 'j'},
                                          {"nodes", required_argument, NULL, 'n'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    Job job = {.mining = {DEFAULT_NODES, print_puzzle, &job, 0},
               .in_terminal = isatty(STDERR_FILENO),
               .shown_at = clock_seconds()};
    const char *encoding = NULL;
    int status = EXIT_DONE;
    Error error;
    for (int flag;
         (flag = next_flag(&puzzles_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        encoding = flag == FLAG_ENCODING ? optarg : encoding;
        if (flag == 'n' && !parse_big_count("--nodes", optarg, 1, &job.mining.nodes, &error))
            return usage_error(&puzzles_command, "%s", error.text);
        job.json |= flag == 'j';
    }
    if (optind == count)
        return usage_error(&puzzles_command, "puzzles needs a file, or - for standard input");
    for (int i = optind; i < count; i++)
        job.failed |=
            !visit_records(arguments[i], encoding, &(RecordVisitor){mine_game, report_error, &job});
    print_summary(&job);
    text_destroy(&job.text);
    return job.failed ? EXIT_FAILED : EXIT_DONE;
}

const Command puzzles_command = {"puzzles", "find and prove forced wins in Hive records",
                                 print_help, run};

#include "cli/cli.h"
#include "cli/files.h"
#include "cli/json_lines.h"
#include "cli/review_report.h"
#include "records/writer.h"
#include "table/timer.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    double seconds;
    bool json, pgn;
    int printed;
} Request;

static void print_help(void) {
    puts("Usage: waggle review FILE... [--move-time SECONDS] [--json | --pgn]\n"
         "Judge every move of each game: its win chance, a verdict, and the better move.\n"
         "- is standard input. The race and the puzzle have no turns, and are not reviewed.\n\n"
         "  --move-time SECONDS   for each move (default 0.2); it stands for a fixed number of\n"
         "                        nodes, so a review is the same however busy the machine is\n"
         "  --encoding NAME       for a file that is not UTF-8, such as windows-1252\n"
         "  --json                one JSON object a game, errors included\n"
         "  --pgn                 the record, with marks, comments and better lines added");
}

static void judge_all(Review *review, uint64_t nodes) {
    bool shows_progress = isatty(STDERR_FILENO);
    while (review->count < review->total) {
        if (shows_progress)
            fprintf(stderr, "\rJudging move %d of %d", review->count + 1, review->total);
        review_step(review, nodes, (Deadline){0});
    }
    if (shows_progress)
        fputs("\r\033[K", stderr);
}

static bool print_annotated(Record *record, const Review *review, Error *error) {
    if (!review_annotate(review->plies, review->count, record, error))
        return false;
    Text text = {0};
    record_write_pgn(record, true, &text);
    bool printed = print_text(&text);
    text_destroy(&text);
    return printed || FAIL_NO_MEMORY(error);
}

static bool review_game(void *context, const char *path, Record *record, RecordFormat format,
                        Error *error) {
    (void)format;
    Request *request = context;
    Review review;
    if (!review_init(&review, record, error))
        return false;
    uint64_t nodes = analyst_nodes(record->setup.game, request->seconds);
    judge_all(&review, nodes);
    if (request->printed++ && !request->json)
        putchar('\n');
    bool printed = request->pgn ? print_annotated(record, &review, error)
                                : (request->json ? print_review_json(path, record, &review, nodes)
                                                 : print_review(path, record, &review)) ||
                                      FAIL_NO_MEMORY(error);
    review_destroy(&review);
    /* The next game takes a while, and may be interrupted. */
    fflush(stdout);
    return printed;
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"move-time", required_argument, NULL, 't'},
                                          {"json", no_argument, NULL, 'j'},
                                          {"pgn", no_argument, NULL, 'p'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    Request request = {.seconds = REVIEW_MOVE_SECONDS};
    const char *encoding = NULL;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&review_command, count, arguments, flags, &status)) != FLAGS_END;) {
        const char *at = optarg;
        if (flag == FLAG_EXIT)
            return status;
        encoding = flag == FLAG_ENCODING ? optarg : encoding;
        if (flag == 't' && (!scan_seconds(&at, &request.seconds) || *at || request.seconds <= 0))
            return usage_error(&review_command, "--move-time takes seconds above 0, not '%s'",
                               optarg);
        request.json |= flag == 'j';
        request.pgn |= flag == 'p';
    }
    if (request.json && request.pgn)
        return usage_error(&review_command, "give --json or --pgn, but not both");
    if (optind == count)
        return usage_error(&review_command, "review needs a file, or - for standard input");
    RecordVisitor visitor = {review_game, request.json ? print_error_json : NULL, &request};
    for (int i = optind; i < count; i++)
        if (!visit_records(arguments[i], encoding, &visitor))
            status = EXIT_FAILED;
    return status;
}

const Command review_command = {"review", "judge every move of a game", print_help, run};

#include "cli/match_progress.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };

static const double terminal_interval = 0.1;
static const double log_interval = 30;

static void write_time_left(const Progress *progress, Text *out) {
    double pace = (clock_seconds() - progress->started) / (progress->done - progress->done_before);
    long left = lround(pace * (progress->total - progress->done));
    text_printf(out, "  %s%ld:%02ld:%02ld left", progress->results->sprt ? "at most " : "",
                left / 3600, left / 60 % 60, left % 60);
}

static void show(Progress *progress) {
    const Results *results = progress->results;
    Text line = {0};
    text_add_char(&line, '[');
    for (int i = 1; i <= BAR_WIDTH; i++)
        text_add_char(&line, i * progress->total <= progress->done * BAR_WIDTH ? '#' : '.');
    text_printf(&line, "] %d/%d", progress->done, progress->total);
    if (progress->done && results_are_contested(results) && !results_are_rated(results))
        text_printf(&line, "  %.1f%%", 100 * progress->score / progress->done);
    if (results->sprt)
        text_printf(&line, "  LLR %.2f", results->test.llr);
    if (progress->done > progress->done_before)
        write_time_left(progress, &line);
    fprintf(stderr, progress->in_terminal ? "\r%s\033[K" : "%s\n", text_string(&line));
    text_destroy(&line);
    progress->shown_at = clock_seconds();
    progress->on_screen = progress->in_terminal;
}

Progress progress_start(const Results *results, int games_left) {
    Progress progress = {results, .in_terminal = isatty(STDERR_FILENO)};
    for (int number = 0; number < results->games; number++) {
        progress.done += results_has(results, number);
        progress.score += outcome_share(&results->outcomes[number], 0);
    }
    progress.done_before = progress.done;
    progress.total = progress.done + games_left;
    progress.started = progress.shown_at = clock_seconds();
    if (progress.in_terminal)
        show(&progress);
    return progress;
}

void progress_add(Progress *progress, const GameOutcome *outcome) {
    progress->done++;
    progress->score += outcome_share(outcome, 0);
    double interval = progress->in_terminal ? terminal_interval : log_interval;
    if (progress->on_screen != progress->in_terminal ||
        clock_seconds() - progress->shown_at >= interval)
        show(progress);
}

void progress_clear(Progress *progress) {
    if (progress->on_screen)
        fputs("\r\033[K", stderr);
    progress->on_screen = false;
}

#include "cli/terminal/screen.h"

#include "cli/cli.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const styles[INK_COUNT] = {
    [INK_PLAIN] = "\033[0m",
    [INK_FAINT] = "\033[0;2m",
    [INK_BOLD] = "\033[0;1m",
    [INK_RED] = "\033[0;1;31m",
    [INK_GREEN] = "\033[0;1;32m",
    [INK_YELLOW] = "\033[0;1;33m",
    [INK_BLUE] = "\033[0;1;34m",
    [INK_MAGENTA] = "\033[0;1;35m",
    [INK_CYAN] = "\033[0;1;36m",
    [INK_LIGHT_TILE] = "\033[0;30;103m",
    [INK_DARK_TILE] = "\033[0;1;97;44m",
};

static bool is_terminal(void) {
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

static bool uses_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return is_terminal() && !(refusal && *refusal);
}

static void write_scores(const Host *host, Canvas *canvas) {
    const Table *table = host->table;
    Standings standings = table_standings(table);
    canvas_new_line(canvas, 0);
    canvas_write(canvas, INK_PLAIN, "Scores:");
    for (int seat = 0; seat < standings.seats; seat++) {
        canvas_write(canvas, seat_ink(seat), " %s", game_seat_name(table->game, seat));
        canvas_write(canvas, INK_BOLD, " %d ", standings.scores[seat]);
    }
    if (set_has(table_turn(table).may, ACTOR_CLOCK)) {
        int left = (int)ceil(host_time_left(host));
        canvas_write(canvas, INK_PLAIN, " Time left: %d:%02d", left / 60, left % 60);
    }
}

void show_board(Host *host, int viewer) {
    const Game *game = host->table->game;
    Canvas canvas = {0};
    Text text = {0};
    game->describe(host_view(host, viewer), viewer, &canvas);
    if (game->keeps_score)
        write_scores(host, &canvas);
    text_add_char(&text, '\n');
    canvas_render(&canvas, uses_colour() ? styles : NULL, &text);
    print_text(&text);
    text_destroy(&text);
    canvas_destroy(&canvas);
}

void show_clocks(const Clocks *clocks, const Table *table) {
    if (!clocks->control.initial)
        return;
    fputs("Clocks:", stdout);
    for (int seat = 0; seat < table->setup.seats; seat++) {
        int tenths = (clocks->left[seat] + 99) / 100;
        printf("%s %s %d:%02d.%d", seat ? "," : "", game_seat_name(table->game, seat), tenths / 600,
               tenths / 10 % 60, tenths % 10);
    }
    putchar('\n');
}

void describe_ply(const Table *table, Ply ply, const char *text, const Report *report, Text *out) {
    const Game *game = table->game;
    text_printf(out, "%d. %s %s", table->plies, game_seat_name(game, ply.actor), text);
    /* The mover's own points follow on the same line; each other seat's, and each piece of news,
     * get one. */
    int line_seat = ply.actor;
    bool line_begun = false;
    for (const Note *note = report->notes; note < report->notes + report->count; note++) {
        if (note->seat == NO_SEAT)
            text_printf(out, "\n    %s", note->why.text);
        else if (note->seat == line_seat)
            text_printf(out, "%s %+d for %s", line_begun ? "," : ":", note->points, note->why.text);
        else
            text_printf(out, "\n    %s: %+d for %s", game_seat_name(game, note->seat), note->points,
                        note->why.text);
        line_seat = note->seat;
        line_begun = true;
    }
    text_add_char(out, '\n');
}

/* A dumb terminal cannot be cleared, so what it shows is scrolled away. */
bool wipe_screen(void) {
    enum { SCROLLED_LINES = 200 };
    if (!isatty(STDOUT_FILENO))
        return false;
    if (is_terminal())
        fputs("\033[H\033[2J\033[3J", stdout);
    else
        for (int line = 0; line < SCROLLED_LINES; line++)
            putchar('\n');
    return true;
}

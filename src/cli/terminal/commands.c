/* What a person can type during a game. */
#include "cli/cli.h"
#include "cli/terminal/saving.h"
#include "cli/terminal/screen.h"
#include "cli/terminal/session.h"
#include "core/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCREEN_WIDTH = 79, MOVES_SHOWN = 400 };

typedef char MoveText[MOVE_TEXT_MAX];

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

/* The seat's moves as sorted text, less the futile ones, for the caller to free. */
static MoveText *sorted_moves(Session *session, int *count) {
    const Game *game = session->table.game;
    const State *state = session->table.state;
    game_list_moves(game, state, session->seat, &session->moves);
    MoveText *texts = calloc((size_t)session->moves.count + 1, sizeof *texts);
    *count = 0;
    for (int i = 0; texts && i < session->moves.count; i++) {
        Ply ply = {session->seat, session->moves.moves[i]};
        if (!game->is_futile || !game->is_futile(state, ply))
            game->format_move(state, ply, texts[(*count)++]);
    }
    if (texts)
        qsort(texts, (size_t)*count, sizeof *texts, compare_texts);
    return texts;
}

/* Even a refusal tells of a hand, so nothing is tried while the keyboard is between people. */
static bool has_seat(const Session *session) {
    if (session->seat == NO_SEAT)
        puts("Hands are hidden until the next player presses Enter.");
    return session->seat != NO_SEAT;
}

static bool list_moves(Session *session, const char *filter) {
    if (!has_seat(session))
        return false;
    int count;
    MoveText *texts = sorted_moves(session, &count);
    int width = 0;
    for (int i = 0; i < count; i++)
        width = max_int(width, (int)strlen(texts[i]));
    int columns = SCREEN_WIDTH / (width + 7);
    int most = session->prompt->editor ? MOVES_SHOWN : count;
    int found = 0;
    for (int i = 0; i < count; i++)
        if (contains_text(texts[i], filter) && ++found <= most)
            printf("%5d) %-*s%s", i + 1, found % columns ? width : 0, texts[i],
                   found % columns ? "" : "\n");
    if (min_int(found, most) % columns)
        putchar('\n');
    if (found > most)
        printf("... and %d more. Add part of a move to narrow the list, as in: moves %.3s\n",
               found - most, texts[0]);
    printf("%d %s%s.%s\n", found, plural(found, "move", "moves"),
           session->table.game->is_futile ? " that match" : "",
           found ? " Type one, or its number." : "");
    free(texts);
    return false;
}

static bool hint(Session *session, const char *argument) {
    (void)argument;
    const Table *table = &session->table;
    if (!has_seat(session))
        return false;
    if (!session->adviser)
        session->adviser =
            bot_create(table->game, (BotSpec){.kind = BOT_SEARCH, .skill = TOP_SKILL}, (Random){0});
    Timer timer = session_timer(session);
    Ply ply = {.actor = session->seat};
    MoveText text = "wait, as there is no good move";
    if (session->adviser && bot_choose(session->adviser, host_view(&session->host, ply.actor),
                                       ply.actor, timer_deadline(&timer), &ply.move))
        table->game->format_move(table->state, ply, text);
    printf("Hint: %s\n", text);
    return false;
}

static bool is_followed_by_deal(const Table *table, int ply) {
    while (++ply + 1 < table->plies)
        if (table->log[ply].actor == ACTOR_BAG && table->log[ply + 1].actor == ACTOR_BAG)
            return true;
    return false;
}

static bool undo(Session *session, const char *argument) {
    (void)argument;
    int kept = session->table.plies - 1;
    while (kept >= 0 && !set_has(session->people, session->table.log[kept].actor))
        kept--;
    if (kept < 0) {
        puts("There is no move to take back.");
        return false;
    }
    if (shares_keyboard(session) && is_followed_by_deal(&session->table, kept)) {
        puts("That round cannot be taken back, as its hands have been shown.");
        return false;
    }
    /* A tile that one person has seen and put back must not be the next that another draws. */
    if (shares_keyboard(session))
        session->table.seed = mix64(session->table.seed + 1);
    int taken = session->table.plies - kept;
    host_rewind(&session->host, kept);
    session->shown = false;
    session->unsaved = true;
    text_clear(&session->news);
    text_printf(&session->news, "Took back %d %s.\n", taken, plural(taken, "ply", "plies"));
    fputs(text_string(&session->news), stdout);
    return true;
}

static bool save(Session *session, const char *path) {
    if (!*path && !*session->save_path)
        fresh_save_path(session->table.game->name, session->save_path);
    path = *path ? path : session->save_path;
    Error error;
    char printable[PATH_MAX];
    copy_printable(printable, sizeof printable, path);
    if (is_stream(path) && session->table.game->hides_hands)
        puts("The record shows every hand, so name a file for it.");
    else if (session_save(session, path, &error))
        printf("Saved to %s\n", printable);
    else
        complain("%s", error.text);
    return false;
}

static bool board(Session *session, const char *argument) {
    (void)argument;
    show_board(&session->host, session->seat);
    return false;
}

static bool wait_for_others(Session *session, const char *argument) {
    (void)argument;
    if (session->table.game->simultaneous)
        host_stand_by(&session->host);
    else if (has_seat(session))
        puts("There is nobody to wait for: it is your turn.");
    return session->table.game->simultaneous;
}

static bool quit(Session *session, const char *argument) {
    (void)argument;
    session->leaving = true;
    return true;
}

static bool help(Session *session, const char *argument);

typedef struct {
    const char *name;
    const char *argument;
    const char *help;
    bool (*run)(Session *session, const char *argument);
} Word;

static const Word words[] = {
    {"moves", "[TEXT]", "lists your moves, or those with that text; a number plays one",
     list_moves},
    {"hint", "", "asks the best bot for a move", hint},
    {"undo", "", "takes back the last move by a person, and all after it", undo},
    {"board", "", "shows the board again", board},
    {"wait", "", "in the race and the puzzle, lets the bots finish", wait_for_others},
    {"save", "[FILE]", "writes the record", save},
    {"help", "", "shows this", help},
    {"quit", "", "saves and leaves, as do Ctrl-C and Ctrl-D", quit},
    {"exit", "", NULL, quit},
};

static bool help(Session *session, const char *argument) {
    (void)argument;
    printf("\n%s\n", session->table.game->move_help);
    for (const Word *word = words; word < words + COUNT_OF(words); word++)
        if (word->help)
            printf("%-5s %-7s %s\n", word->name, word->argument, word->help);
    if (session->table.game->simultaneous && set_size(session->people) > 1)
        puts("p2            hands the keyboard to that seat");
    puts("Tab completes a move, and the arrow keys edit the line.\n");
    return false;
}

void offer_completions(Session *session) {
    Text *completions = &session->prompt->completions;
    text_clear(completions);
    if (!session->prompt->editor)
        return;
    int count;
    MoveText *texts = sorted_moves(session, &count);
    for (int i = 0; i < count; i++)
        text_printf(completions, "%s\n", texts[i]);
    free(texts);
    for (const Word *word = words; word < words + COUNT_OF(words); word++)
        if (word->help)
            text_printf(completions, "%s\n", word->name);
}

/* A number is a place in the list of moves. NULL for one past the list, which it has said. */
static const char *expand_number(Session *session, const char *line, MoveText text) {
    int number;
    int count;
    if (*line == '0' || !is_int(line, 1, MOVES_MAX, &number))
        return line;
    MoveText *texts = sorted_moves(session, &count);
    line = texts && number <= count ? memcpy(text, texts[number - 1], sizeof(MoveText)) : NULL;
    free(texts);
    if (!line)
        printf("No: there is no move number %d. Type moves for the list, or help.\n", number);
    return line;
}

static bool play_line(Session *session, const char *line) {
    const Table *table = &session->table;
    const char *rest = line;
    int actor = session->seat;
    if (is_blank(line) || !has_seat(session))
        return false;
    if (scan_actor(&rest, &actor) && actor != session->seat) {
        if (!set_has(session->people, actor) || table->game->hides_hands) {
            printf("You cannot move for %s.\n", actor_name(actor));
            return false;
        }
        if (table->game->simultaneous) {
            session->seat = actor;
            session->shown = false;
        }
    }
    MoveText text;
    const char *move = is_blank(rest) ? NULL : expand_number(session, skip_spaces(rest), text);
    if (!move)
        return false;
    Ply ply;
    Error error;
    if (game_read_ply(table->game, table->state, actor, move, &ply, &error) &&
        session_apply(session, ply, &error))
        return true;
    printf("No: %s.\n", error.text);
    return false;
}

bool run_line(Session *session, const char *line) {
    for (const Word *word = words; word < words + COUNT_OF(words); word++) {
        const char *rest = line;
        if (scan_word(&rest, word->name) &&
            (is_blank(rest) || (*word->argument && is_space(*rest))))
            return word->run(session, skip_spaces(rest));
    }
    return play_line(session, line);
}

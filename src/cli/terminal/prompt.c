#include "cli/terminal/prompt.h"

#include "core/scan.h"
#include "uhp/lines.h"

#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { TYPED_LINE_MAX = 4096, HISTORY_LINES = 200, COMPLETIONS_SHOWN = 60, SCREEN_WIDTH = 79 };

atomic_int interrupted;

static void note_signal(int number) {
    (void)number;
    interrupted = 1;
}

static Prompt *prompt_of(EditLine *editor) {
    void *prompt;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt;
}

static char *current_label(EditLine *editor) {
    return prompt_of(editor)->label;
}

/* The first completion from `at` on that begins with what is typed, or NULL. */
static const char *next_match(const char *at, const char *typed) {
    while (*at && !starts_with(at, typed))
        at = strchr(at, '\n') + 1;
    return *at ? at : NULL;
}

static const char *match_after(const char *match, const char *typed) {
    return next_match(strchr(match, '\n') + 1, typed);
}

static void show_matches(const char *match, const char *typed) {
    int count = 0;
    int column = SCREEN_WIDTH;
    for (; match; match = match_after(match, typed)) {
        int length = (int)strcspn(match, "\n");
        if (++count > COMPLETIONS_SHOWN)
            continue;
        column += length + 3;
        if (column > SCREEN_WIDTH) {
            putchar('\n');
            column = length + 3;
        }
        printf("%.*s   ", length, match);
    }
    if (count > COMPLETIONS_SHOWN)
        printf("\n... and %d more", count - COMPLETIONS_SHOWN);
    putchar('\n');
}

/* Moves have spaces and backslashes in them, so the whole line is completed, not a word. */
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    const LineInfo *line = el_line(editor);
    char text[80];
    int length =
        snprintf(text, sizeof text, "%.*s", (int)(line->cursor - line->buffer), line->buffer);
    const char *first = next_match(text_string(&prompt_of(editor)->completions), text);
    if (!first)
        return CC_ERROR;
    int shared = (int)strcspn(first, "\n");
    for (const char *match = first; match; match = match_after(match, text))
        for (int i = length; i < shared; i++)
            shared = match[i] == first[i] ? shared : i;
    if (shared == length && match_after(first, text)) {
        show_matches(first, text);
        return CC_REDISPLAY;
    }
    snprintf(text, sizeof text, "%.*s", shared, first);
    el_deletestr(editor, length);
    el_insertstr(editor, text);
    return CC_REFRESH;
}

static void start_editor(Prompt *prompt) {
    HistEvent event;
    setlocale(LC_CTYPE, "");
    prompt->history = history_init();
    prompt->editor = prompt->history ? el_init("waggle", stdin, stdout, stderr) : NULL;
    if (!prompt->editor)
        return;
    history(prompt->history, &event, H_SETSIZE, HISTORY_LINES);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, current_label);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    /* The narrow form of this call leaks its two strings. */
    el_wset(prompt->editor, EL_ADDFN, L"complete", L"Complete a move or a command", complete);
    el_set(prompt->editor, EL_BIND, "^I", "complete", NULL);
}

void prompt_init(Prompt *prompt) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = note_signal};
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, NULL);
    *prompt = (Prompt){0};
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        start_editor(prompt);
}

void prompt_destroy(Prompt *prompt) {
    if (prompt->editor)
        el_end(prompt->editor);
    if (prompt->history)
        history_end(prompt->history);
    text_destroy(&prompt->line);
    text_destroy(&prompt->completions);
}

static bool read_edited(Prompt *prompt) {
    int length;
    const char *line = el_gets(prompt->editor, &length);
    if (!line || length <= 0)
        return false;
    text_clear(&prompt->line);
    text_add(&prompt->line, line);
    HistEvent event;
    if (!is_blank(line) && !prompt->line.failed)
        history(prompt->history, &event, H_ENTER, trim(prompt->line.chars));
    return true;
}

/* Piped lines are echoed, so that the output reads as the game went. */
static bool read_plain(Prompt *prompt) {
    fputs(prompt->label, stdout);
    fflush(stdout);
    if (!read_line(stdin, TYPED_LINE_MAX, &prompt->line))
        return false;
    char echo[SCREEN_WIDTH];
    copy_printable(echo, sizeof echo, prompt->line.length ? trim(prompt->line.chars) : "");
    if (!isatty(STDIN_FILENO))
        puts(echo);
    return true;
}

const char *prompt_read(Prompt *prompt, const char *label) {
    snprintf(prompt->label, sizeof prompt->label, "%s", label);
    fflush(stdout);
    if (interrupted || !(prompt->editor ? read_edited(prompt) : read_plain(prompt)) ||
        interrupted) {
        putchar('\n');
        return NULL;
    }
    return prompt->line.length ? trim(prompt->line.chars) : "";
}

void prompt_forget(Prompt *prompt) {
    HistEvent event;
    if (prompt->editor)
        history(prompt->history, &event, H_CLEAR);
    text_clear(&prompt->completions);
}

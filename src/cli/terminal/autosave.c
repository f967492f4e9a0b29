/* Sees to it that a game in the terminal is never lost. */
#include "cli/cli.h"
#include "cli/terminal/saving.h"
#include "cli/terminal/session.h"
#include "records/writer.h"

#include <stdio.h>
#include <string.h>

bool session_save(Session *session, const char *path, Error *error) {
    Record *record = &session->plan->record;
    if (!record_follow_table(record, &session->table, error))
        return false;
    bool own_file = strcmp(path, session->save_path) == 0;
    Text text = {0};
    record_write_pgn(record, true, &text);
    bool saved = save_file(path, &text, !(own_file && session->saved_there), error);
    text_destroy(&text);
    if (saved && own_file) {
        session->saved_there = true;
        session->unsaved = false;
    }
    return saved;
}

static bool save_somewhere(Session *session) {
    Error error;
    if (*session->save_path && session_save(session, session->save_path, &error))
        return true;
    if (*session->save_path) {
        complain("%s", error.text);
        session->failed = true;
    }
    fresh_save_path(session->table.game->name, session->save_path);
    session->saved_there = false;
    if (session_save(session, session->save_path, &error))
        return true;
    complain("%s", error.text);
    *session->save_path = '\0';
    return false;
}

void session_autosave(Session *session) {
    if (session->unsaved && !(*session->save_path && is_stream(session->save_path)))
        save_somewhere(session);
}

/* Writes a path so that a shell reads it back as one word. */
static void print_quoted(const char *path) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+";
    char printable[PATH_MAX];
    copy_printable(printable, sizeof printable, path);
    const char *quote = printable[strspn(printable, plain)] ? "'" : "";
    fputs(quote, stdout);
    for (const char *at = printable; *at; at++)
        if (*at == '\'')
            fputs("'\\''", stdout);
        else
            putchar(*at);
    puts(quote);
}

void session_keep(Session *session) {
    bool over = table_is_over(&session->table);
    if (over && !session->people && !*session->save_path)
        return;
    if (session->unsaved && !save_somewhere(session)) {
        complain("the game could not be saved, so here is its record");
        session_save(session, "-", NULL);
        session->failed = true;
        return;
    }
    if (is_stream(session->save_path))
        return;
    fputs(over ? "The record is in " : "The game is saved. To go on: waggle play --resume ",
          stdout);
    print_quoted(session->save_path);
}

/* Reading what a person types: with line editing in a terminal, and plainly from a pipe. */
#pragma once

#include "core/text.h"

#include <histedit.h>
#include <signal.h>
#include <stdatomic.h>

/* Set by Ctrl-C, by SIGTERM, and when the terminal or the output goes away. */
extern atomic_int interrupted;

typedef struct {
    EditLine *editor; /* NULL unless both input and output are a terminal */
    History *history;
    char label[80];
    Text line;
    Text completions; /* what Tab may offer, each ending in a line break */
} Prompt;

/* Also catches the signals that set `interrupted`. */
void prompt_init(Prompt *prompt);
void prompt_destroy(Prompt *prompt);

/* The next line, trimmed; or NULL at the end of the input or when interrupted. */
const char *prompt_read(Prompt *prompt, const char *label);

/* Forgets earlier lines, which may name tiles that the next person must not see. */
void prompt_forget(Prompt *prompt);

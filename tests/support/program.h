/* Runs the built program, on pipes or in a terminal of its own. */
#pragma once

#include "support/test.h"

#include <sys/types.h>

#define ARGUMENTS(...) ((const char *[]){PROGRAM, __VA_ARGS__, NULL})

typedef struct {
    int status;
    const char *out, *err;
} Outcome;

/* Moves into a new, empty folder, which is also where the program saves games. */
void enter_scratch_folder(void);

/* The texts are good until the next run. */
Outcome run_program(const char *input, const char *const arguments[]);

typedef struct {
    pid_t process;
    int master;
    Text screen; /* all that it has printed */
    size_t seen;
} Terminal;

Terminal terminal_start(const char *const arguments[]);
void terminal_type(const Terminal *terminal, const char *keys);

/* Waits for a text to be printed. Gives what came since the last wait, to the end of that text. */
const char *terminal_expect(Terminal *terminal, const char *text);

/* Waits for the program to end, and gives its exit status. */
int terminal_finish(Terminal *terminal);

/* The commands of `waggle`, and what they share. */
#pragma once

#include "records/reader.h"

#include <getopt.h>

enum { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

typedef struct {
    const char *name;
    const char *summary;
    void (*print_help)(void);

    /* Takes the arguments from the command's name on. */
    int (*run)(int count, char **arguments);
} Command;

extern const Command serve_command, admin_command, backup_command, migrate_command, play_command,
    replay_command, convert_command, uhp_command, perft_command, bench_command, match_command,
    solve_command, review_command, puzzles_command, playouts_command, bridge_command,
    explore_command;

/* Prints `waggle: ...` on standard error. */
void complain(const char *format, ...) PRINTF_LIKE(1);

/* Complains, points to the command's help, and returns EXIT_USAGE. */
int usage_error(const Command *command, const char *format, ...) PRINTF_LIKE(2);

/* As getopt_long, with `--help` and mistakes dealt with: they give FLAG_EXIT and an exit status.
 * The flags must end with HELP_FLAG and a row of zeros. The value of ENCODING_FLAG is checked. */
enum { FLAGS_END = -1, FLAG_EXIT = -2, FLAG_ENCODING = 'E' };
#define HELP_FLAG \
    { "help", no_argument, NULL, 'h' }
#define ENCODING_FLAG \
    { "encoding", required_argument, NULL, FLAG_ENCODING }
int next_flag(const Command *command, int count, char **arguments, const struct option *flags,
              int *status);

/* Prints a text on standard output, and clears it. False, with a complaint, if it is incomplete. */
bool print_text(Text *text);

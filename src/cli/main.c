#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Command *const commands[] = {
    &serve_command,  &admin_command,   &backup_command, &migrate_command, &play_command,
    &replay_command, &convert_command, &review_command, &uhp_command,     &perft_command,
    &bench_command,  &match_command,   &solve_command,  &puzzles_command, &playouts_command,
    &bridge_command, &explore_command};

static void print_help(FILE *out) {
    fputs("Usage: waggle COMMAND [ARGUMENT]...\n"
          "Play, check and convert games of Hive, Tri-Ominos, Honeycombs and Radioactive Bees.\n\n",
          out);
    for (int i = 0; i < COUNT_OF(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i]->name, commands[i]->summary);
    fputs(
        "\nEvery command has --help. Exit status: 0 done, 1 bad input or failure, 2 wrong usage.\n",
        out);
}

static int dispatch(int count, char **arguments) {
    const char *slash = strrchr(arguments[0], '/');
    if (strcmp(slash ? slash + 1 : arguments[0], "waggle-uhp") == 0)
        return uhp_command.run(count, arguments);
    if (count == 1 && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return play_command.run(count, arguments);
    if (count == 1) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *name = arguments[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        puts("waggle " WAGGLE_VERSION);
        return EXIT_DONE;
    }
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i]->run(count - 1, arguments + 1);
    return usage_error(NULL, "there is no command '%s'", name);
}

int main(int count, char **arguments) {
    int status = count ? dispatch(count, arguments) : EXIT_USAGE;
    if (!fflush(stdout) && !ferror(stdout))
        return status;
    complain("cannot write the output: %s", strerror(errno));
    return EXIT_FAILED;
}

#include "cli/cli.h"
#include "uhp/engine.h"

static void print_help(void) {
    puts(
        "Usage: waggle uhp\n"
        "Be a Hive engine: speak the Universal Hive Protocol on standard input and output.\n"
        "Its command `help` lists the others. The link waggle-uhp does the same with no argument.");
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {HELP_FLAG, {0}};
    int status = EXIT_DONE;
    if (next_flag(&uhp_command, count, arguments, flags, &status) == FLAG_EXIT)
        return status;
    if (optind < count)
        return usage_error(&uhp_command, "uhp takes no arguments");
    return uhp_serve(stdin, stdout) ? EXIT_DONE : EXIT_FAILED;
}

const Command uhp_command = {"uhp", "be a Hive engine", print_help, run};

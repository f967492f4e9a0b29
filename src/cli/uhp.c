#include "cli/cli.h"
#include "uhp/engine.h"
#include "uhp/network_file.h"

#include <stdlib.h>

static void print_help(void) {
    puts("Usage: waggle uhp [--network FILE | --no-network]\n"
         "Be a Hive engine: speak the Universal Hive Protocol on standard input and output.\n"
         "Its command `help` lists the others. The link waggle-uhp does the same with no "
         "argument.\n\n"
         "  --network FILE   play with a network that you have trained\n"
         "  --no-network     play with the hand evaluation, which is much weaker");
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"network", required_argument, NULL, 'n'},
                                          {"no-network", no_argument, NULL, 'N'},
                                          HELP_FLAG,
                                          {0}};
    const HiveNetwork *network = hive_network();
    const char *path = NULL;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&uhp_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        path = flag == 'n' ? optarg : NULL;
        network = NULL;
    }
    if (optind < count)
        return usage_error(&uhp_command, "uhp takes no arguments");
    Error error;
    HiveNetwork *own = path ? network_file_read(path, "hive", sizeof *own, &error) : NULL;
    if (path && !own) {
        complain("%s", error.text);
        return EXIT_FAILED;
    }
    status = uhp_serve(stdin, stdout, own ? own : network) ? EXIT_DONE : EXIT_FAILED;
    free(own);
    return status;
}

const Command uhp_command = {"uhp", "be a Hive engine", print_help, run};

#include "cli/cli.h"

#include "core/scan.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A mistyped command line is quoted, and may hold a database's address with its password. */
static void hide_password(char *message) {
    static const char *const openings[] = {"postgresql://", "postgres://", "password="};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        char *found = strstr(message, openings[i]);
        if (found)
            found[strlen(openings[i])] = '\0';
    }
}

__attribute__((format(printf, 1, 0))) static void print_complaint(const char *format,
                                                                  va_list arguments) {
    char message[2048];
    char printable[sizeof message];
    vsnprintf(message, sizeof message, format, arguments);
    hide_password(message);
    copy_printable(printable, sizeof printable, message);
    fflush(stdout);
    fprintf(stderr, "waggle: %s\n", printable);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
}

int usage_error(const Command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_complaint(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'waggle %s%s--help'.\n", command ? command->name : "", command ? " " : "");
    return EXIT_USAGE;
}

int next_flag(const Command *command, int count, char **arguments, const struct option *flags,
              int *status) {
    Error error;
    opterr = 0;
    int flag = getopt_long(count, arguments, ":h", flags, NULL);
    if (flag == 'h') {
        command->print_help();
        *status = EXIT_DONE;
    } else if (flag == ':') {
        *status = usage_error(command, "%s needs a value", arguments[optind - 1]);
    } else if (flag == '?' && optopt && !starts_with(arguments[optind - 1], "--")) {
        *status = usage_error(command, "%s has no flag -%c", command->name, optopt);
    } else if (flag == '?') {
        *status = usage_error(command, "%s has no flag %s", command->name, arguments[optind - 1]);
    } else if (flag == FLAG_ENCODING && !encoding_check(optarg, &error)) {
        *status = usage_error(command, "%s", error.text);
    } else {
        return flag;
    }
    return FLAG_EXIT;
}

bool print_text(Text *text) {
    bool whole = !text->failed;
    if (whole)
        fputs(text_string(text), stdout);
    else
        complain("there is not enough memory");
    text_clear(text);
    return whole;
}

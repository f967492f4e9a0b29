#include "cli/cli.h"
#include "cli/files.h"
#include "core/scan.h"
#include "records/dialect.h"
#include "records/writer.h"

#include <stdio.h>

typedef struct {
    const char *format;
    bool variations;
    bool written;
    Text text;
} Conversion;

static void print_help(void) {
    puts(
        "Usage: waggle convert FILE... --to pgn|uhp|hop [--main-line] [--encoding NAME]\n"
        "Write records in another format, on standard output. A bad game is reported and left "
        "out.\n\n"
        "  --to pgn          PGN with comments and variations; for Hive, in Mzinga's form\n"
        "  --to uhp          one GameString a line (Hive only, and not from a position)\n"
        "  --to hop          each game's last position, as canonical HOP, one a line (Hive only)\n"
        "  --main-line       no variations or marks such as ?!; and for Hive no comments, so that\n"
        "                    both Mzinga and hivegame.com open it\n"
        "  --encoding NAME   for a file that is not UTF-8, such as windows-1252");
}

/* Nothing that we could write would make Mzinga take such a game. */
static void warn_of_opening(const char *path, const Record *record) {
    const Dialect *dialect = dialect_of(record);
    if (*record->setup.position)
        complain("%s: warning: this game starts from a position, so neither Mzinga nor "
                 "hivegame.com can open it",
                 path);
    if (dialect && dialect->opens_loosely(record))
        complain("%s: warning: a queen enters on a first turn, so Mzinga will refuse this game",
                 path);
}

static bool write_game(void *context, const char *path, Record *record, RecordFormat format,
                       Error *error) {
    (void)format;
    Conversion *conversion = context;
    if (conversion->written && same_text(conversion->format, "pgn"))
        text_add_char(&conversion->text, '\n');
    if (!record_write_as(record, conversion->format, conversion->variations, &conversion->text,
                         error))
        return false;
    if (!conversion->variations && !same_text(conversion->format, "hop"))
        warn_of_opening(path, record);
    conversion->written = true;
    return print_text(&conversion->text) || FAIL_NO_MEMORY(error);
}

static int run(int count, char **arguments) {
    static const struct option flags[] = {{"to", required_argument, NULL, 't'},
                                          {"main-line", no_argument, NULL, 'm'},
                                          ENCODING_FLAG,
                                          HELP_FLAG,
                                          {0}};
    Conversion conversion = {.variations = true};
    const char *target = "";
    const char *encoding = NULL;
    int status = EXIT_DONE;
    for (int flag;
         (flag = next_flag(&convert_command, count, arguments, flags, &status)) != FLAGS_END;) {
        if (flag == FLAG_EXIT)
            return status;
        encoding = flag == FLAG_ENCODING ? optarg : encoding;
        if (flag == 't')
            target = optarg;
        conversion.variations &= flag != 'm';
    }
    conversion.format = target;
    if (!same_text(target, "pgn") && !same_text(target, "uhp") && !same_text(target, "hop"))
        return usage_error(&convert_command, "convert needs --to pgn, --to uhp or --to hop");
    if (optind == count)
        return usage_error(&convert_command, "convert needs a file, or - for standard input");
    for (int i = optind; i < count; i++)
        if (!visit_records(arguments[i], encoding, &(RecordVisitor){write_game, NULL, &conversion}))
            status = EXIT_FAILED;
    text_destroy(&conversion.text);
    return status;
}

const Command convert_command = {"convert", "write records in another format", print_help, run};

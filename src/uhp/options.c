#include "uhp/options.h"

#include "bots/hive/search.h"
#include "core/scan.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *type;
    const char *words[2]; /* the default first */
    int usual, least, most;
} Spec;

static const Spec specs[UHP_OPTIONS] = {
    [UHP_FREE_OPENING] = {"opening", "enum", .words = {"tournament", "free"}},
    [UHP_REPETITION_OFF] = {"repetition", "enum", .words = {"draw", "off"}},
    [UHP_REPORT_DEPTHS] = {"ReportIntermediateBestMoves", "bool", .words = {"False", "True"}},
    [UHP_LINES] = {"Lines", "int", {0}, 1, 1, HIVE_LINES_MAX},
    [UHP_THREADS] = {"Threads", "int", {0}, 1, 1, HIVE_THREADS_MAX},
    [UHP_HASH] = {"Hash", "int", {0}, 32, 1, 16384},
    [UHP_LEVEL] = {"Level", "int", {0}, BOT_LEVELS, 1, BOT_LEVELS},
    [UHP_CONTEMPT] = {"Contempt", "int", {0}, HIVE_CONTEMPT, -1000, 1000},
    [UHP_RATING] = {"Rating", "int", .least = LOWEST_RATING},
};

static Spec spec_of(int option) {
    Spec spec = specs[option];
    if (option == UHP_RATING)
        spec.usual = spec.most = ladder_top(ladder_of(&hive_game));
    return spec;
}

UhpOptions uhp_default_options(void) {
    UhpOptions options;
    for (int option = 0; option < UHP_OPTIONS; option++)
        options.values[option] = spec_of(option).usual;
    return options;
}

static void describe(const UhpOptions *options, int option, Text *reply) {
    Spec spec = spec_of(option);
    int value = options->values[option];
    text_printf(reply, "%s;%s;", spec.name, spec.type);
    if (spec.words[0])
        text_printf(reply, "%s;%s", spec.words[value], spec.words[0]);
    else
        text_printf(reply, "%d;%d;%d;%d", value, spec.usual, spec.least, spec.most);
    if (!strcmp(spec.type, "enum"))
        text_printf(reply, ";%s;%s", spec.words[0], spec.words[1]);
    text_add_char(reply, '\n');
}

static bool set(UhpOptions *options, int option, const char *text, Error *error) {
    Spec spec = spec_of(option);
    int value;
    if (spec.words[0]) {
        value = is_word(text, spec.words[1]);
        if (!value && !is_word(text, spec.words[0]))
            return FAIL(error, "bad-option", "%s is %s or %s, not '%s'", spec.name, spec.words[0],
                        spec.words[1], skip_spaces(text));
    } else if (!is_int(text, spec.least, spec.most, &value)) {
        return FAIL(error, "bad-option", "%s is a number from %d to %d, not '%s'", spec.name,
                    spec.least, spec.most, skip_spaces(text));
    }
    options->values[option] = value;
    return true;
}

bool uhp_options_command(UhpOptions *options, const char *arguments, Text *reply, Error *error) {
    if (is_blank(arguments)) {
        for (int option = 0; option < UHP_OPTIONS; option++)
            describe(options, option, reply);
        return true;
    }
    bool sets = scan_word(&arguments, "set");
    if (!sets && !scan_word(&arguments, "get"))
        return FAIL(error, "usage", "write options, options get NAME, or options set NAME VALUE");
    int option = 0;
    while (option < UHP_OPTIONS && !scan_word(&arguments, specs[option].name))
        option++;
    if (option == UHP_OPTIONS)
        return FAIL(error, "unknown-option", "there is no option '%s'", skip_spaces(arguments));
    if (!sets && !is_blank(arguments))
        return FAIL(error, "usage", "options get takes one name");
    if (sets && !set(options, option, arguments, error))
        return false;
    describe(options, option, reply);
    return true;
}

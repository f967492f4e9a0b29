#include "uhp/options.h"

#include "core/scan.h"

static const struct {
    const char *name;
    bool is_bool;
    const char *values[2]; /* the default first */
} specs[UHP_OPTIONS] = {
    [UHP_OPENING] = {"opening", false, {"tournament", "free"}},
    [UHP_REPETITION] = {"repetition", false, {"draw", "off"}},
    [UHP_REPORT_DEPTHS] = {"ReportIntermediateBestMoves", true, {"False", "True"}},
};

static void describe(const UhpOptions *options, int option, Text *reply) {
    const char *const *values = specs[option].values;
    text_printf(reply, "%s;%s;%s;%s", specs[option].name, specs[option].is_bool ? "bool" : "enum",
                values[options->changed[option]], values[0]);
    if (!specs[option].is_bool)
        text_printf(reply, ";%s;%s", values[0], values[1]);
    text_add_char(reply, '\n');
}

static bool set(UhpOptions *options, int option, const char *value, Error *error) {
    const char *const *values = specs[option].values;
    if (!is_word(value, values[0]) && !is_word(value, values[1]))
        return FAIL(error, "bad-option", "%s is %s or %s, not '%s'", specs[option].name, values[0],
                    values[1], skip_spaces(value));
    options->changed[option] = is_word(value, values[1]);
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

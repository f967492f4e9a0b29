#include "community/tournaments/standings_csv.h"

#include "core/scan.h"

#include <string.h>
#include <utf8proc.h>

static bool is_date(const char *name) {
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (int i = 0; i < COUNT_OF(months); i++)
        if (starts_with(name, months[i]) && is_digit(name[strlen(name) - 1]))
            return true;
    return false;
}

static bool stays_text(const char *name) {
    utf8proc_int32_t first = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)name, -1, &first);
    utf8proc_category_t category = utf8proc_category(first);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO &&
           !same_text(name, "true") && !same_text(name, "false") && !is_date(name);
}

static void add_name(const char *name, Text *out) {
    text_add(out, stays_text(name) ? "\"" : "\"'");
    for (; *name; name++) {
        text_add_char(out, *name);
        /* A spreadsheet that splits at semicolons would begin a cell here. */
        if (*name == '"' || (*name == ';' && strchr("=+-@\"", *skip_spaces(name + 1)) && name[1]))
            text_add_char(out, *name == '"' ? '"' : '\'');
    }
    text_add_char(out, '"');
}

static void add_fraction(int64_t units, int unit, Text *out) {
    char number[FRACTION_SIZE];
    format_fraction(units, unit, number);
    text_printf(out, ",%s", number);
}

void standings_write_csv(const Contest *contest, const Ranking *ranking, Text *out) {
    const TieBreak *order = tie_breaks_of(contest->format);
    text_add(out, "\uFEFFrank,name,points,games");
    for (int tie = 0; order[tie]; tie++)
        text_printf(out, ",%s", tie_break_name(order[tie]));
    text_add(out, "\r\n");
    for (const Standing *line = ranking->lines; line < ranking->lines + ranking->count; line++) {
        text_printf(out, "%d,", line->rank);
        add_name(contest->entrants[line->player].name, out);
        add_fraction(line->points, POINT, out);
        text_printf(out, ",%d", line->games);
        for (int tie = 0; order[tie]; tie++)
            add_fraction(line->ties[tie], TIE_UNIT, out);
        text_add(out, "\r\n");
    }
}

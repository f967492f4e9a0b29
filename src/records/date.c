/* Dates, as BoardSpace and hivegame.com write them. */
#include "core/scan.h"
#include "records/record.h"

#include <string.h>
#include <time.h>

enum { FIRST_YEAR = 1000, LAST_YEAR = 9999, TM_YEAR_ZERO = 1900 };

static bool parse_whole(const char *text, const char *form, struct tm *date) {
    const char *rest = strptime(text, form, date);
    return rest && is_blank(rest) && date->tm_year >= FIRST_YEAR - TM_YEAR_ZERO &&
           date->tm_year <= LAST_YEAR - TM_YEAR_ZERO;
}

static bool parse_date(const char *text, struct tm *date) {
    static const char *const forms[] = {"%d %b %Y", "%d. %b %Y", "%b %d, %Y",
                                        "%b %d %Y", "%d-%b-%Y",  "%d-%b-%Y_%H:%M:%S"};
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (parse_whole(text, forms[i], date))
            return true;
    /* Java puts a time zone before the year, and strptime knows no zones. */
    const char *zone = strptime(text, "%a %b %d %H:%M:%S", date);
    const char *year = zone ? strrchr(zone, ' ') : NULL;
    return year && parse_whole(year, " %Y", date);
}

bool record_set_date(Record *record, const char *date, Error *error) {
    struct tm day = {0};
    char text[sizeof "2024.04.18"];
    /* It is read as the tag has it, with control characters made spaces. */
    if (!record_set_tag(record, "Date", date, error))
        return false;
    if (!parse_date(record_tag(record, "Date"), &day) ||
        !strftime(text, sizeof text, "%Y.%m.%d", &day))
        return true;
    return record_set_tag(record, "Date", text, error) &&
           (!strchr(date, ':') || record_set_tag(record, "SourceDate", date, error));
}

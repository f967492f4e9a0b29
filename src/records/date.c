/* Dates, as BoardSpace and hivegame.com write them. */
#include "core/scan.h"
#include "records/record.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int year, month, day;
} Date;

static int month_named(const char *word) {
    static const char *const months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};
    for (int month = 0; month < COUNT_OF(months); month++)
        if (starts_with(word, months[month]))
            return month + 1;
    return 0;
}

/* In every form the month is a word, the year has four digits, and the day is the first short
 * number that is no part of a time. */
static Date find_date(const char *text) {
    Date date = {0};
    for (const char *at = text; *at;) {
        const char *start = at;
        if (is_letter(*at)) {
            date.month = date.month ? date.month : month_named(at);
            while (is_letter(*at))
                at++;
            continue;
        }
        int number;
        if (!is_digit(*at) || !scan_int(&at, &number))
            at++;
        else if (at - start == 4)
            date.year = number;
        else if (!date.day && number <= 31 && *at != ':' && (start == text || start[-1] != ':'))
            date.day = number;
    }
    return date;
}

bool record_set_date(Record *record, const char *date, Error *error) {
    Date found = find_date(date);
    if (!found.year || !found.month || !found.day)
        return record_set_tag(record, "Date", date, error);
    char text[40];
    snprintf(text, sizeof text, "%04d.%02d.%02d", found.year, found.month, found.day);
    return record_set_tag(record, "Date", text, error) &&
           (!strchr(date, ':') || record_set_tag(record, "SourceDate", date, error));
}

#include "records/result.h"

#include "core/scan.h"
#include "records/dialect.h"
#include "records/result_words.h"

#include <string.h>

/* hivegame.com takes any key that begins with Result for that tag. */
static const char written_key[] = "WrittenResult";

void result_warn_unread(Record *record, const char *text, int line) {
    message_set(record_warn(record, line), "unread-result",
                "'%s' cannot be read as a result, and is kept as written", text);
}

void result_warn_differs(Record *record, int line) {
    message_set(record_warn(record, line), "result-differs",
                "the result on this line differs from the one that the rest of the record gives");
}

static bool keep_text(Record *record, const char *text, int line, Error *error) {
    Text *kept = &record->kept_result;
    text_printf(kept, "%s%s", kept->length ? ", then " : "", text);
    record->kept_result_line = line;
    return !kept->failed || FAIL_NO_MEMORY(error);
}

/* As programs write it: a dialect's name for it, a score, or the winners' seats. */
static bool parse_formal(const Record *record, const char *text, Set *winners) {
    const char *rest = text;
    *winners = 0;
    if (is_word(text, "*") || untagged_dialect->parse_result(text, winners) ||
        (result_scan_score(&rest, winners) && is_blank(rest)))
        return !*winners || record->setup.seats == 2;
    *winners = 0;
    for (int seat; scan_actor(&text, &seat); *winners |= set_of(seat))
        if (seat >= record->setup.seats)
            return false;
    return is_blank(text);
}

static bool take_tidy(Record *record, const char *text, int line, Error *error) {
    Set winners;
    const char *rest = text;
    if (!text[strspn(text, "?- ")])
        return true;
    bool formal = parse_formal(record, text, &winners);
    if (!formal && !(result_scan_words(record, &rest, true, &winners) && is_blank(rest)))
        return keep_text(record, text, line, error);
    record->unfinished = !winners;
    if (!winners)
        return true;
    /* As in Mzinga, a result after the moves outranks the tag. Words might be the next title. */
    if (record->claimed && record->claimed != winners)
        result_warn_differs(record, formal ? record->claim_line : line);
    if (formal || !record->claimed) {
        record->claimed = winners;
        record->claim_line = line;
    }
    if (dialect_of(record) || record_tag(record, "Termination"))
        record->declared = record->claimed;
    return formal || record_set_tag(record, written_key, text, error);
}

/* The text may end up in a tag, which holds no control character; and it may now be in one. */
bool result_take(Record *record, const char *text, int line, Error *error) {
    Text tidy = {0};
    text_add(&tidy, "");
    for (; *text; text++)
        text_add_char(&tidy, (char)((unsigned char)*text < ' ' ? ' ' : *text));
    bool taken =
        tidy.failed ? FAIL_NO_MEMORY(error) : take_tidy(record, trim(tidy.chars), line, error);
    text_destroy(&tidy);
    return taken;
}

static bool keep_claim(Record *record, Error *error) {
    Text seats = {0};
    for (Set winners = record->claimed; winners;)
        text_printf(&seats, "%s%s", seats.length ? " " : "", actor_name(set_take(&winners)));
    message_set(record_warn(record, record->claim_line), "result-without-reason",
                "the moves stop before the end, so the result counts only with a reason, such as "
                "[Termination \"resignation\"]");
    bool kept = keep_text(record, text_string(&seats), record->claim_line, error);
    text_destroy(&seats);
    return kept;
}

bool result_settle(Record *record, Error *error) {
    Set winners = standings_winners(&record->standings);
    Text *kept = &record->kept_result;
    if (record->claimed && winners && record->claimed != winners)
        result_warn_differs(record, record->claim_line);
    if (kept->length && (!winners || record->declared))
        result_warn_unread(record, kept->chars, record->kept_result_line);
    /* The Result tag is then wanted for the result that could be read. */
    if (kept->length && (winners || record->claimed)) {
        if (!record_set_tag(record, written_key, kept->chars, error))
            return false;
        text_clear(kept);
    }
    return winners || !record->claimed || keep_claim(record, error);
}

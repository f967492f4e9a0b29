#include "play/record.h"

#include "bots/strength.h"
#include "play/outcome.h"
#include "play/rights.h"
#include "play/seats.h"

#include <time.h>

/* Takes the text over. An empty one sets nothing. */
static bool set_tag(Record *record, const char *key, Text *value, Error *error) {
    bool set = value->failed ? FAIL_NO_MEMORY(error)
                             : !value->length || record_set_tag(record, key, value->chars, error);
    text_destroy(value);
    return set;
}

static bool name_seat(const Play *play, int index, Record *record, Error *error) {
    const Seat *seat = &play->seats[index];
    Text name = {0};
    for (int place = 0; place < TEAM_MAX; place++)
        if (*seat->people[place].name)
            text_printf(&name, "%s%s", name.length ? " & " : "", seat->people[place].name);
    char bot[STRENGTH_NAME_SIZE];
    strength_name(seat->bot, bot);
    if (seat->bot)
        text_printf(&name, "%s%s", name.length ? ", then " : "", bot);
    return set_tag(record, record_player_key(record, index), &name, error);
}

static bool tag_seats(Record *record, const char *key, Set seats, Error *error) {
    Text names = {0};
    while (seats)
        text_printf(&names, "%s%s", names.length ? " " : "", actor_name(set_take(&seats)));
    return set_tag(record, key, &names, error);
}

static bool tag_hurried_plies(const Play *play, Record *record, Error *error) {
    Text plies = {0};
    for (int ply = 0; ply < play->table.plies; ply++)
        if (play->marks[ply] & MARK_HURRIED)
            text_printf(&plies, "%s %d",
                        plies.length ? "" : "a busy server shortened the search at plies", ply + 1);
    return set_tag(record, "BotBudget", &plies, error);
}

static bool tag_date(const Play *play, Record *record, Error *error) {
    char date[16];
    struct tm day;
    time_t made = (time_t)(play->settings.created / 1000);
    return !gmtime_r(&made, &day) || !strftime(date, sizeof date, "%Y.%m.%d", &day) ||
           record_set_tag(record, "Date", date, error);
}

bool play_make_record(const Play *play, Record *record, Error *error) {
    if (play->table.game->draw && !play_is_over(play))
        return FAIL(error, "record-hidden",
                    "the record shows every tile, so it waits until the game is over");
    if (!play_is_over(play) && !check_unrated(play, error))
        return false;
    Outcome outcome = play_outcome(play);
    Table table = play->table;
    for (int seat = 0; seat < table.setup.seats; seat++) {
        table.forfeits[seat] = table.setup.seats > 2 ? play->seats[seat].forfeit_order : 0;
        if (outcome.ranks[seat] == 1 && !table_is_over(&play->table))
            table.declared |= set_of(seat);
    }
    const char *ending = ending_name(outcome.ending);
    bool whole = record_follow_table(record, &table, error) && tag_date(play, record, error) &&
                 (!ending || record_set_tag(record, "Termination", ending, error));
    for (int seat = 0; whole && seat < table.setup.seats; seat++)
        whole = name_seat(play, seat, record, error);
    return whole && tag_seats(record, "StandIn", outcome.stood_in, error) &&
           tag_seats(record, "Helped", outcome.helped, error) &&
           tag_hurried_plies(play, record, error);
}

#include "cli/terminal/plan.h"

#include "cli/files.h"
#include "core/scan.h"
#include "uhp/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void plan_destroy(Plan *plan) {
    record_destroy(&plan->record);
}

static bool parse_player(const Game *game, const char *text, Player *player, Error *error) {
    *player = (Player){.kind = PLAYER_PERSON};
    if (is_bot_name(text)) {
        player->kind = PLAYER_BOT;
        return bot_parse(game, text, &player->bot, error);
    }
    if (engine_named(text).command) {
        *player = (Player){PLAYER_ENGINE, .engine = engine_named(text)};
        return engine_check(player->engine, game, error);
    }
    return is_word(text, "human") ||
           FAIL(error, "bad-player",
                "'%s' is not a player; write human, random, greedy, bot:1 to bot:5, "
                "rated:N, exec:COMMAND or uhp:COMMAND",
                text);
}

/* A person who takes a seat up again keeps the name that the record has for it. */
static bool seat_player(Plan *plan, int seat, const char *text, Error *error) {
    Record *record = &plan->record;
    const char *key = record_player_key(record, seat);
    const char *name = record_tag(record, key);
    bool was_person =
        name && !engine_named(name).command && plan->players[seat].kind == PLAYER_PERSON;
    if (!parse_player(record->setup.game, text, &plan->players[seat], error))
        return false;
    return (was_person && plan->players[seat].kind == PLAYER_PERSON) ||
           record_set_tag(record, key, text, error);
}

static bool set_today(Record *record, Error *error) {
    char date[16];
    struct tm today;
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y.%m.%d", localtime_r(&now, &today));
    return record_set_tag(record, "Date", date, error);
}

bool plan_new(Plan *plan, int count, const char *const *players, Error *error) {
    Setup *setup = &plan->record.setup;
    setup->seats = count ? count : setup->game->min_seats;
    State *state = game_start(setup, error);
    bool planned = state && record_plant(&plan->record, error) && set_today(&plan->record, error);
    free(state);
    for (int seat = 0; planned && seat < setup->seats; seat++) {
        planned = seat_player(plan, seat, count ? players[seat] : seat ? "bot:3" : "human", error);
        if (planned && plan->players[seat].kind == PLAYER_ENGINE &&
            plan->players[seat].engine.kind == ENGINE_UHP)
            planned = uhp_fit_setup(setup, error);
    }
    return planned;
}

typedef struct {
    Plan *plan;
    int games;
    RecordFormat format;
} Loading;

static bool keep_game(void *context, const char *path, Record *record, RecordFormat format,
                      Error *error) {
    (void)path;
    (void)error;
    Loading *loading = context;
    record_destroy(&loading->plan->record);
    loading->plan->record = *record;
    *record = (Record){0};
    loading->games++;
    loading->format = format;
    return true;
}

bool plan_load(Plan *plan, const char *path, const char *encoding) {
    Loading loading = {.plan = plan};
    if (!visit_records(path, encoding, &(RecordVisitor){keep_game, NULL, &loading}))
        return false;
    for (int seat = 0; seat < plan->record.setup.seats; seat++) {
        const char *name = record_tag(&plan->record, record_player_key(&plan->record, seat));
        plan->players[seat].kind =
            name && bot_parse(plan->record.setup.game, name, &plan->players[seat].bot, NULL)
                ? PLAYER_BOT
                : PLAYER_PERSON;
    }
    /* Saving over another format or encoding, or over other games, would lose something. */
    if (!plan->save_path && loading.games == 1 && loading.format == FORMAT_PGN && !encoding &&
        strcmp(path, "-") != 0) {
        snprintf(plan->resumed_path, sizeof plan->resumed_path, "%s", path);
        plan->save_path = plan->resumed_path;
        plan->saves_in_place = true;
    }
    return true;
}

bool plan_reseat(Plan *plan, int count, const char *const *players, Error *error) {
    int seats = plan->record.setup.seats;
    if (count != seats)
        return FAIL(error, "bad-seats", "this game has %d %s; name a player for each, or for none",
                    seats, plural(seats, "seat", "seats"));
    for (int seat = 0; seat < seats; seat++)
        if (!seat_player(plan, seat, players[seat], error))
            return false;
    return true;
}

/* A tournament as JSON. Nothing here comes from a table but its result. */
#include "bots/strength.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/tournament.h"
#include "protocol/position.h"
#include "protocol/state.h"

#include <stdio.h>
#include <string.h>

enum { ARENA_BOARDS_SHOWN = 2000, LOG_PAGE = 200 };

const char *entrant_status_name(EntrantStatus status) {
    static const char *const names[ENTRANT_STATUSES] = {"active", "asking", "paused", "withdrawn",
                                                        "removed"};
    return names[status];
}

void write_time(Json *json, const char *key, int64_t time) {
    json_put_optional(json, key, time ? time : ABSENT);
}

static void put_stored_list(Json *json, const char *key, const char *list) {
    json_put_raw(json, key, list, strlen(list));
}

static void put_fraction(Json *json, const char *key, int64_t units, int unit) {
    char number[FRACTION_SIZE];
    format_fraction(units, unit, number);
    json_put_raw(json, key, number, strlen(number));
}

void write_acts(Rows rows, const char *key, Json *json) {
    json_open_list(json, key);
    while (rows_remain(&rows)) {
        json_open(json, NULL);
        json_put_int(json, "act", rows_number(&rows));
        json_put_int(json, "time", rows_number(&rows));
        json_put_text(json, "by", rows_text(&rows));
        json_put_text(json, "code", rows_text(&rows));
        put_stored_list(json, "players", rows_text(&rows));
        json_put_int(json, "round", rows_number(&rows));
        json_put_int(json, "board", rows_number(&rows));
        json_put_int(json, "label", rows_number(&rows));
        json_put_int(json, "amount", rows_number(&rows));
        put_stored_list(json, "ranks", rows_text(&rows));
        put_stored_list(json, "before", rows_text(&rows));
        json_close(json);
    }
    json_close_list(json);
}

static bool answer_log(Call *call, const Query *query) {
    write_acts(query_rows(query, 0), "log", call_json(call));
    return call_answer(call);
}

bool show_log(Call *call) {
    int before = call->request.tournament_log.before;
    Query *query = query_create(NULL);
    sql_add(query, SELECT_ACTS, "tii", call->entry->id, before == ABSENT ? INT32_MAX : before,
            LOG_PAGE);
    return call_query(call, query, answer_log);
}

static void write_settings(const Head *head, Json *json) {
    json_open(json, "settings");
    json_put_text(json, "name", head->name);
    json_put_optional(json, "rounds", head->rounds ? head->rounds : ABSENT);
    json_put_int(json, "minutes", head->minutes);
    write_time(json, "startsAt", head->starts_at);
    json_put_optional(json, "gap", head->gap);
    json_put_bool(json, "guests", head->guests);
    json_put_bool(json, "screened", head->screened);
    json_put_bool(json, "listed", head->listed);
    json_put_bool(json, "real", head->real);
    json_put_int(json, "bot", head->bot);
    json_close(json);
}

static int planned_rounds(const Tournament *tournament) {
    const Contest *contest = &tournament->contest;
    const Head *head = &tournament->head;
    if (contest->format == FORMAT_ARENA)
        return ABSENT;
    if (head->stage == STAGE_FINISHED)
        return head->round;
    if (contest->format == FORMAT_ROUND_ROBIN)
        return head->round + tournament->rounds_left;
    return head->rounds ? head->rounds
                        : swiss_default_rounds(contest_count(contest, ENTRANT_ACTIVE));
}

static void write_players(const Contest *contest, Json *json) {
    json_open_list(json, "players");
    for (int player = 1; player <= contest->entrant_count; player++) {
        const Entrant *entrant = &contest->entrants[player];
        json_open(json, NULL);
        json_put_int(json, "player", player);
        json_put_text(json, "name", entrant->name);
        json_put_text(json, "account", account_name(entrant->account));
        json_put_text(json, "status", entrant_status_name(entrant->status));
        json_put_bool(json, "typed", !*entrant->user);
        json_put_bool(json, "bye", entrant->has_bye);
        json_close(json);
    }
    json_close_list(json);
}

static void write_standings(const Tournament *tournament, Json *json) {
    const TieBreak *order = tie_breaks_of(tournament->contest.format);
    json_open_list(json, "tieBreaks");
    for (int tie = 0; order[tie]; tie++)
        json_put_text(json, NULL, tie_break_name(order[tie]));
    json_close_list(json);
    json_open_list(json, "standings");
    for (int i = 0; i < tournament->ranking.count; i++) {
        const Standing *line = &tournament->ranking.lines[i];
        json_open(json, NULL);
        json_put_int(json, "rank", line->rank);
        json_put_int(json, "player", line->player);
        json_put_text(json, "name", tournament->contest.entrants[line->player].name);
        put_fraction(json, "points", line->points, POINT);
        json_put_int(json, "games", line->games);
        json_open_list(json, "ties");
        for (int tie = 0; order[tie]; tie++)
            put_fraction(json, NULL, line->ties[tie], TIE_UNIT);
        json_close_list(json);
        json_put_bool(json, "streak", line->streak);
        json_close(json);
    }
    json_close_list(json);
}

void write_tournament(const Tournament *tournament, Json *json) {
    const Contest *contest = &tournament->contest;
    const Head *head = &tournament->head;
    json_put_text(json, "tournament", tournament->entry.id);
    json_put_text(json, "name", head->name);
    json_put_text(json, "game", tournament->setup.game->name);
    json_put_text(json, "format", format_name(contest->format));
    json_put_text(json, "status", stage_name(head->stage));
    json_put_int(json, "created", tournament->created);
    json_put_int(json, "version", tournament->entry.seq);
    json_put_int(json, "now", service_now(tournament_service(tournament)));
    json_open(json, "organiser");
    json_put_text(json, "name", tournament->organiser.name);
    json_put_text(json, "account", account_name(tournament->organiser.account));
    json_close(json);
    json_put_int(json, "seats", contest->seats);
    write_options(&tournament->setup, json);
    write_clock(tournament->initial, tournament->increment, json);
    json_put_bool(json, "twice", contest->twice);
    json_put_bool(json, "league", tournament->league);
    write_settings(head, json);
    json_put_int(json, "round", head->round);
    json_put_optional(json, "plannedRounds", planned_rounds(tournament));
    json_put_bool(json, "draft", head->draft);
    json_put_int(json, "unfinished", tournament->unfinished);
    write_time(json, "nextAt", next_round_at(tournament));
    write_time(json, "endsAt", arena_ends_at(tournament));
    write_players(contest, json);
    write_standings(tournament, json);
    put_stored_list(json, "log", text_string(&tournament->log));
}

static void write_result(const Board *board, const int *points, Json *json) {
    if (board->ended) {
        write_numbers("ranks", board->ranks, board->seats, json);
        json_open_list(json, "points");
        for (int seat = 0; seat < board->seats; seat++)
            put_fraction(json, NULL, points[seat], POINT);
        json_close_list(json);
    }
    if (board->absent)
        json_put_set(json, "absent", board->absent);
    if (board->ruled)
        json_put_bool(json, "ruled", true);
    if (board->confirmed) {
        json_open(json, "report");
        write_numbers("ranks", board->reported, board->seats, json);
        json_put_set(json, "confirmed", board->confirmed);
        json_close(json);
    }
}

static void write_board(const Tournament *tournament, int index, Json *json) {
    const Contest *contest = &tournament->contest;
    const Board *board = &contest->boards.items[index];
    json_open(json, NULL);
    json_put_int(json, "board", index + 1);
    json_put_int(json, "round", board->round);
    json_put_int(json, "label", board->label);
    if (*board->table)
        json_put_text(json, "table", board->table);
    json_open_list(json, "players");
    for (int seat = 0; seat < board->seats; seat++) {
        int player = board->players[seat];
        char bot[STRENGTH_NAME_SIZE];
        strength_name(-player, bot);
        json_put_text(json, NULL, is_player(player) ? contest->entrants[player].name : bot);
    }
    json_close_list(json);
    write_numbers("numbers", board->players, board->seats, json);
    if (board->real)
        json_put_bool(json, "real", true);
    write_result(board, tournament->ranking.points[index], json);
    json_close(json);
}

/* Boards are made in the order of their rounds, but for those that have been dropped. */
void write_rounds(const Tournament *tournament, Json *json) {
    const Boards *boards = &tournament->contest.boards;
    int first = tournament->contest.format == FORMAT_ARENA ? boards->count - ARENA_BOARDS_SHOWN : 0;
    json_open_list(json, "rounds");
    for (int round = 1, i = 0; round <= tournament->head.round; round++) {
        json_open_list(json, NULL);
        for (; i < boards->count && (boards->items[i].round <= round || !boards->items[i].seats);
             i++)
            if (boards->items[i].seats && (i >= first || !boards->items[i].ended))
                write_board(tournament, i, json);
        json_close_list(json);
    }
    json_close_list(json);
}

/* In an arena, a corrected result changes what later games were worth. */
void write_changed_boards(const Tournament *tournament, int seq, Json *json) {
    const Boards *boards = &tournament->contest.boards;
    bool corrected[ENTRANTS_MAX + 1] = {0};
    json_open_list(json, "boards");
    for (int i = 0; i < boards->count; i++) {
        const Board *board = &boards->items[i];
        bool changed = board->seq > seq;
        bool spreads = changed && board->ruled && tournament->contest.format == FORMAT_ARENA;
        for (int seat = 0; seat < board->seats; seat++) {
            bool *flag = &corrected[clamp_int(board->players[seat], 0, ENTRANTS_MAX)];
            changed |= *flag;
            *flag |= spreads;
        }
        if (changed)
            write_board(tournament, i, json);
    }
    json_close_list(json);
}

void write_own_part(const Tournament *tournament, const User *user, Json *json) {
    const Boards *boards = &tournament->contest.boards;
    int player = find_place(tournament, user->id, false);
    json_open(json, "you");
    json_put_bool(json, "organiser", is_organiser(tournament, user));
    json_put_optional(json, "player", player ? player : ABSENT);
    json_put_bool(json, "displaced", !player && find_place(tournament, user->id, true));
    json_open_list(json, "boards");
    for (int i = tournament->first_unfinished; i < boards->count && player; i++) {
        const Board *board = &boards->items[i];
        if (board->started && !board->ended && board_seat(board, player) != NO_SEAT)
            json_put_int(json, NULL, i + 1);
    }
    json_close_list(json);
    json_close(json);
}

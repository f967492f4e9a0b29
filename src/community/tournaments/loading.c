/* Reading a tournament from the store, and finding things in it. */
#include "bots/strength.h"
#include "community/accounts/names.h"
#include "community/tournaments/pairing.h"
#include "community/tournaments/tournament.h"
#include "games/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_BYTES = 64 << 20, ACTS_SHOWN = 30, ENTRANT_COLUMNS = 11, END_COLUMNS = 4 };

enum { STEP_HEAD, STEP_BOARDS, STEP_ENTRANTS, STEP_LOG, STEP_ENDS, STEP_SEQ };

static void read_rows(Entry *entry, Query *query) {
    ((Tournament *)entry)->reading_at = service_now(entry->cache->service);
    sql_add(
        query,
        "SELECT seq, due_at, organiser, users.name, account, tournaments.created, game, options,"
        " seats, initial, increment, format, twice, league, tournaments.name, rounds, minutes,"
        " gap, bot, starts_at, guests, screened, listed, real_tiles, stage, round, draft,"
        " started FROM tournaments LEFT JOIN users ON users.id = organiser"
        " WHERE tournaments.id = $1",
        "t", entry->id);
    sql_add(query,
            "SELECT number, seq, round, label, seats, player1, player2, player3, player4, started,"
            " real_tiles, ruled, ended, ranks, absent, table_id, reported, confirmed"
            " FROM tournament_boards WHERE tournament = $1 AND seq > $2 ORDER BY number + 0",
            "ti", entry->id, entry->seq);
    sql_add(query,
            "SELECT coalesce(users.name, entrants.name), account, banned, owner, user_id, status,"
            " rating, has_bye, joined, link_hash, link_expires FROM entrants"
            " LEFT JOIN users ON users.id = owner WHERE tournament = $1 ORDER BY number",
            "t", entry->id);
    sql_add(query, SELECT_ACTS, "tii", entry->id, INT32_MAX, ACTS_SHOWN);
    sql_add(query,
            "SELECT table_id, ranks, absent, time FROM tournament_endings WHERE tournament = $1",
            "t", entry->id);
    sql_add(query, "SELECT seq FROM tournaments WHERE id = $1", "t", entry->id);
}

static Account read_name(Rows *rows, char name[NAME_SIZE]) {
    rows_copy_text(rows, name, NAME_SIZE);
    Account account = (Account)clamp_int(rows_int(rows), 0, ACCOUNTS - 1);
    if (account == ACCOUNT_ERASED)
        snprintf(name, NAME_SIZE, "%s", FORMER_PLAYER);
    return account;
}

static void read_head(Rows *rows, Head *head) {
    rows_copy_text(rows, head->name, sizeof head->name);
    head->rounds = rows_int(rows);
    head->minutes = rows_int(rows);
    head->gap = rows_int(rows);
    head->bot = clamp_int(rows_int(rows), 0, STRENGTH_MAX);
    head->starts_at = rows_number(rows);
    head->guests = rows_int(rows);
    head->screened = rows_int(rows);
    head->listed = rows_int(rows);
    head->real = rows_int(rows);
    head->stage = (Stage)clamp_int(rows_int(rows), 0, STAGES - 1);
    head->round = rows_int(rows);
    head->draft = rows_int(rows) && head->stage != STAGE_FINISHED;
    head->started = rows_number(rows);
}

static bool read_terms(Tournament *tournament, Rows *rows, Error *error) {
    Contest *contest = &tournament->contest;
    tournament->entry.seq = rows_int(rows);
    tournament->due_at = rows_number(rows);
    rows_copy_text(rows, tournament->organiser.id, SECRET_SIZE);
    tournament->organiser.account = read_name(rows, tournament->organiser.name);
    tournament->created = rows_number(rows);
    tournament->setup = (Setup){.game = game_named(rows_text(rows), error)};
    const char *options = rows_text(rows);
    tournament->setup.seats = contest->seats = clamp_int(rows_int(rows), 2, SEATS_MAX);
    tournament->initial = rows_int(rows);
    tournament->increment = rows_int(rows);
    contest->format = (Format)clamp_int(rows_int(rows), 0, FORMATS - 1);
    contest->twice = rows_int(rows);
    tournament->league = rows_int(rows);
    read_head(rows, &tournament->head);
    contest->bot = tournament->head.bot;
    contest->seed = mix_text(0, tournament->entry.id);
    return tournament->setup.game && setup_parse(&tournament->setup, options, error);
}

static bool read_entrants(Contest *contest, Rows rows) {
    int count = (rows.end - rows.at) / ENTRANT_COLUMNS;
    Entrant *entrants = calloc((size_t)count + 1, sizeof *entrants);
    if (!entrants)
        return false;
    free(contest->entrants);
    contest->entrants = entrants;
    contest->entrant_count = count;
    for (Entrant *entrant = entrants + 1; entrant <= entrants + count; entrant++) {
        entrant->account = read_name(&rows, entrant->name);
        bool barred = rows_int(&rows) || entrant->account == ACCOUNT_ERASED;
        rows_copy_text(&rows, entrant->owner, SECRET_SIZE);
        rows_copy_text(&rows, entrant->user, SECRET_SIZE);
        entrant->status = (EntrantStatus)clamp_int(rows_int(&rows), 0, ENTRANT_STATUSES - 1);
        entrant->rating = rows_int(&rows);
        entrant->has_bye = rows_int(&rows);
        entrant->joined = rows_number(&rows);
        rows_copy_text(&rows, entrant->link_hash, HASH_SIZE);
        entrant->link_expires = rows_number(&rows);
        if (barred && entrant->status == ENTRANT_ACTIVE)
            entrant->status = ENTRANT_WITHDRAWN;
    }
    return true;
}

static Board read_board(Rows *rows, int entrants) {
    Board board = {.seq = rows_int(rows)};
    board.round = rows_int(rows);
    board.label = rows_int(rows);
    board.seats = clamp_int(rows_int(rows), 0, SEATS_MAX);
    for (int seat = 0; seat < SEATS_MAX; seat++)
        board.players[seat] = clamp_int(rows_int(rows), -STRENGTH_MAX, entrants);
    board.started = rows_int(rows);
    board.real = rows_int(rows);
    board.ruled = rows_int(rows);
    board.ended = rows_number(rows);
    ranks_parse(rows_text(rows), board.ranks);
    board.absent = (Set)rows_int(rows) & set_below(board.seats);
    rows_copy_text(rows, board.table, SECRET_SIZE);
    ranks_parse(rows_text(rows), board.reported);
    board.confirmed = (Set)rows_int(rows) & set_below(board.seats);
    return board;
}

static bool read_boards(Contest *contest, Rows rows) {
    while (rows_remain(&rows)) {
        int number = rows_int(&rows);
        Board board = read_board(&rows, contest->entrant_count);
        if (number >= 1 && number <= contest->boards.count)
            contest->boards.items[number - 1] = board;
        else if (!boards_add(&contest->boards, &board))
            return false;
    }
    return true;
}

static bool read_ends(Tournament *tournament, Rows rows) {
    int count = (rows.end - rows.at) / END_COLUMNS;
    GameEnd *ends = calloc((size_t)count + 1, sizeof *ends);
    if (!ends)
        return false;
    free(tournament->ends);
    tournament->ends = ends;
    tournament->end_count = count;
    for (GameEnd *end = ends; end < ends + count; end++) {
        rows_copy_text(&rows, end->table, SECRET_SIZE);
        ranks_parse(rows_text(&rows), end->ranks);
        end->absent = (Set)rows_int(&rows);
        end->time = rows_number(&rows);
    }
    return true;
}

static bool read_log(Tournament *tournament, Rows rows) {
    Rows latest = rows;
    tournament->act_count = rows_int(&latest);
    text_clear(&tournament->log);
    write_acts(rows, NULL, &(Json){.text = &tournament->log});
    return !tournament->log.failed;
}

static bool sum_up(Tournament *tournament) {
    const Contest *contest = &tournament->contest;
    tournament->unfinished = 0;
    tournament->first_unfinished = contest->boards.count;
    tournament->waiting = contest_count(contest, ENTRANT_ACTIVE);
    tournament->last_ended = 0;
    for (int i = contest->boards.count; i--;) {
        const Board *board = &contest->boards.items[i];
        tournament->last_ended = later_of(tournament->last_ended, board->ended);
        if (!board->started || board->ended || !board->seats)
            continue;
        tournament->unfinished++;
        tournament->first_unfinished = i;
        for (int seat = 0; seat < board->seats; seat++)
            tournament->waiting -= is_player(board->players[seat]) &&
                                   contest->entrants[board->players[seat]].status == ENTRANT_ACTIVE;
    }
    tournament->entry.weight = sizeof *tournament + (size_t)contest->boards.count * sizeof(Board) +
                               (size_t)contest->entrant_count * sizeof(Entrant);
    if (contest->format == FORMAT_ROUND_ROBIN)
        tournament->rounds_left = round_robin_rounds_left(contest);
    ranking_destroy(&tournament->ranking);
    return tournament->rounds_left >= 0 && ranking_make(contest, &tournament->ranking);
}

static bool absorb_rows(Entry *entry, const Query *query, Error *error) {
    Tournament *tournament = (Tournament *)entry;
    Rows head = query_rows(query, STEP_HEAD);
    Rows after = query_rows(query, STEP_SEQ);
    int seq = entry->seq;
    if (!rows_remain(&head)) {
        watchers_dismiss(tournament, true);
        return FAIL(error, "no-such-tournament", "there is no such tournament");
    }
    if (!read_terms(tournament, &head, error))
        return false;
    /* Another node wrote between the steps, so they may not agree. */
    entry->stale |= rows_int(&after) != entry->seq;
    tournament->read_at = tournament->reading_at;
    tournament->news += entry->seq != seq || tournament->renamed;
    tournament->renamed &= entry->stale;
    return (read_entrants(&tournament->contest, query_rows(query, STEP_ENTRANTS)) &&
            read_boards(&tournament->contest, query_rows(query, STEP_BOARDS)) &&
            read_log(tournament, query_rows(query, STEP_LOG)) &&
            read_ends(tournament, query_rows(query, STEP_ENDS)) && sum_up(tournament)) ||
           FAIL_NO_MEMORY(error);
}

static void empty(Entry *entry) {
    Tournament *tournament = (Tournament *)entry;
    watchers_dismiss(tournament, false);
    entry->holds -= tournament->held;
    free(tournament->contest.entrants);
    free(tournament->contest.boards.items);
    free(tournament->ends);
    text_destroy(&tournament->log);
    ranking_destroy(&tournament->ranking);
}

Cache *tournament_cache(Service *service) {
    static const EntryKind kind = {sizeof(Tournament), read_rows, absorb_rows, tournament_act,
                                   empty};
    service->extra.kind = &kind;
    service->extra.capacity = CACHE_BYTES;
    return &service->extra;
}

/* Every such request begins with the tournament's id. */
bool tournament_serve(Call *call, Handler *handler) {
    return cache_serve(tournament_cache(call->service), call->request.tournament.tournament, call,
                       handler);
}

const Entrant *find_entrant(Call *call, int player) {
    const Contest *contest = &tournament_of(call)->contest;
    if (is_player(player) && player <= contest->entrant_count)
        return &contest->entrants[player];
    (void)FAIL_NO_SUCH_PLAYER(&call->error);
    return NULL;
}

const Board *find_board(Call *call, int number) {
    const Boards *boards = &tournament_of(call)->contest.boards;
    if (number >= 1 && number <= boards->count && boards->items[number - 1].seats)
        return &boards->items[number - 1];
    message_set(&call->error, "no-such-board", "there is no such board");
    return NULL;
}

int find_place(const Tournament *tournament, const char *user, bool owned) {
    const Contest *contest = &tournament->contest;
    for (int player = 1; player <= contest->entrant_count && *user; player++)
        if (strcmp(owned ? contest->entrants[player].owner : contest->entrants[player].user,
                   user) == 0)
            return player;
    return 0;
}

bool is_organiser(const Tournament *tournament, const User *user) {
    return strcmp(tournament->organiser.id, user->id) == 0;
}

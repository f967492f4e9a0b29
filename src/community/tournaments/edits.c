/* Writing a tournament's rows. */
#include "community/tournaments/tournament.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATEMENT_BYTES = 100, LIST_SIZE = 16 * SEATS_MAX };

void ranks_format(const int *ranks, char digits[SEATS_MAX + 1]) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        digits[seat] = (char)('0' + ranks[seat]);
    digits[SEATS_MAX] = '\0';
}

void ranks_parse(const char *digits, int *ranks) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        ranks[seat] = *digits ? clamp_int(*digits++ - '0', 0, SEATS_MAX) : 0;
}

/* The row stays locked to the end. Whatever follows from the change is looked into by due.c. */
static void advance(Query *query, const char *id) {
    sql_add(query, "UPDATE tournaments SET seq = seq + 1, due_at = now_ms() WHERE id = $1", "t",
            id);
}

Edit edit_begin(Tournament *tournament, Call *call) {
    const Entry *entry = &tournament->entry;
    Edit edit = {.tournament = tournament,
                 .call = call,
                 .query = query_create(entry->id),
                 .head = tournament->head};
    advance(edit.query, entry->id);
    sql_add(edit.query, SQL_REQUIRE("(SELECT seq FROM tournaments WHERE id = $1) = $2"), "ti",
            entry->id, entry->seq + 1);
    return edit;
}

void edit_entrant(Edit *edit, int player, const Entrant *entrant) {
    sql_add(edit->query,
            "INSERT INTO entrants VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"
            " ON CONFLICT (tournament, number) DO UPDATE SET name = $3, owner = $4, user_id = $5,"
            " status = $6, has_bye = $8, link_hash = $10, link_expires = $11",
            "titttiiiltl", edit->tournament->entry.id, player,
            entrant->account ? "" : entrant->name, *entrant->owner ? entrant->owner : NULL,
            *entrant->user ? entrant->user : NULL, (int)entrant->status, entrant->rating,
            entrant->has_bye, entrant->joined, entrant->link_hash, entrant->link_expires);
}

void edit_board(Edit *edit, int number, const Board *board) {
    const Tournament *tournament = edit->tournament;
    const int *players = board->players;
    char ranks[SEATS_MAX + 1];
    char reported[SEATS_MAX + 1];
    ranks_format(board->ranks, ranks);
    ranks_format(board->reported, reported);
    if (!number)
        number = tournament->contest.boards.count + ++edit->added_boards;
    sql_add(edit->query,
            "INSERT INTO tournament_boards VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11,"
            " $12, $13, $14, $15, $16, $17, $18, $19) ON CONFLICT (tournament, number) DO UPDATE"
            " SET seq = $3, seats = $6, player1 = $7, player2 = $8, player3 = $9, player4 = $10,"
            " started = $11, real_tiles = $12, ruled = $13, ended = $14, ranks = $15, absent = $16,"
            " table_id = $17, reported = $18, confirmed = $19",
            "tiiiiiiiiiiiiltitti", tournament->entry.id, number, tournament->entry.seq + 1,
            board->round, board->label, board->seats, players[0], players[1], players[2],
            players[3], board->started, board->real, board->ruled, board->ended, ranks,
            (int)board->absent, board->table, reported, (int)board->confirmed);
}

/* As JSON. `numbers` may be NULL. */
static void format_list(const int *numbers, int count, char list[LIST_SIZE]) {
    int length = snprintf(list, LIST_SIZE, "[");
    for (int i = 0; numbers && i < count; i++)
        length +=
            snprintf(list + length, LIST_SIZE - (size_t)length, "%s%d", i ? "," : "", numbers[i]);
    snprintf(list + length, LIST_SIZE - (size_t)length, "]");
}

void act_store(Query *query, const char *id, const Board *board, Act act) {
    static const char *const authors[] = {"organiser", "player", "server"};
    static const Board none;
    board = board ? board : &none;
    char players[LIST_SIZE];
    char ranks[LIST_SIZE];
    char before[LIST_SIZE];
    int named = 0;
    while (named < SEATS_MAX && act.players[named])
        named++;
    format_list(named ? act.players : board->players, named ? named : board->seats, players);
    format_list(act.ranks, board->seats, ranks);
    format_list(act.before, board->seats, before);
    sql_add(query,
            "INSERT INTO tournament_log VALUES ($1, (SELECT coalesce(max(act), 0) + 1"
            " FROM tournament_log WHERE tournament = $1), now_ms(), $2, $3, $4, $5, $6, $7, $8, $9,"
            " $10)",
            "ttttiiiitt", id, authors[act.by], act.code, players,
            act.board ? board->round : act.round, act.board, board->label, act.amount, ranks,
            before);
}

/* Players cannot use up the organiser's half of the log. */
void edit_log(Edit *edit, Act act) {
    const Tournament *tournament = edit->tournament;
    if (act.by == BY_ORGANISER || tournament->act_count < ACTS_MAX / 2)
        act_store(edit->query, tournament->entry.id,
                  act.board ? &tournament->contest.boards.items[act.board - 1] : NULL, act);
}

void log_from_table(Service *service, Query *query, const char *id, const Board *board, Act act) {
    advance(query, id);
    act_store(query, id, board, act);
    notify(service, query, TOPIC_TOURNAMENT, id);
}

void head_store(Query *query, const char *id, const Head *head) {
    sql_add(query,
            "UPDATE tournaments SET name = $2, rounds = $3, minutes = $4, gap = $5, bot = $6,"
            " starts_at = $7, guests = $8, screened = $9, listed = $10, real_tiles = $11,"
            " stage = $12, round = $13, draft = $14, started = $15 WHERE id = $1",
            "ttiiiiliiiiiiil", id, head->name, head->rounds, head->minutes, head->gap, head->bot,
            head->starts_at, head->guests, head->screened, head->listed, head->real,
            (int)head->stage, head->round, head->draft, head->started);
}

typedef struct {
    Handler *then;
    int64_t counts_until;
} Sequel;

static void on_written(Entry *entry, Call *call, void *kept, StoreResult result) {
    Tournament *tournament = (Tournament *)entry;
    Sequel sequel = *(Sequel *)kept;
    free(kept);
    if (result == STORE_OK) {
        entry->stale = true;
        tournament->counted_at = later_of(tournament->counted_at, sequel.counts_until);
        if (call)
            call_run(call, sequel.then);
    } else if (result != STORE_CONFLICT) {
        tournament_back_off(tournament);
    }
}

static bool check_edit(Edit *edit) {
    const Tournament *tournament = edit->tournament;
    if (edit->error.code)
        return false;
    if (!edit->query)
        return FAIL_NO_MEMORY(&edit->error);
    if (tournament->contest.boards.count + edit->added_boards > BOARDS_MAX)
        return FAIL_FULL(&edit->error);
    size_t bytes = STATEMENT_BYTES * (size_t)edit->query->step_count;
    if (!edit->call || quota_charge(edit->call, QUOTA_TABLES, bytes))
        return true;
    edit->error = edit->call->error;
    return false;
}

bool edit_commit(Edit *edit, Handler *then) {
    Sequel *kept = check_edit(edit) ? malloc(sizeof *kept) : NULL;
    if (kept) {
        *kept = (Sequel){then, edit->counts_until};
        head_store(edit->query, edit->tournament->entry.id, &edit->head);
        entry_write(&edit->tournament->entry, edit->query, edit->call, on_written, kept);
        return true;
    }
    if (!edit->error.code)
        (void)FAIL_NO_MEMORY(&edit->error);
    if (edit->call)
        edit->call->error = edit->error;
    else
        tournament_back_off(edit->tournament);
    query_destroy(edit->query);
    return false;
}

/* A tournament's downloads. Its games are read a page at a time, and replayed on a worker. */
#include "community/limiter.h"
#include "community/tournaments/standings_csv.h"
#include "community/tournaments/tournament.h"
#include "records/writer.h"
#include "service/tables/stored_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE = 10 };

bool download_standings(Call *call) {
    const Tournament *tournament = tournament_of(call);
    Text csv = {0};
    standings_write_csv(&tournament->contest, &tournament->ranking, &csv);
    return call_answer_file(call, "text/csv; charset=utf-8", "standings.csv", &csv);
}

/* It belongs to whichever query or task is under way. */
typedef struct {
    Call *call;
    char title[TITLE_SIZE];
    Boards boards;
    int written;
    Text pgn;
} Download;

typedef struct {
    Task task;
    Download *download;
    int count;
    StoredTable tables[PAGE];
} Page;

static void download_destroy(Download *download) {
    if (!download)
        return;
    free(download->boards.items);
    text_destroy(&download->pgn);
    free(download);
}

/* The moves outrank a record's result, so the organiser's has a tag of its own. */
static bool add_tags(Record *record, const char *title, const Board *board, Error *error) {
    char round[32];
    char ruling[2 * SEATS_MAX] = "";
    snprintf(round, sizeof round, "%d.%d", board->round, board->label);
    for (char *at = ruling; at < ruling + 2 * board->seats; at += 2) {
        at[0] = (char)('0' + board->ranks[(at - ruling) / 2]);
        at[1] = ' ';
    }
    ruling[2 * board->seats - 1] = '\0';
    return record_set_tag(record, "Event", title, error) &&
           record_set_tag(record, "Round", round, error) &&
           (!board->ruled || record_set_tag(record, "RuledRanks", ruling, error));
}

/* A table that a ruling has yet to end still has its tiles hidden. */
static void write_page(Task *task, Deadline deadline) {
    (void)deadline;
    Page *page = (Page *)task;
    Download *download = page->download;
    for (int i = 0; i < page->count && !task->error.code; i++) {
        const Board *board = &download->boards.items[download->written++];
        Record record = {0};
        if (stored_table_replay(&page->tables[i], &task->error) &&
            play_is_over(&page->tables[i].play) &&
            play_make_record(&page->tables[i].play, &record, &task->error) &&
            add_tags(&record, download->title, board, &task->error)) {
            record_write_pgn(&record, true, &download->pgn);
            text_add(&download->pgn, "\n");
        }
        record_destroy(&record);
    }
}

static void read_page(Download *download);

static bool report(Task *task) {
    Page *page = (Page *)task;
    read_page(page->download);
    page->download = NULL;
    return true;
}

static void destroy(Task *task) {
    Page *page = (Page *)task;
    for (int i = 0; i < page->count; i++)
        stored_table_destroy(&page->tables[i]);
    download_destroy(page->download);
    free(page);
}

static bool replay_page(Download *download, const Query *query) {
    static const TaskKind kind = {
        .priority = TASK_OPEN, .step = write_page, .report = report, .destroy = destroy};
    Call *call = download->call;
    Page *page = calloc(1, sizeof *page);
    if (!page) {
        download_destroy(download);
        return FAIL_NO_MEMORY(&call->error);
    }
    page->download = download;
    bool read = query_succeeded(query, &call->error);
    for (int step = 0; read && step < query->step_count; step += 2)
        read = stored_table_read(&page->tables[page->count++], query, step, &call->error);
    if (read)
        return task_submit(&page->task, &kind, call);
    destroy(&page->task);
    return false;
}

static void on_page(Query *query) {
    Download *download = query->owner;
    Call *call = download->call;
    if (!replay_page(download, query))
        call_refuse(call);
}

static void read_page(Download *download) {
    Call *call = download->call;
    int end = min_int(download->written + PAGE, download->boards.count);
    Query *query = download->written < end ? query_create(NULL) : NULL;
    for (int i = download->written; query && i < end; i++)
        stored_table_ask(query, download->boards.items[i].table);
    if (query) {
        query_submit(call->service, query, on_page, download);
        return;
    }
    download->pgn.failed |= download->written < end;
    if (!call_answer_file(call, "application/x-chess-pgn", "games.pgn", &download->pgn))
        call_refuse(call);
    download_destroy(download);
}

bool download_games(Call *call) {
    static const Limit downloads = {60, 300};
    const Tournament *tournament = tournament_of(call);
    const Boards *boards = &tournament->contest.boards;
    if (!limit_charge(call, &downloads, call->client->address))
        return false;
    Download *download = calloc(1, sizeof *download);
    bool made = download;
    for (int i = 0; made && i < boards->count; i++)
        if (*boards->items[i].table && boards->items[i].ended)
            made = boards_add(&download->boards, &boards->items[i]);
    if (!made) {
        download_destroy(download);
        return FAIL_NO_MEMORY(&call->error);
    }
    download->call = call;
    memcpy(download->title, tournament->head.name, TITLE_SIZE);
    read_page(download);
    return true;
}

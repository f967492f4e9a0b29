/* All of a user's data in one answer. Games and analyses are added a few at a time, so that other
 * people's moves go on between them. */
#include "community/accounts/accounts.h"
#include "community/limiter.h"
#include "play/record.h"
#include "records/writer.h"
#include "service/study/analyses.h"
#include "service/tables/rows.h"
#include "service/tables/stored_table.h"

#include <stdlib.h>
#include <string.h>

enum { TABLES_AT_ONCE = 8 };

static const Limit downloads_of_user = {10, 3600};

/* It is the call's `state`: the tables' ids, and then the analyses'. */
typedef struct {
    int done, tables, count;
    char ids[][SECRET_SIZE];
} Download;

static Handler add_next;

static bool add_analysis(Call *call) {
    Download *download = call->state;
    Json *json = call_json(call);
    Text pgn = {0};
    bool written = analysis_write(&live_analysis(call)->analysis, &pgn, NULL);
    json_open(json, NULL);
    json_put_text(json, "analysis", download->ids[download->done++]);
    json_put_text(json, "record", written ? pgn.chars : NULL);
    json_close(json);
    text_destroy(&pgn);
    return add_next(call);
}

/* An unfinished game with a bag has no record, as that would show every tile. */
static void add_table(Json *json, const char *id, Rows table, Rows events, Rows summary) {
    Play play = {0};
    Record record = {0};
    Text pgn = {0};
    bool whole = rows_remain(&table) && rows_read_table(table, id, &play, NULL);
    while (whole && rows_remain(&events)) {
        Event event = rows_read_event(&events);
        whole = play_apply(&play, &event, NULL, NULL);
    }
    whole = whole && play_make_record(&play, &record, NULL);
    if (whole)
        record_write_pgn(&record, true, &pgn);
    const char *brief = rows_text(&summary);
    json_open(json, NULL);
    json_put_text(json, "table", id);
    if (*brief)
        json_put_raw(json, "summary", brief, strlen(brief));
    json_put_text(json, "record", whole ? text_string(&pgn) : NULL);
    json_close(json);
    json->text->failed |= pgn.failed;
    text_destroy(&pgn);
    record_destroy(&record);
    play_destroy(&play);
}

static bool add_tables(Call *call, const Query *query) {
    Download *download = call->state;
    Json *json = call_json(call);
    for (int step = 0; step < query->step_count; step += 3)
        add_table(json, download->ids[download->done++], query_rows(query, step),
                  query_rows(query, step + 1), query_rows(query, step + 2));
    if (download->done == download->tables) {
        json_close_list(json);
        json_open_list(json, "analyses");
    }
    return add_next(call);
}

static bool read_tables(Call *call) {
    const Download *download = call->state;
    Query *query = query_create(NULL);
    for (int i = download->done;
         query && i < min_int(download->done + TABLES_AT_ONCE, download->tables); i++) {
        stored_table_ask(query, download->ids[i]);
        query_add(query, SQL_GET_TABLE_SUMMARY, "t", download->ids[i]);
    }
    return call_query(call, query, add_tables);
}

static bool add_next(Call *call) {
    const Download *download = call->state;
    if (!call->client->link)
        return call_answer(call);
    if (download->done < download->tables)
        return read_tables(call);
    if (download->done < download->count)
        return serve_analysis(call, download->ids[download->done], add_analysis);
    json_close_list(call_json(call));
    return call_answer(call);
}

static bool add_rows(Call *call, const Query *query) {
    Rows tables = query_rows(query, 0);
    Rows analyses = query_rows(query, 1);
    int count = tables.end - tables.at + analyses.end - analyses.at;
    Download *download = call->state = malloc(sizeof *download + (size_t)count * SECRET_SIZE);
    if (!download)
        return FAIL_NO_MEMORY(&call->error);
    *download = (Download){.tables = tables.end - tables.at, .count = count};
    for (int i = 0; i < count; i++)
        rows_copy_text(rows_remain(&tables) ? &tables : &analyses, download->ids[i], SECRET_SIZE);
    int step = 2;
    for (const Feature *const *feature = features; *feature; feature++)
        for (const Export *each = (*feature)->exports; each && each->key; each++)
            json_put_rows(call_json(call), each->key, each->columns, query_rows(query, step++));
    json_open_list(call_json(call), "tables");
    return read_tables(call);
}

bool handle_download(Call *call) {
    const char *user = call->client->user.id;
    if (!limit_charge(call, &downloads_of_user, user))
        return false;
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT table_id FROM participants WHERE user_id = $1 GROUP BY table_id"
            " ORDER BY min(since)",
            "t", user);
    sql_add(query, "SELECT id FROM analyses WHERE user_id = $1 ORDER BY updated", "t", user);
    for (const Feature *const *feature = features; *feature; feature++)
        for (const Export *each = (*feature)->exports; each && each->key; each++)
            sql_add(query, each->sql, "t", user);
    return call_query(call, query, add_rows);
}

#include "service/study/analyses.h"

#include "protocol/analysis.h"

#include <stdlib.h>
#include <string.h>

enum {
    FOLD_EDITS = 256, /* or as many bytes as an analysis may have */
    ROW_BYTES = 100,  /* about what a row costs besides its text */
    SMALL_NODES = 256,
    SMALL_BYTES = 8 << 10,
    SMALL_EDITS = 4,
    LOAD_SLICE = 20
};

static const char base_kind[] = "base";

bool analysis_is_editable(const Call *call, const char *token) {
    char hash[HASH_SIZE];
    service_hash(call->service, token, hash);
    const LiveAnalysis *live = live_analysis(call);
    return (*hash && strcmp(hash, live->token_hash) == 0) ||
           (*live->user && strcmp(live->user, call->client->user.id) == 0);
}

bool check_editable(Call *call, const char *token) {
    return analysis_is_editable(call, token) ||
           FAIL(&call->error, "read-only",
                "only its maker can edit this analysis; make a copy of it");
}

bool analysis_is_small(const Analysis *analysis) {
    const Record *record = &analysis->record;
    return record->node_count <= SMALL_NODES && record->strings.length <= SMALL_BYTES;
}

static Text summarise(Query *query, const Analysis *analysis, int64_t now) {
    Text summary = {0};
    write_analysis_summary(query->key, now, &analysis->record, &(Json){.text = &summary});
    query->parameters.strings.failed |= summary.failed;
    return summary;
}

void query_add_analysis(Query *query, const char *token_hash, const Analysis *analysis,
                        const char *pgn, int64_t now) {
    Text summary = summarise(query, analysis, now);
    query_add(query, SQL_ADD_ANALYSIS, "tttilt", query->key, token_hash, analysis->shuffle,
              (int)analysis->declared, now, text_string(&summary));
    query_add(query, SQL_ADD_EDIT, "tittt", query->key, 0, base_kind, "", pgn);
    text_destroy(&summary);
}

void query_add_revision(Query *query, const LiveAnalysis *live, const Revision *revision) {
    const Entry *entry = &live->entry;
    int64_t now = service_now(entry->cache->service);
    for (int i = 0; i < revision->count; i++) {
        const Edit *edit = &revision->edits[i];
        query_add(query, SQL_ADD_EDIT, "tittt", entry->id, entry->seq + i,
                  edit_kind_names[edit->kind], edit->node, text_string(&edit->text));
    }
    Text summary = summarise(query, &live->analysis, now);
    query_add(query, SQL_UPDATE_ANALYSIS, "tlt", entry->id, now, text_string(&summary));
    text_destroy(&summary);
}

size_t revision_bytes(const Revision *revision) {
    size_t bytes = 0;
    for (int i = 0; i < revision->count; i++)
        bytes += ROW_BYTES + revision->edits[i].text.length;
    return bytes;
}

/* A fold that fails is tried again after as many edits more. */
void analysis_note_stored(LiveAnalysis *live, const Revision *revision) {
    Entry *entry = &live->entry;
    int edits = entry->seq - live->base;
    size_t bytes = live->edit_bytes;
    entry->seq += revision->count;
    entry->weight = analysis_weight(&live->analysis);
    live->edit_bytes += revision_bytes(revision);
    live->wants_fold |= (entry->seq - live->base) / FOLD_EDITS > edits / FOLD_EDITS ||
                        live->edit_bytes / ANALYSIS_BYTES_MAX > bytes / ANALYSIS_BYTES_MAX;
}

/* Loading. */

enum { STEP_ANALYSIS, STEP_EDITS };
enum { EDIT_COLUMNS = 4 }; /* seq, kind, node, text */

static void read_analysis(Entry *entry, Query *query) {
    query_add(query, SQL_GET_ANALYSIS, "t", entry->id);
    query_add(query, SQL_GET_EDITS, "ti", entry->id, entry->loaded ? entry->seq : 0);
}

/* It has the entry's analysis, while the entry is paused. */
typedef struct {
    Task task;
    LiveAnalysis *live;
    Analysis analysis;
    Cells cells;
    Rows rows;
    int seq, base;
    size_t base_bytes, edit_bytes;
} LoadTask;

static bool replay_row(LoadTask *load, Error *error) {
    int seq = rows_int(&load->rows);
    const char *name = rows_text(&load->rows);
    const char *node = rows_text(&load->rows);
    const char *text = rows_text(&load->rows);
    bool follows = seq == load->seq && load->analysis.record.nodes;
    load->seq = seq + 1;
    if (strcmp(name, base_kind) == 0) {
        load->base = seq;
        load->edit_bytes = 0;
        if (!analysis_read(&load->analysis, text, error))
            return false;
        load->base_bytes = analysis_measure(&load->analysis).bytes;
        return true;
    }
    EditKind kind = 0;
    while (kind < EDIT_KINDS && strcmp(name, edit_kind_names[kind]) != 0)
        kind++;
    load->edit_bytes += ROW_BYTES + strlen(text);
    return follows ? edit_replay(&load->analysis, kind, node, text, error)
                   : FAIL_DAMAGED_ANALYSIS(error, "an edit is missing");
}

static void replay_rows(Task *task, Deadline deadline) {
    LoadTask *load = (LoadTask *)task;
    Error why;
    bool whole;
    do
        whole = replay_row(load, &why);
    while (whole && rows_remain(&load->rows) && !deadline_is_due(deadline));
    if (whole)
        return;
    task->error = why;
    if (strcmp(why.code, "out-of-memory") != 0 && strcmp(why.code, "damaged-analysis") != 0)
        (void)FAIL_DAMAGED_ANALYSIS(&task->error, why.text);
}

static void hand_back(const LoadTask *load) {
    LiveAnalysis *live = load->live;
    live->analysis = load->analysis;
    live->base = load->base;
    live->base_bytes = load->base_bytes;
    live->edit_bytes = load->edit_bytes;
    live->entry.seq = load->seq;
    live->entry.weight = analysis_weight(&live->analysis);
}

static bool is_loaded(Task *task) {
    return !rows_remain(&((LoadTask *)task)->rows);
}

static void free_cells(Cells *cells) {
    free(cells->items);
    text_destroy(&cells->strings);
}

static void end_load(Task *task) {
    LoadTask *load = (LoadTask *)task;
    if (!task->error.code && !is_loaded(task))
        (void)FAIL_BUSY(&task->error);
    hand_back(load);
    entry_resume(&load->live->entry, task->error.code ? &task->error : NULL);
    free_cells(&load->cells);
    free(load);
}

/* The query is gone once `absorb` returns, so the task has its own copy of the rows. */
static bool load_in_task(const LoadTask *begun, Error *error) {
    static const TaskKind kind = {.priority = TASK_OPEN,
                                  .slice = LOAD_SLICE,
                                  .step = replay_rows,
                                  .report = is_loaded,
                                  .destroy = end_load};
    if (begun->live->entry.cache->service->stopping)
        return FAIL_BUSY(error);
    LoadTask *load = malloc(sizeof *load);
    if (!load)
        return FAIL_NO_MEMORY(error);
    *load = *begun;
    for (Rows rows = begun->rows; rows_remain(&rows);) {
        cells_add_number(&load->cells, rows_number(&rows));
        for (int column = 1; column < EDIT_COLUMNS; column++)
            cells_add_text(&load->cells, rows_text(&rows));
    }
    if (load->cells.strings.failed) {
        free_cells(&load->cells);
        free(load);
        return FAIL_NO_MEMORY(error);
    }
    load->rows = (Rows){&load->cells, 0, load->cells.count};
    load->live->analysis.record = (Record){0};
    entry_pause(&load->live->entry);
    task_start(&load->task, &kind, load->live->entry.cache->service);
    return true;
}

static bool absorb_analysis(Entry *entry, const Query *query, Error *error) {
    LiveAnalysis *live = (LiveAnalysis *)entry;
    Rows head = query_rows(query, STEP_ANALYSIS);
    if (!rows_remain(&head))
        return FAIL_NO_SUCH_ANALYSIS(error);
    rows_copy_text(&head, live->token_hash, sizeof live->token_hash);
    rows_copy_text(&head, live->analysis.shuffle, sizeof live->analysis.shuffle);
    live->analysis.declared = (Set)rows_int(&head) & set_below(SEATS_MAX);
    rows_copy_text(&head, live->user, sizeof live->user);
    live->analysis.shuffler = entry->cache->service->ports.secrets.random;

    LoadTask load = {.live = live,
                     live->analysis,
                     .rows = query_rows(query, STEP_EDITS),
                     entry->seq,
                     live->base,
                     live->base_bytes,
                     live->edit_bytes};
    if (!rows_remain(&load.rows))
        return live->analysis.record.nodes || FAIL_DAMAGED_ANALYSIS(error, "its record is missing");
    if (query->results.strings.length > SMALL_BYTES ||
        load.rows.end - load.rows.at > SMALL_EDITS * EDIT_COLUMNS)
        return load_in_task(&load, error);
    replay_rows(&load.task, (Deadline){0});
    hand_back(&load);
    *error = load.task.error;
    return !error->code;
}

/* Folding. The entry is paused meanwhile, and goes on with the tree as it was read back. */

typedef struct {
    Analysis analysis;
    Text pgn;
} Fold;

typedef struct {
    Task task;
    LiveAnalysis *live;
    Fold *fold; /* until the store has it */
} FoldTask;

static void fold_destroy(Fold *fold) {
    if (!fold)
        return;
    analysis_destroy(&fold->analysis);
    text_destroy(&fold->pgn);
    free(fold);
}

static void take_fold(Entry *entry, Call *call, void *change, StoreResult result) {
    (void)call;
    LiveAnalysis *live = (LiveAnalysis *)entry;
    Fold *fold = change;
    if (result == STORE_OK) {
        Analysis old = live->analysis;
        live->analysis = fold->analysis;
        fold->analysis = old;
        live->base = entry->seq++;
        live->base_bytes = analysis_measure(&live->analysis).bytes;
        live->edit_bytes = 0;
        entry->weight = analysis_weight(&live->analysis);
    }
    fold_destroy(fold);
}

static void write_base(Task *task, Deadline deadline) {
    (void)deadline;
    Fold *fold = ((FoldTask *)task)->fold;
    analysis_rewrite(&fold->analysis, &fold->pgn, &task->error);
}

/* Old rows are emptied and not removed, so that a node that is behind still finds its `seq` taken.
 */
static bool store_base(Task *task) {
    FoldTask *folding = (FoldTask *)task;
    Entry *entry = &folding->live->entry;
    Query *query = query_create(entry->id);
    if (!query)
        return true;
    query_add(query, SQL_ADD_EDIT, "tittt", entry->id, entry->seq, base_kind, "",
              folding->fold->pgn.chars);
    query_add(query, SQL_CLEAR_EDITS, "tii", entry->id, folding->live->base, entry->seq);
    query_add(query, SQL_SET_BASE, "ti", entry->id, entry->seq);
    entry_resume(entry, NULL);
    entry_write(entry, query, NULL, take_fold, folding->fold);
    folding->fold = NULL;
    return true;
}

static void end_fold(Task *task) {
    FoldTask *folding = (FoldTask *)task;
    if (folding->fold)
        entry_resume(&folding->live->entry, NULL);
    fold_destroy(folding->fold);
    free(folding);
}

static bool fold_if_due(Entry *entry) {
    static const TaskKind kind = {
        .priority = TASK_OPEN, .step = write_base, .report = store_base, .destroy = end_fold};
    LiveAnalysis *live = (LiveAnalysis *)entry;
    if (!live->wants_fold)
        return true;
    live->wants_fold = false;
    FoldTask *folding = calloc(1, sizeof *folding);
    Fold *fold = calloc(1, sizeof *fold);
    if (!folding || !fold || !analysis_copy(&fold->analysis, &live->analysis, NULL)) {
        fold_destroy(fold);
        free(folding);
        return true;
    }
    folding->live = live;
    folding->fold = fold;
    entry_pause(entry);
    task_start(&folding->task, &kind, entry->cache->service);
    return false;
}

static void empty_analysis(Entry *entry) {
    analysis_destroy(&((LiveAnalysis *)entry)->analysis);
}

const EntryKind analysis_kind = {sizeof(LiveAnalysis), read_analysis, absorb_analysis, fold_if_due,
                                 empty_analysis};

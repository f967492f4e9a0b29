/* What each request does. */
#pragma once

#include "records/record.h"
#include "service/cache.h"

/* Finds a request's handler. */
Handler handle_request;

/* tables/ */
Handler handle_create, handle_list, handle_peek, handle_join, handle_leave, handle_records;

/* These are run on the client's table. */
Handler handle_sit, handle_close, handle_replace, handle_view, handle_look, handle_record,
    handle_move, handle_claim, handle_release, handle_ready, handle_hint, handle_offer,
    handle_answer, handle_resign, handle_abort, handle_claim_win, handle_rematch;

extern const EntryKind table_kind;

/* Answers a `create` with a table that goes on from a game as it stands. */
bool create_table_from(Call *call, const Table *start);

/* For a handler that is served on `service->tables`: the record of the call's table. An unfinished
 * game with a bag is refused. */
bool table_make_record(Call *call, Record *record);

/* study/ and puzzles/ */
Handler handle_arrange, handle_position, handle_tiles, handle_upload, handle_index, handle_analyse,
    handle_analysis, handle_analyses, handle_visit, handle_export, handle_branch, handle_comment,
    handle_promote, handle_prune, handle_evaluate, handle_judge, handle_review, handle_solve,
    handle_puzzle, handle_attempt, handle_daily, handle_hand, handle_comb;
Handler handle_glyph, handle_name_analysis, handle_delete_analysis;

/* A `create` with `from`: finds the position, and calls `create_table_from`. */
Handler handle_create_from;

/* Its weights are bytes. */
extern const EntryKind analysis_kind;

/* Lets go of a closed client's file. */
void upload_close(Client *client);

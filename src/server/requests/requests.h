/* The requests of docs/protocol.md. */
#pragma once

#include "server/room.h"

/* Whether a request is about a room that is in the middle of a change. */
bool request_must_wait(const Client *client, const json_t *fields);

/* Answers now or later, once. */
void request_handle(Reply reply, const json_t *fields);

/* The rest is shared by the files of this folder. */
typedef struct {
    Reply reply;
    Client *client;
    Room *room;
    const json_t *fields;
    int seat; /* for requests that name one of the client's own */
    Error error;
} Request;

/* A handler answers, or sees to it that something will, and is true; or sets `error`, and is false.
 */
typedef bool Handler(Request *request);

/* Each fails with `bad-message`, naming the field. An absent optional field leaves the value alone.
 */
bool bad_field(const char *key, Error *error);
bool need_text(const json_t *fields, const char *key, const char **value, Error *error);
bool need_int(const json_t *fields, const char *key, int low, int high, int *value, Error *error);
bool is_absent(const json_t *fields, const char *key);

/* The hash of `token`, or an empty one. */
bool optional_token(const json_t *fields, char hash[HASH_SIZE], Error *error);
bool optional_name(const json_t *fields, char name[NAME_SIZE], Error *error);

/* Reads the `options` of a setup that has its game and seats, and checks them all. */
bool need_options(const json_t *fields, Setup *setup, Error *error);

/* Sets up a table from `game`, `seats`, `options` and any `plies`, for the caller to destroy. */
bool need_position(const json_t *fields, Table *table, Error *error);

/* Plays any `plies` on a table. */
bool optional_plies(const json_t *fields, Table *table, Error *error);

/* Reads and checks the `move` of a `seat`. */
bool need_ply(const json_t *fields, const Table *table, Ply *ply, Error *error);

bool need_analyst(const Game *game, Error *error);
bool need_upload(const Client *client, Error *error);

/* Writes `log`: what each ply did, from the place `first` on, but for the bag's. */
void write_table_log(const Table *table, int first, Json *json);

/* Writes a table's position, for any `viewer` that the request names. */
bool write_asked_position(const json_t *fields, const Table *table, MoveList *moves, Json *json,
                          Error *error);

/* Answers a request that changed only what a restart may forget. */
bool acknowledge(Request *request);

/* Commits a change of one event. */
bool commit_event(Request *request, EventKind kind, int seat, int number, const char *text);

Handler handle_create, handle_rematch;                                        /* creating.c */
Handler handle_join, handle_leave, handle_sit, handle_view, handle_replace;   /* seating.c */
Handler handle_move, handle_claim, handle_release, handle_ready, handle_hint; /* playing.c */
Handler handle_offer, handle_answer, handle_resign;                           /* offers.c */
Handler handle_list, handle_look, handle_record, handle_tiles;                /* reading.c */
Handler handle_position;                                                      /* position.c */
Handler handle_upload, handle_index;                                          /* uploading.c */
Handler handle_analyse;                                                       /* opening.c */
Handler handle_analysis, handle_analyses, handle_visit, handle_export;        /* browsing.c */
Handler handle_branch, handle_comment, handle_promote, handle_prune;          /* editing.c */
Handler handle_evaluate, handle_judge;                                        /* evaluating.c */
Handler handle_review;                                                        /* reviewing.c */
Handler handle_solve;                                                         /* solving.c */
Handler handle_puzzle, handle_attempt, handle_daily;                          /* puzzles.c */
Handler handle_hand, handle_comb;                                             /* hand.c */

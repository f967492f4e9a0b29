/* Everything that the service asks of a store. Each has its SQL in server/store/statements.c,
 * which gives its parameters and its columns. The numbers after them are for community/sql.h. */
#pragma once

// clang-format off
#define STATEMENT_LIST(X) \
    X(ADD_TABLE) X(ADD_PARTICIPANT) X(ADD_EVENT) X(UPDATE_TABLE) \
    X(GET_TABLE) X(GET_EVENTS) X(GET_TABLE_SUMMARY) X(TAKE_DUE_TABLES) X(GET_NEXT_DUE) \
    \
    X(ADD_ANALYSIS) X(UPDATE_ANALYSIS) X(GET_ANALYSIS) X(GET_ANALYSIS_SUMMARY) \
    X(ADD_EDIT) X(GET_EDITS) X(CLEAR_EDITS) X(SET_BASE) X(PUT_REVIEW) X(GET_REVIEW) \
    X(DELETE_ANALYSIS) X(DELETE_EDITS) \
    \
    X(NOTE_OUTAGE) X(GET_OUTAGES) X(BEAT) X(GET_NODES) X(FORGET_NODES) X(FORGET_PRESENCE) \
    X(PUT_PRESENCE) X(REMOVE_PRESENCE) X(GET_PRESENCE) X(NOTIFY)
// clang-format on

#define STATEMENT_CONSTANT(name) SQL_##name,
typedef enum { STATEMENT_LIST(STATEMENT_CONSTANT) STATEMENTS, STATEMENTS_MAX = 1024 } Statement;

/* Stored tables as PGN. */
#pragma once

#include "service/call.h"
#include "service/query.h"

/* Answers with the `record` of the tables whose SQL_GET_TABLE and SQL_GET_EVENTS these are. It
 * leaves out any that is not there, or not over. */
bool answer_with_records(Call *call, const Query *query);

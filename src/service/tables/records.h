/* Stored tables as PGN. */
#pragma once

#include "service/call.h"
#include "service/query.h"

/* Answers with the `record` of the tables that `stored_table_ask` put in this query. It
 * leaves out any that is not there, or not over. */
bool answer_with_records(Call *call, const Query *query);

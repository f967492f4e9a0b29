/* Tables and their events, as the store's rows. */
#pragma once

#include "play/decision.h"
#include "service/query.h"

/* Add the statements that store a new table, and a table's next events. Its row is kept up to
 * date with them: status, deadline and summary. */
void rows_add_table(Query *query, const Decision *decision, int speed);
void rows_add_events(Query *query, const Decision *decision, int speed);

/* Read the rows of SQL_GET_TABLE, and the next of SQL_GET_EVENTS. */
bool rows_read_table(Rows rows, const char *id, Play *play, Error *error);
Event rows_read_event(Rows *rows);

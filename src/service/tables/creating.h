/* Making tables. */
#pragma once

#include "play/start.h"
#include "service/call.h"
#include "service/query.h"

/* A long name is cut short, and is otherwise kept as it was typed. It may be NULL. */
Person make_person(const Service *service, const char *name, const char *token);

/* Charges for a table whose id is made, adds it to a query, and names it in the call's answer. */
bool add_planned_table(Call *call, Plan *plan, Query *query);

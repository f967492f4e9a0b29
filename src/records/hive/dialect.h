/* What the readers of Hive's formats share. */
#pragma once

#include "games/hive/hive.h"
#include "games/hive/notation.h"
#include "records/cursor.h"

_Static_assert(sizeof(HiveNames) <= CURSOR_ALIASES, "a cursor must hold a name for each piece");

static inline HiveNames *cursor_hive_names(Cursor *cursor) {
    return (HiveNames *)cursor->aliases;
}

HiveType record_hive_type(const Setup *setup);

/* A table's game as a record. */
#pragma once

#include "play/play.h"
#include "records/record.h"

/* Fills in a record that is all zeros. An unfinished game with a bag is refused. */
bool play_make_record(const Play *play, Record *record, Error *error);

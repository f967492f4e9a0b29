/* An analysis, between reading it from the database and writing it back.
 *
 * What is stored is its PGN, once that has been read back. So the stored text is the export, and
 * nothing is kept that an export would lose. */
#pragma once

#include "records/tree.h"
#include "server/store/database.h"

/* Starts as all zeros. */
typedef struct {
    AnalysisRow row;
    Record record; /* joined */
    Text pgn;
} Study;

void study_destroy(Study *study);

/* Reads the analysis whose id is in the row. */
bool study_load(Study *study, Database *database, Error *error);

/* Takes up the record that it has been given, as a reader or a table leaves one. */
bool study_adopt(Study *study, Error *error);

/* Brings the text up to date with the record, and reads the record afresh from that. */
bool study_rewrite(Study *study, Error *error);
bool study_check_size(const Study *study, Error *error);

/* After an edit to the main line, which now runs as far as the main replies do. */
bool study_conclude(Study *study, Error *error);

/* Names the game of the main line, whichever analysis has it. */
bool study_game_hash(const Study *study, char hash[HASH_SIZE], Error *error);

/* A variation draws the tiles that the main line drew, in their order, for as long as it can. Its
 * other draws follow from their number. So no choice of move brings a luckier tile. */
Ply study_next_draw(const Study *study, const Table *table);

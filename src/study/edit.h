/* Changes to an analysis. Each is made in place, and told as a few edits that can be stored and
 * replayed. Making one again changes nothing, and so has no edits. */
#pragma once

#include "study/analysis.h"

enum { COMMENT_CHARACTERS_MAX = 5000, REVISION_EDITS_MAX = 4 };

typedef enum {
    EDIT_ADD,
    EDIT_COMMENT,
    EDIT_PROMOTE,
    EDIT_PRUNE,
    EDIT_GLYPH,
    EDIT_NAME,
    EDIT_GROUP,
    EDIT_KINDS
} EditKind;

/* As they are stored. */
extern const char *const edit_kind_names[EDIT_KINDS];

typedef struct {
    EditKind kind;
    char node[NODE_ID_SIZE];
    Text text; /* what is set; or the plies added after the node, draws included, one a line */
} Edit;

/* One change, which can be taken back until it is ended. */
typedef struct {
    Analysis *analysis;
    Edit edits[REVISION_EDITS_MAX];
    int count;
    Record before; /* without its strings, which are only ever added to */
    size_t strings_before;
} Revision;

/* Even if this fails, the revision must be ended. */
bool revision_begin(Revision *revision, Analysis *analysis, Error *error);

/* Unless it is kept, the analysis is as it was. A change that fails must not be kept. */
void revision_end(Revision *revision, bool keep);

/* The bag's plies, as a record writes them. */
typedef struct {
    const char *const *texts;
    int count;
} Draws;

/* Plays a legal ply after a visit's node, and then the draws that are due, beginning with any that
 * are `given`. The visit's path goes on through them, and its table stays. */
bool edit_branch(Revision *revision, Visit *visit, Ply ply, Draws given, Error *error);

/* Replaces the comments after a path's last node with a text, changed as PGN needs. */
bool edit_comment(Revision *revision, const Path *path, const char *text, Error *error);

bool edit_promote(Revision *revision, const Path *path, Error *error);

/* Sets the name or the group, as `kind` says. A blank text removes it, and NULL leaves it. */
bool edit_title(Revision *revision, EditKind kind, const char *text, Error *error);

/* In these, the path does not end at the root. */
bool edit_glyph(Revision *revision, const Path *path, int glyph, Error *error);
bool edit_prune(Revision *revision, const Path *path, Error *error);

/* Makes a stored edit again. */
bool edit_replay(Analysis *analysis, EditKind kind, const char *node, const char *text,
                 Error *error);

/* Makes an analysis of the record that it has been given, as a reader or a table leaves one, and
 * gives its PGN. Any tiles that are due at the end of the main line are drawn. */
bool analysis_adopt(Analysis *analysis, Text *pgn, Error *error);

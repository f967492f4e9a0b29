/* Reading the games of a folder or a zip. */
#pragma once

#include "cli/files.h"

/* As `visit_records`, but `path` may also be a folder, or a file named `.zip`. Of what those hold,
 * it reads the files named `.sgf`, `.pgn`, `.txt` and `.uhp`, and a folder's zips. It adds to
 * `left_out` how many others there are, apart from hidden ones. */
bool visit_collection(const char *path, const char *encoding, const RecordVisitor *visitor,
                      int *left_out);

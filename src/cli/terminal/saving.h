/* Where games from the terminal are kept. */
#pragma once

#include "core/message.h"

#include <limits.h>

/* A new file's name in the folder of saved games, which is made if need be. */
void fresh_save_path(const char *game_name, char path[PATH_MAX]);

/* The newest file in that folder. */
bool latest_save_path(char path[PATH_MAX]);

/* Replaces a file in one step, so that a crash leaves the old text or the new. With `keep_old`, a
 * file that is already there is first renamed to end in `~`. */
bool save_file(const char *path, const Text *text, bool keep_old, Error *error);

/* Whether a path is `-`, a device or a pipe, which can be written only once. */
bool is_stream(const char *path);

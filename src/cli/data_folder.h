/* Where a server keeps its games, unless --data says otherwise. */
#pragma once

#include <limits.h>

void name_default_folder(char folder[PATH_MAX]);

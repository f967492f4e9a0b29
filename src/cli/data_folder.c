#include "cli/data_folder.h"

#include <stdio.h>
#include <stdlib.h>

void name_default_folder(char folder[PATH_MAX]) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && *data == '/')
        snprintf(folder, PATH_MAX, "%s/waggle", data);
    else
        snprintf(folder, PATH_MAX, "%s/.local/share/waggle", home && *home ? home : ".");
}

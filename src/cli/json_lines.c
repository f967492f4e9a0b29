#include "cli/json_lines.h"

#include <limits.h>
#include <stdio.h>

/* A file's name need not be UTF-8, but JSON must. */
json_t *path_json(const char *path) {
    char printable[PATH_MAX];
    json_t *name = json_string(path);
    copy_printable(printable, sizeof printable, path);
    return name ? name : json_string(printable);
}

void print_json(json_t *object) {
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(object);
}

void print_error_json(void *context, const char *path, const ReadError *error) {
    (void)context;
    print_json(json_pack("{so s{si si ss ss ss}}", "file", path_json(path), "error", "line",
                         error->line, "ply", error->ply, "move", error->move, "code",
                         error->why.code, "message", error->why.text));
}

/* The browser client's files, held in memory, plain and gzipped. */
#pragma once

#include "core/message.h"

typedef struct {
    const char *path; /* from the root, as /index.html */
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

/* Made by the build from web/dist; it ends with a row of zeros. */
extern const EmbeddedFile embedded_files[];

typedef struct {
    Text path, plain, gzipped;
    const char *type;
} Asset;

typedef struct {
    Asset *items;
    int count, capacity;
    const char *base_path;
} Assets;

/* Takes the files of a folder, or with NULL the embedded ones. The page is told the base path. */
bool assets_load(Assets *assets, const char *folder, const char *base_path, Error *error);
void assets_destroy(Assets *assets);

/* Requests are matched against this list, and never reach the file system. */
Asset *assets_find(const Assets *assets, const char *path);

/* Fills in `gzipped` when it is first wanted, as the WebAssembly module would slow every start.
 * False when memory runs out. */
bool asset_compress(Asset *asset);

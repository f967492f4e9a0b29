#include "server/net/assets.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

static const char *type_of(const char *path) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".png", "image/png"},
                                           {".wasm", "application/wasm"},
                                           {".webmanifest", "application/manifest+json"},
                                           {".txt", "text/plain; charset=utf-8"}};
    const char *ending = strrchr(path, '.');
    for (int i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static void gzip(const Text *plain, Text *out) {
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.next_in = (const Bytef *)text_string(plain),
                       .avail_in = (uInt)plain->length};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    while (status == Z_OK) {
        char chunk[4096];
        stream.next_out = (Bytef *)chunk;
        stream.avail_out = sizeof chunk;
        status = deflate(&stream, Z_FINISH);
        text_add_bytes(out, chunk, sizeof chunk - stream.avail_out);
    }
    out->failed |= status != Z_STREAM_END;
    deflateEnd(&stream);
}

/* The page's links, files and socket are all relative to its <base>. */
static void set_base(Text *page, const char *base_path) {
    static const char hook[] = "<base href=\"";
    const char *start = text_string(page);
    const char *found = strstr(start, hook);
    if (!found)
        return;
    const char *rest = found + strlen(hook);
    Text based = {.failed = page->failed};
    text_add_bytes(&based, start, (size_t)(rest - start));
    text_add(&based, base_path);
    text_add(&based, rest);
    text_destroy(page);
    *page = based;
}

static bool add(Assets *assets, const char *path, const char *bytes, size_t size, Error *error) {
    Asset *items = array_grow(assets->items, assets->count, &assets->capacity, sizeof *items);
    if (!items)
        return FAIL_NO_MEMORY(error);
    assets->items = items;
    Asset *asset = &items[assets->count++];
    *asset = (Asset){.type = type_of(path)};
    text_add(&asset->path, path);
    text_add_bytes(&asset->plain, bytes, size);
    if (strcmp(path, "/index.html") == 0)
        set_base(&asset->plain, assets->base_path);
    return !(asset->path.failed || asset->plain.failed) || FAIL_NO_MEMORY(error);
}

static bool add_file(Assets *assets, const char *path, const char *name, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return true;
    Text text = {0};
    char chunk[4096];
    for (size_t count; (count = fread(chunk, 1, sizeof chunk, file));)
        text_add_bytes(&text, chunk, count);
    bool added = ferror(file) || add(assets, name, text_string(&text), text.length, error);
    fclose(file);
    text_destroy(&text);
    return added;
}

static bool add_folder(Assets *assets, const char *folder, Error *error) {
    static const char *const patterns[] = {"*", "assets/*"};
    bool added = true;
    for (int i = 0; added && i < COUNT_OF(patterns); i++) {
        char pattern[PATH_MAX];
        glob_t files = {0};
        snprintf(pattern, sizeof pattern, "%s/%s", folder, patterns[i]);
        glob(pattern, 0, NULL, &files);
        for (size_t file = 0; added && file < files.gl_pathc; file++)
            added = add_file(assets, files.gl_pathv[file], files.gl_pathv[file] + strlen(folder),
                             error);
        globfree(&files);
    }
    return added && (assets_find(assets, "/index.html") ||
                     FAIL(error, "start-no-client", "%s has no index.html", folder));
}

bool assets_load(Assets *assets, const char *folder, const char *base_path, Error *error) {
    assets->base_path = base_path;
    if (folder)
        return add_folder(assets, folder, error);
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (!add(assets, file->path, (const char *)file->bytes, file->size, error))
            return false;
    return true;
}

void assets_destroy(Assets *assets) {
    for (int i = 0; i < assets->count; i++) {
        text_destroy(&assets->items[i].path);
        text_destroy(&assets->items[i].plain);
        text_destroy(&assets->items[i].gzipped);
    }
    free(assets->items);
    *assets = (Assets){0};
}

Asset *assets_find(const Assets *assets, const char *path) {
    for (int i = 0; i < assets->count; i++)
        if (strcmp(text_string(&assets->items[i].path), path) == 0)
            return &assets->items[i];
    return NULL;
}

bool asset_compress(Asset *asset) {
    if (!asset->gzipped.length)
        gzip(&asset->plain, &asset->gzipped);
    if (asset->gzipped.failed)
        text_destroy(&asset->gzipped);
    return asset->gzipped.length;
}

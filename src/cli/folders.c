#include "cli/folders.h"

#include "cli/cli.h"
#include "core/scan.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

enum { ZIP_FILES_MAX = 200000, ZIP_FILE_MEGABYTES = 256, ZIP_MEGABYTES = 2048 };

typedef struct {
    const char *encoding;
    const RecordVisitor *visitor;
    int left_out;
} Walk;

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && same_text(dot, extension);
}

static bool holds_games(const char *name) {
    return has_extension(name, ".sgf") || has_extension(name, ".pgn") ||
           has_extension(name, ".txt") || has_extension(name, ".uhp");
}

/* macOS puts a `._` file beside each real one. */
static bool is_hidden(const char *path) {
    const char *slash = strrchr(path, '/');
    return *(slash ? slash + 1 : path) == '.';
}

typedef struct {
    zip_file_t *file;
    uint64_t left; /* of the size that the zip states, which may be a lie */
    const char *failure;
} Member;

static size_t read_member(void *context, char *buffer, size_t size) {
    Member *member = context;
    size_t filled = 0;
    for (zip_int64_t count = 1; !member->failure && count && filled < size;) {
        count = zip_fread(member->file, buffer + filled, size - filled);
        if (count < 0) {
            member->failure = zip_file_strerror(member->file);
        } else if ((uint64_t)count > member->left) {
            member->failure = "it is larger than the zip says";
        } else {
            member->left -= (uint64_t)count;
            filled += (size_t)count;
        }
    }
    return filled;
}

static bool visit_member(const Walk *walk, const char *path, zip_t *zip, const zip_stat_t *about) {
    Text name = {0};
    text_printf(&name, "%s/%s", path, about->name);
    bool good = about->size <= (uint64_t)ZIP_FILE_MEGABYTES << 20;
    if (good) {
        Member member = {.file = zip_fopen_index(zip, about->index, 0), .left = about->size};
        member.failure = member.file ? NULL : zip_strerror(zip);
        good = visit_input(text_string(&name), (Input){read_member, &member, walk->encoding},
                           &member.failure, walk->visitor);
        if (member.file)
            zip_fclose(member.file);
    } else {
        complain("%s: a file in a zip may take at most %d MB (file-too-large)", text_string(&name),
                 ZIP_FILE_MEGABYTES);
    }
    text_destroy(&name);
    return good;
}

static bool is_within_limits(zip_t *zip) {
    zip_int64_t count = zip_get_num_entries(zip, 0);
    uint64_t room = (uint64_t)ZIP_MEGABYTES << 20;
    zip_stat_t about;
    for (zip_int64_t i = 0; i < count && count <= ZIP_FILES_MAX; i++) {
        uint64_t size = zip_stat_index(zip, (zip_uint64_t)i, 0, &about) ? 0 : about.size;
        if (size > room)
            return false;
        room -= size;
    }
    return count <= ZIP_FILES_MAX;
}

static bool visit_members(Walk *walk, const char *path, zip_t *zip) {
    bool all_good = true;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        zip_stat_t about;
        if (zip_stat_index(zip, (zip_uint64_t)i, 0, &about)) {
            complain("%s: %s (bad-zip)", path, zip_strerror(zip));
            return false;
        }
        if (!*about.name || about.name[strlen(about.name) - 1] == '/' || is_hidden(about.name))
            continue;
        if (holds_games(about.name))
            all_good &= visit_member(walk, path, zip, &about);
        else
            walk->left_out++;
    }
    return all_good;
}

static bool visit_zip(Walk *walk, const char *path) {
    int code = 0;
    zip_t *zip = zip_open(path, ZIP_RDONLY, &code);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        complain("%s: cannot read the zip: %s (bad-zip)", path, zip_error_strerror(&error));
        zip_error_fini(&error);
        return false;
    }
    bool fits = is_within_limits(zip);
    if (!fits)
        complain("%s: a zip may hold at most %d files and %d MB (zip-too-large)", path,
                 ZIP_FILES_MAX, ZIP_MEGABYTES);
    bool good = fits && visit_members(walk, path, zip);
    zip_discard(zip);
    return good;
}

static bool visit_folder(Walk *walk, const char *path);

/* A link to a folder is not followed, as it may lead round in a circle. */
static bool visit_entry(Walk *walk, const char *path) {
    struct stat about;
    if (!lstat(path, &about) && S_ISDIR(about.st_mode))
        return visit_folder(walk, path);
    if (has_extension(path, ".zip"))
        return visit_zip(walk, path);
    if (holds_games(path))
        return visit_records(path, walk->encoding, walk->visitor);
    walk->left_out++;
    return true;
}

static bool visit_folder(Walk *walk, const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) {
        complain("%s: cannot read the folder: %s (unreadable-file)", path, strerror(errno));
        return false;
    }
    bool all_good = true;
    Text name = {0};
    for (int i = 0; i < count; i++) {
        text_clear(&name);
        text_printf(&name, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
        all_good &= is_hidden(entries[i]->d_name) || visit_entry(walk, text_string(&name));
        free(entries[i]);
    }
    free(entries);
    text_destroy(&name);
    return all_good;
}

bool visit_collection(const char *path, const char *encoding, const RecordVisitor *visitor,
                      int *left_out) {
    Walk walk = {encoding, visitor, 0};
    struct stat about;
    bool is_folder = strcmp(path, "-") != 0 && !stat(path, &about) && S_ISDIR(about.st_mode);
    bool good = is_folder                     ? visit_folder(&walk, path)
                : has_extension(path, ".zip") ? visit_zip(&walk, path)
                                              : visit_records(path, encoding, visitor);
    *left_out += walk.left_out;
    return good;
}

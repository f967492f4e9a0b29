#include "cli/terminal/saving.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FOLDER_MAX = PATH_MAX - 128, NAME_ROOM = 32 };

static bool name_folder(char folder[FOLDER_MAX]) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/')
        return snprintf(folder, FOLDER_MAX, "%s/waggle", state) < FOLDER_MAX;
    return home && *home &&
           snprintf(folder, FOLDER_MAX, "%s/.local/state/waggle", home) < FOLDER_MAX;
}

static bool make_folder(char *folder) {
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(folder, 0700);
        *slash = '/';
    }
    mkdir(folder, 0700);
    return !access(folder, W_OK);
}

void fresh_save_path(const char *game_name, char path[PATH_MAX]) {
    char folder[FOLDER_MAX];
    char stamp[NAME_ROOM];
    struct tm today;
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &today));
    bool usable = name_folder(folder) && make_folder(folder);
    snprintf(path, PATH_MAX, "%s/%s-%s-%d.pgn", usable ? folder : ".", game_name, stamp,
             (int)getpid());
}

bool latest_save_path(char path[PATH_MAX]) {
    char folder[FOLDER_MAX];
    glob_t files;
    if (!name_folder(folder))
        return false;
    snprintf(path, PATH_MAX, "%s/*.pgn", folder);
    if (glob(path, 0, NULL, &files))
        return false;
    time_t latest = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct stat status;
        if (stat(files.gl_pathv[i], &status) || status.st_mtime < latest)
            continue;
        latest = status.st_mtime;
        snprintf(path, PATH_MAX, "%s", files.gl_pathv[i]);
    }
    globfree(&files);
    return latest != 0;
}

bool is_stream(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0 ||
           (!stat(path, &status) && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

static bool write_and_close(int file, const Text *text, bool sync) {
    if (file < 0)
        return false;
    size_t done = 0;
    for (ssize_t count = 0; done < text->length && (count >= 0 || errno == EINTR);
         done += count > 0 ? (size_t)count : 0)
        count = write(file, text->chars + done, text->length - done);
    bool written = done == text->length && !(sync && fsync(file));
    int failure = errno;
    bool closed = !close(file);
    errno = written ? errno : failure;
    return written && closed;
}

static bool replace_file(const char *path, const Text *text, bool keep_old) {
    char target[PATH_MAX];
    char temporary[PATH_MAX + NAME_ROOM];
    char old[PATH_MAX + NAME_ROOM];
    struct stat status;
    bool exists = realpath(path, target) && !stat(target, &status);
    if (exists && S_ISDIR(status.st_mode)) {
        errno = EISDIR;
        return false;
    }
    path = exists ? target : path;
    snprintf(temporary, sizeof temporary, "%s.%d.tmp", path, (int)getpid());
    snprintf(old, sizeof old, "%s~", path);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    exists ? status.st_mode & 0777 : 0666);
    if (write_and_close(file, text, true) &&
        !(keep_old && exists && status.st_size && rename(path, old)) && !rename(temporary, path))
        return true;
    int failure = errno;
    if (file >= 0)
        unlink(temporary);
    errno = failure;
    return false;
}

bool save_file(const char *path, const Text *text, bool keep_old, Error *error) {
    if (text->failed)
        return FAIL_NO_MEMORY(error);
    bool saved;
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        saved = fputs(text_string(text), stdout) >= 0;
    else if (is_stream(path))
        saved = write_and_close(open(path, O_WRONLY | O_CLOEXEC), text, false);
    else
        saved = replace_file(path, text, keep_old);
    return saved || FAIL(error, "cannot-save", "cannot save to %s: %s", path, strerror(errno));
}

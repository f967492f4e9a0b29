/* The data folder: its lock, its database's files, and copies of them. */
#include "server/log.h"
#include "server/store/sqlite.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const suffixes[] = {"", "-wal", "-shm"};

/* A name that begins with file: would be read as a URI. */
static void name_file(char path[PATH_MAX], const char *folder, const char *suffix) {
    snprintf(path, PATH_MAX, "%s%s/waggle.db%s", *folder == '/' ? "" : "./", folder, suffix);
}

/* Gives the lock's descriptor, or -1. */
static int lock_folder(const char *folder, Error *error) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/lock", folder);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno == EWOULDBLOCK)
        message_set(error, "start-folder-in-use", "another Waggle server is using %s", folder);
    else
        message_set(error, "start-bad-folder", "cannot use %s: %s", folder, strerror(errno));
    if (lock >= 0)
        close(lock);
    return -1;
}

/* The files hold every shuffle, so nobody else may read them; SQLite gives new ones the mode of
 * the first. One that cannot be written would be opened without a word, and refuse every move. */
static bool prepare_files(const char *folder, Error *error) {
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        char path[PATH_MAX];
        name_file(path, folder, suffixes[i]);
        int file = open(path, O_RDWR | O_CLOEXEC | (i ? 0 : O_CREAT), 0600);
        if (file < 0 && errno != ENOENT)
            return FAIL(error, "start-cannot-write", "cannot write to %s: %s", path,
                        strerror(errno));
        if (file >= 0 && fchmod(file, 0600))
            log_event("cannot make %s private: %s", path, strerror(errno));
        if (file >= 0)
            close(file);
    }
    return true;
}

/* Nothing is written, even on closing, until the file is known to be ours. */
static bool check_version(Sqlite *sqlite, const char *path, int *version, Error *error) {
    sqlite3_db_config(sqlite->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    *version = (int)sqlite_number(sqlite, "PRAGMA user_version");
    if (*version < 0)
        return FAIL(error, "start-bad-database", "cannot read %s: %s", path,
                    sqlite->database.trouble);
    bool empty = !*version && !sqlite_number(sqlite, "SELECT count(*) FROM sqlite_master");
    if (!empty && sqlite_number(sqlite, "PRAGMA application_id") != APPLICATION_ID)
        return FAIL(error, "start-foreign-database", "%s is not a Waggle database", path);
    if (*version > SCHEMA_VERSION)
        return FAIL(
            error, "start-newer-database",
            "%s is from a newer Waggle: its schema is version %d, and this program knows %d", path,
            *version, SCHEMA_VERSION);
    return true;
}

static bool set_up(Sqlite *sqlite, const char *path, Error *error) {
    Database *database = &sqlite->database;
    int version;
    if (!check_version(sqlite, path, &version, error))
        return false;
    sqlite3_db_config(sqlite->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    return (!database->driver->execute(database,
                                       "PRAGMA journal_mode = WAL;"
                                       "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON") &&
            sqlite_migrate(sqlite, version)) ||
           FAIL(error, "start-cannot-write", "cannot set up %s: %s", path, database->trouble);
}

Database *sqlite_open(const char *folder, Error *error) {
    char path[PATH_MAX];
    name_file(path, folder, "");
    int lock = lock_folder(folder, error);
    if (lock < 0)
        return NULL;
    Sqlite *sqlite =
        prepare_files(folder, error) ? sqlite_connect(path, SQLITE_OPEN_READWRITE, error) : NULL;
    if (!sqlite) {
        close(lock);
        return NULL;
    }
    sqlite->lock = lock;
    if (set_up(sqlite, path, error))
        return &sqlite->database;
    sqlite->database.driver->close(&sqlite->database);
    return NULL;
}

Database *sqlite_visit(const char *folder, Error *error) {
    char path[PATH_MAX];
    int version = 0;
    name_file(path, folder, "");
    Sqlite *sqlite =
        sqlite_exists(folder, error) ? sqlite_connect(path, SQLITE_OPEN_READWRITE, error) : NULL;
    if (!sqlite)
        return NULL;
    bool ours = check_version(sqlite, path, &version, error);
    if (ours && version == SCHEMA_VERSION && set_up(sqlite, path, error))
        return &sqlite->database;
    sqlite->database.driver->close(&sqlite->database);
    /* An older schema is brought up to date only while no older server has it. */
    return ours && version < SCHEMA_VERSION ? sqlite_open(folder, error) : NULL;
}

static bool is_own_file(const char *folder, const char *name) {
    struct stat given;
    struct stat own;
    char path[PATH_MAX];
    for (int i = 0; i < COUNT_OF(suffixes) && !stat(name, &given); i++) {
        name_file(path, folder, suffixes[i]);
        if (!stat(path, &own) && own.st_dev == given.st_dev && own.st_ino == given.st_ino)
            return true;
    }
    return false;
}

/* VACUUM INTO reads one snapshot. The backup API would start again at each of the server's writes.
 */
static bool write_copy(Sqlite *sqlite, const char *copy, Error *error) {
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s%s.XXXXXX", *copy == '/' ? "" : "./", copy);
    int file = mkstemp(draft);
    if (file < 0)
        return FAIL(error, "start-cannot-write", "cannot write to %s: %s", copy, strerror(errno));
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", draft);
    bool copied = sql && !sqlite->database.driver->execute(&sqlite->database, sql);
    bool kept = copied && !fsync(file) && !rename(draft, copy);
    if (!kept) {
        message_set(error, "start-cannot-write", "cannot write to %s: %s", copy,
                    copied ? strerror(errno) : sqlite->database.trouble);
        unlink(draft);
    }
    sqlite3_free(sql);
    close(file);
    return kept;
}

bool sqlite_exists(const char *folder, Error *error) {
    char path[PATH_MAX];
    name_file(path, folder, "");
    return !access(path, R_OK) ||
           FAIL(error, "start-bad-database", "cannot read %s: %s; --data names the folder", path,
                strerror(errno));
}

bool sqlite_backup(const char *folder, const char *copy, Error *error) {
    char path[PATH_MAX];
    int version;
    name_file(path, folder, "");
    if (!sqlite_exists(folder, error))
        return false;
    if (is_own_file(folder, copy))
        return FAIL(error, "start-cannot-write", "cannot write to %s: %s", copy,
                    "it is the database itself");
    Sqlite *sqlite = sqlite_connect(path, SQLITE_OPEN_READONLY, error);
    if (!sqlite)
        return false;
    bool copied = check_version(sqlite, path, &version, error) && write_copy(sqlite, copy, error);
    sqlite->database.driver->close(&sqlite->database);
    return copied;
}

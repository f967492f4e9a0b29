#include "community/chat/chat.h"

#include "core/scan.h"

#include <string.h>
#include <utf8proc.h>

/* A line has a `phrase` or a `text`, and a spectator's has no seat. `trusts` says who lets whom
 * type to them. A block keeps the name that was seen, as a guest has no other. */
static const char schema[] =
    "CREATE TABLE chat (id TEXT PRIMARY KEY, table_id TEXT NOT NULL, room INTEGER NOT NULL,"
    " number INTEGER NOT NULL, user_id TEXT NOT NULL, seat INTEGER, place INTEGER, phrase TEXT,"
    " text TEXT, time INTEGER NOT NULL);"
    "CREATE INDEX chat_room ON chat (table_id, room, number);"
    "CREATE INDEX chat_user ON chat (user_id);"
    "CREATE TABLE trusts (truster TEXT NOT NULL, trusted TEXT NOT NULL,"
    " PRIMARY KEY (truster, trusted)) WITHOUT ROWID;"
    "CREATE INDEX trusts_trusted ON trusts (trusted);"
    "CREATE TABLE blocks (blocker TEXT NOT NULL, blocked TEXT NOT NULL, id TEXT NOT NULL,"
    " guest_name TEXT NOT NULL, time INTEGER NOT NULL, PRIMARY KEY (blocker, blocked))"
    " WITHOUT ROWID;"
    "CREATE INDEX blocks_blocked ON blocks (blocked);"
    "CREATE TABLE reports (id TEXT PRIMARY KEY, reporter TEXT NOT NULL, accused TEXT NOT NULL,"
    " table_id TEXT NOT NULL, quote TEXT NOT NULL, reason TEXT NOT NULL, time INTEGER NOT NULL);"
    "CREATE INDEX reports_reporter ON reports (reporter);"
    "CREATE INDEX reports_accused ON reports (accused)";

static const Route routes[] = {
    {REQUEST_CHAT, handle_chat, ACCESS_ANYONE},
    {REQUEST_SAY, handle_say, ACCESS_USER},
    {REQUEST_ALLOW_CHAT, handle_allow_chat, ACCESS_USER},
    {REQUEST_BLOCK, handle_block, ACCESS_USER},
    {REQUEST_BLOCKS, handle_blocks, ACCESS_SELF},
    {REQUEST_UNBLOCK, handle_unblock, ACCESS_SELF},
    {REQUEST_REPORT, handle_report, ACCESS_USER},
    {0},
};

static const Export exports[] = {
    {"chat", "table phrase text time",
     "SELECT table_id, phrase, text, time FROM chat WHERE user_id = $1 ORDER BY time"},
    {"chatAllowed", "name",
     "SELECT name FROM trusts JOIN users ON id = trusted WHERE truster = $1"},
    {"blocks", "name time",
     "SELECT coalesce(name, guest_name), time FROM blocks JOIN users ON users.id = blocked"
     " WHERE blocker = $1 ORDER BY time"},
    {"reports", "name table reason time",
     "SELECT name, table_id, reason, time FROM reports JOIN users ON users.id = accused"
     " WHERE reporter = $1 ORDER BY time"},
    {0},
};

static const char *const erasures[] = {
    "DELETE FROM chat WHERE user_id = $1",
    "DELETE FROM trusts WHERE truster = $1 OR trusted = $1",
    "DELETE FROM blocks WHERE blocker = $1 OR blocked = $1",
    "DELETE FROM reports WHERE reporter = $1 OR accused = $1",
    NULL,
};

/* Signing in sheds no block and no report. Trust is given afresh. */
static const char *const mergers[] = {
    "UPDATE chat SET user_id = $2 WHERE user_id = $1",
    "DELETE FROM trusts WHERE (truster = $1 OR trusted = $1) AND $1 <> $2",
    "UPDATE blocks SET blocker = $2 WHERE blocker = $1 AND blocked <> $2"
    " AND blocked NOT IN (SELECT blocked FROM blocks WHERE blocker = $2)",
    "UPDATE blocks SET blocked = $2 WHERE blocked = $1 AND blocker <> $2"
    " AND blocker NOT IN (SELECT blocker FROM blocks WHERE blocked = $2)",
    "DELETE FROM blocks WHERE (blocker = $1 OR blocked = $1) AND $1 <> $2",
    "UPDATE reports SET reporter = $2 WHERE reporter = $1",
    "UPDATE reports SET accused = $2 WHERE accused = $1",
    NULL,
};

static const char *const table_erasures[] = {"DELETE FROM chat WHERE table_id = $1", NULL};

/* These would turn round whatever is shown after them. */
static bool sets_direction(int32_t code) {
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

static bool breaks_line(int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

bool chat_clean(const char *typed, char text[CHAT_TEXT_SIZE], Error *error) {
    const uint8_t *at = (const uint8_t *)skip_spaces(typed);
    uint8_t *out = (uint8_t *)text;
    for (int characters = 0; *at; characters++) {
        int32_t code;
        utf8proc_ssize_t length = utf8proc_iterate(at, -1, &code);
        if (length <= 0)
            return bad_field("text", error);
        if (characters == CHAT_CHARACTERS)
            return FAIL(error, "text-too-long", "that may have at most %d characters",
                        CHAT_CHARACTERS);
        at += length;
        if (!sets_direction(code))
            out += utf8proc_encode_char(breaks_line(code) ? ' ' : code, out);
    }
    *out = '\0';
    const char *trimmed = trim(text);
    memmove(text, trimmed, strlen(trimmed) + 1);
    return true;
}

static void notified(Service *service, const char *topic, const char *text) {
    if (topic && strcmp(topic, CHAT_TOPIC) == 0)
        lines_announce(service, text);
}

const Feature chat_feature = {.name = "chat",
                              .schema = schema,
                              .routes = routes,
                              .exports = exports,
                              .erasures = erasures,
                              .mergers = mergers,
                              .table_erasures = table_erasures,
                              .notified = notified};

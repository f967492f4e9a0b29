/* The feature: its tables, who may send what, and what becomes of a user's part in it. */
#include "community/accounts/accounts.h"
#include "community/accounts/users.h"
#include "community/tournaments/tournament.h"
#include "service/tables/table.h"

#include <string.h>

enum { POLL_INTERVAL = 2000, POLL_AHEAD = 3 * POLL_INTERVAL };

/* `due_at` is never later than the next thing that a tournament does by itself. An entrant's `name`
 * is the one that was typed, if it was. */
static const char schema[] =
    "ALTER TABLE tables ADD COLUMN tournament TEXT;"
    "CREATE TABLE tournaments (id TEXT PRIMARY KEY, seq INTEGER NOT NULL, due_at INTEGER,"
    " organiser TEXT NOT NULL, created INTEGER NOT NULL, game TEXT NOT NULL, options TEXT NOT NULL,"
    " seats INTEGER NOT NULL, initial INTEGER NOT NULL, increment INTEGER NOT NULL,"
    " format INTEGER NOT NULL, twice INTEGER NOT NULL, league INTEGER NOT NULL, name TEXT,"
    " rounds INTEGER, minutes INTEGER, gap INTEGER, bot INTEGER, starts_at INTEGER, guests INTEGER,"
    " screened INTEGER, listed INTEGER, real_tiles INTEGER, stage INTEGER, round INTEGER,"
    " draft INTEGER, started INTEGER);"
    "CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;"
    "CREATE INDEX tournaments_organiser ON tournaments (organiser, created);"
    "CREATE INDEX tournaments_listed ON tournaments (created) WHERE listed = 1;"
    "CREATE TABLE entrants (tournament TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL,"
    " owner TEXT, user_id TEXT, status INTEGER NOT NULL, rating INTEGER NOT NULL,"
    " has_bye INTEGER NOT NULL, joined INTEGER NOT NULL, link_hash TEXT NOT NULL,"
    " link_expires INTEGER NOT NULL, PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE INDEX entrants_owner ON entrants (owner);"
    "CREATE INDEX entrants_user ON entrants (user_id);"
    "CREATE TABLE tournament_boards (tournament TEXT NOT NULL, number INTEGER NOT NULL,"
    " seq INTEGER NOT NULL, round INTEGER NOT NULL, label INTEGER NOT NULL, seats INTEGER NOT NULL,"
    " player1 INTEGER NOT NULL, player2 INTEGER NOT NULL, player3 INTEGER NOT NULL,"
    " player4 INTEGER NOT NULL, started INTEGER NOT NULL, real_tiles INTEGER NOT NULL,"
    " ruled INTEGER NOT NULL, ended INTEGER NOT NULL, ranks TEXT NOT NULL, absent INTEGER NOT NULL,"
    " table_id TEXT NOT NULL, reported TEXT NOT NULL, confirmed INTEGER NOT NULL,"
    " PRIMARY KEY (tournament, number)) WITHOUT ROWID;"
    "CREATE INDEX tournament_boards_changed ON tournament_boards (tournament, seq);"
    "CREATE TABLE tournament_endings (tournament TEXT NOT NULL, table_id TEXT NOT NULL,"
    " ranks TEXT NOT NULL, absent INTEGER NOT NULL, time INTEGER NOT NULL,"
    " PRIMARY KEY (tournament, table_id)) WITHOUT ROWID;"
    "CREATE TABLE tournament_log (tournament TEXT NOT NULL, act INTEGER NOT NULL,"
    " time INTEGER NOT NULL, author TEXT NOT NULL, code TEXT NOT NULL, players TEXT NOT NULL,"
    " round INTEGER NOT NULL, board INTEGER NOT NULL, label INTEGER NOT NULL,"
    " amount INTEGER NOT NULL, ranks TEXT NOT NULL, earlier TEXT NOT NULL,"
    " PRIMARY KEY (tournament, act)) WITHOUT ROWID";

static Handler *const for_all[REQUEST_TYPES] = {
    [REQUEST_TOURNAMENT] = show_tournament,
    [REQUEST_TOURNAMENT_LOG] = show_log,
    [REQUEST_TOURNAMENT_GAMES] = download_games,
    [REQUEST_TOURNAMENT_STANDINGS] = download_standings,
    [REQUEST_LEAVE_TOURNAMENT] = leave_tournament,
    [REQUEST_REPORT_RESULT] = report_result,
    [REQUEST_USE_SEAT_LINK] = use_seat_link,
};

static Handler *const for_organiser[REQUEST_TYPES] = {
    [REQUEST_CHANGE_TOURNAMENT] = change_tournament,
    [REQUEST_DELETE_TOURNAMENT] = delete_tournament,
    [REQUEST_START_ROUND] = start_round,
    [REQUEST_DISCARD_ROUND] = discard_round,
    [REQUEST_FINISH_TOURNAMENT] = finish_tournament,
    [REQUEST_ADD_PLAYERS] = add_players,
    [REQUEST_MANAGE_PLAYER] = manage_player,
    [REQUEST_MAKE_SEAT_LINK] = make_seat_link,
    [REQUEST_SWAP_PLAYERS] = swap_players,
    [REQUEST_FILL_SEAT] = fill_seat,
    [REQUEST_SET_BOARD] = set_board,
    [REQUEST_FORFEIT_PLAYER] = forfeit_player,
    [REQUEST_ADD_TIME] = add_time,
    [REQUEST_SET_RESULT] = set_result,
};

static bool dispatch(Call *call) {
    RequestType type = call->request.type;
    const Tournament *tournament = tournament_of(call);
    if (for_all[type])
        return for_all[type](call);
    if (!is_organiser(tournament, &call->client->user))
        return FAIL(&call->error, "organiser-only", "only the organiser may do that");
    if (tournament->act_count >= ACTS_MAX && type != REQUEST_FINISH_TOURNAMENT)
        return FAIL_FULL(&call->error);
    return for_organiser[type](call);
}

static bool serve(Call *call) {
    return tournament_serve(call, dispatch);
}

static bool serve_before_play(Call *call) {
    return read_begun_boards(call, serve);
}

static const Route routes[] = {
    {REQUEST_CREATE_TOURNAMENT, handle_create_tournament, ACCESS_USER},
    {REQUEST_TOURNAMENTS, handle_tournaments, ACCESS_ANYONE},
    {REQUEST_UNFOLLOW_TOURNAMENT, handle_unfollow_tournament, ACCESS_ANYONE},
    {REQUEST_TOURNAMENT, serve, ACCESS_ANYONE},
    {REQUEST_TOURNAMENT_LOG, serve, ACCESS_ANYONE},
    {REQUEST_TOURNAMENT_GAMES, serve, ACCESS_ANYONE},
    {REQUEST_TOURNAMENT_STANDINGS, serve, ACCESS_ANYONE},
    {REQUEST_JOIN_TOURNAMENT, handle_join_tournament, ACCESS_USER},
    {REQUEST_LEAVE_TOURNAMENT, serve, ACCESS_SELF},
    {REQUEST_REPORT_RESULT, serve, ACCESS_USER},
    {REQUEST_USE_SEAT_LINK, serve, ACCESS_USER},
    {REQUEST_CHANGE_TOURNAMENT, serve, ACCESS_USER},
    {REQUEST_DELETE_TOURNAMENT, serve, ACCESS_USER},
    {REQUEST_START_ROUND, serve, ACCESS_USER},
    {REQUEST_DISCARD_ROUND, serve, ACCESS_USER},
    {REQUEST_FINISH_TOURNAMENT, serve, ACCESS_USER},
    {REQUEST_ADD_PLAYERS, serve, ACCESS_USER},
    {REQUEST_MANAGE_PLAYER, serve, ACCESS_USER},
    {REQUEST_MAKE_SEAT_LINK, serve, ACCESS_USER},
    {REQUEST_SWAP_PLAYERS, serve_before_play, ACCESS_USER},
    {REQUEST_FILL_SEAT, serve_before_play, ACCESS_USER},
    {REQUEST_SET_BOARD, serve_before_play, ACCESS_USER},
    {REQUEST_FORFEIT_PLAYER, serve, ACCESS_USER},
    {REQUEST_ADD_TIME, serve, ACCESS_USER},
    {REQUEST_SET_RESULT, serve, ACCESS_USER},
    {0},
};

#define HAS_PLAYER "entrants.number IN (player1, player2, player3, player4)"

static const Export exports[] = {
    {"tournamentsOrganised", "tournament name game created",
     "SELECT id, name, game, created FROM tournaments WHERE organiser = $1 ORDER BY created"},
    {"tournamentsJoined", "tournament name player typedName rating joined",
     "SELECT id, tournaments.name, number, entrants.name, rating, joined FROM entrants"
     " JOIN tournaments ON id = tournament WHERE owner = $1 OR user_id = $1 ORDER BY joined"},
    {"tournamentBoards", "tournament round table seat ranks",
     "SELECT entrants.tournament, round, table_id, CASE entrants.number WHEN player1 THEN 0"
     " WHEN player2 THEN 1 WHEN player3 THEN 2 ELSE 3 END, substr(ranks, 1, CAST(seats AS INTEGER))"
     " FROM entrants JOIN tournament_boards AS boards ON boards.tournament = entrants.tournament"
     " AND " HAS_PLAYER " WHERE owner = $1 AND seats > 0 ORDER BY joined, boards.number"},
    {0},
};

#define TOUCH_THEIRS                                                                  \
    "UPDATE tournaments SET seq = seq + 1, due_at = now_ms() WHERE organiser = $1 OR" \
    " id IN (SELECT tournament FROM entrants WHERE owner = $1 OR user_id = $1)"

#define UNLESS_REMOVED "status = CASE status WHEN 4 THEN 4 ELSE 3 END"

/* Results stay, under no name. A place that a link has moved goes back to its owner first, so that
 * its games lose the owner's name and keep nothing of the holder. */
static const char *const erasures[] = {
    TOUCH_THEIRS,
    "UPDATE participants SET user_id = entrants.owner FROM entrants, tournament_boards AS boards"
    " WHERE (entrants.owner = $1 OR entrants.user_id = $1) AND entrants.owner IS NOT NULL"
    " AND boards.tournament = entrants.tournament AND participants.table_id = boards.table_id"
    " AND entrants.number = CASE participants.seat WHEN 0 THEN player1 WHEN 1 THEN player2"
    " WHEN 2 THEN player3 ELSE player4 END",
    "UPDATE entrants SET user_id = owner WHERE user_id = $1",
    "UPDATE entrants SET user_id = $1, name = '', link_hash = '', rating = 1500, " UNLESS_REMOVED
    " WHERE owner = $1",
    "UPDATE tournaments SET stage = 2, listed = 0 WHERE organiser = $1",
    NULL,
};

/* Nobody comes to have two places in one tournament: the guest's is then left as a typed name. */
static const char *const mergers[] = {
    TOUCH_THEIRS,
    "UPDATE tournaments SET organiser = $2 WHERE organiser = $1",
    "UPDATE entrants SET owner = CASE owner WHEN $1 THEN $2 ELSE owner END,"
    " user_id = CASE user_id WHEN $1 THEN $2 ELSE user_id END WHERE (owner = $1 OR user_id = $1)"
    " AND NOT EXISTS (SELECT 1 FROM entrants AS other WHERE other.tournament = entrants.tournament"
    " AND other.number <> entrants.number AND (other.owner = $2 OR other.user_id = $2))",
    "UPDATE entrants SET user_id = owner WHERE user_id = $1",
    "UPDATE entrants SET owner = user_id WHERE owner = $1",
    "UPDATE entrants SET owner = NULL, user_id = NULL, " UNLESS_REMOVED " WHERE owner = $1",
    NULL,
};

static void mark_table(const TableChange *change) {
    const Settings *settings = &change->decision->next.settings;
    if (!change->before && *settings->tournament)
        sql_add(change->query, "UPDATE tables SET tournament = $2 WHERE id = $1", "tt",
                settings->id, settings->tournament);
}

static void reread_people(Service *service, const char *user) {
    Cache *cache = tournament_cache(service);
    for (Entry *entry = cache->entries; entry; entry = entry->hh.next) {
        Tournament *tournament = (Tournament *)entry;
        if (user && entry->loaded && strcmp(tournament->organiser.id, user) != 0 &&
            !find_place(tournament, user, false) && !find_place(tournament, user, true))
            continue;
        tournament->renamed = true;
        cache_notify(cache, entry->id);
    }
}

static void notified(Service *service, const char *topic, const char *text) {
    bool erased = topic && strcmp(topic, TOPIC_ERASED) == 0;
    if (!topic || erased || strcmp(topic, TOPIC_USER) == 0 || strcmp(topic, TOPIC_MERGED) == 0)
        reread_people(service, text);
    else if (strcmp(topic, TOPIC_TOURNAMENT) == 0)
        cache_load(tournament_cache(service), text);
    /* The erased user's name may be at a table where a link had given their seat away. */
    for (Entry *entry = service->tables.entries; entry && erased; entry = entry->hh.next)
        if (entry->loaded && *((LiveTable *)entry)->play.settings.tournament)
            accounts_notified(service, TOPIC_TABLE, entry->id);
}

static void load_due(Query *query) {
    Service *service = query->owner;
    feature_wake(service, &tournaments_feature, service_now(service) + POLL_INTERVAL);
    if (query->result || service->stopping)
        return;
    for (Rows rows = query_rows(query, 0); rows_remain(&rows);)
        cache_load(tournament_cache(service), rows_text(&rows));
}

/* Every node looks, so nothing waits for one that has died. */
static int64_t tick(Service *service, int64_t now) {
    Query *query = query_create(NULL);
    if (!query)
        return now + POLL_INTERVAL;
    sql_add(query,
            "SELECT id FROM tournaments WHERE due_at <= $1"
            " UNION SELECT tournament FROM tournament_endings",
            "l", now + POLL_AHEAD);
    query_submit(service, query, load_due, service);
    return NEVER;
}

const Feature tournaments_feature = {.name = "tournaments",
                                     .schema = schema,
                                     .routes = routes,
                                     .exports = exports,
                                     .erasures = erasures,
                                     .mergers = mergers,
                                     .state_size = sizeof(Watcher *),
                                     .closed = watcher_leave,
                                     .table_changing = mark_table,
                                     .table_ending = queue_game_end,
                                     .notified = notified,
                                     .tick = tick};

/* Brings each rated game into every node's index, exactly once.
 *
 * A game's end stores its positions, with no number. Any node may then number such rows, under a
 * lock, so that numbers are committed in order. A node's index is thus a prefix of the rows, and it
 * only ever reads those after its last. */
#include "community/explorer/explorer.h"
#include "play/outcome.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

enum { BATCH = INDEX_BLOCK_GAMES, PROGRESS_BATCHES = 16, WAITING_MAX = 64 };
enum { UNASKED_DELAY = 5000, RETRY_AFTER = 1000 };

static const char TOPIC[] = "explorer";

void store_rated_game(const TableChange *change) {
    const Play *play = &change->decision->next;
    if (!play->table.game->position_key || !play_counts_for_rating(play))
        return;
    Outcome outcome = play_outcome(play);
    int winners = (outcome.ranks[0] == 1) * FIRST_WINS + (outcome.ranks[1] == 1) * SECOND_WINS;
    Trail trail = {0};
    Text keys = {0};
    keys.failed = !trail_of_table(&trail, &play->table, NULL);
    trail_write(&trail, &keys);
    sql_add(change->query,
            "INSERT INTO explorer_games (table_id, ended, winners, trail) VALUES ($1, $2, $3, $4)",
            "tlit", play->settings.id, play->timed_from, winners, text_string(&keys));
    change->query->parameters.strings.failed |= keys.failed;
    notify(change->service, change->query, TOPIC, "");
    text_destroy(&keys);
    trail_destroy(&trail);
}

static void begin_round(Service *service);

/* `error` is NULL if it has read all that there is. */
static void end_round(Service *service, const Error *error) {
    Explorer *explorer = feature_state(service, &explorer_feature);
    Call *waiting = explorer->waiting;
    explorer->running = false;
    if (!error && explorer->again && !service->stopping && !waiting) {
        begin_round(service);
        return;
    }
    explorer->loaded |= !error && explorer->games;
    explorer->stale = error || explorer->again;
    explorer->waiting = NULL;
    explorer->waiting_count = 0;
    if (explorer->stale)
        feature_wake(service, &explorer_feature, service_now(service) + (error ? RETRY_AFTER : 0));
    for (Call *call = waiting, *next; call; call = next) {
        next = call->next;
        if (error) {
            call->error = *error;
            call_refuse(call);
        } else {
            call_run(call, call->handler);
        }
    }
}

static Query *begin_query(Service *service, const char *key) {
    Error error;
    Query *query = service->stopping ? NULL : query_create(key);
    if (!query) {
        (void)FAIL_BUSY(&error);
        end_round(service, &error);
    }
    return query;
}

/* A row that is damaged is passed over, so that it cannot hold up the rest. */
static bool add_game(Explorer *explorer, Rows *rows, Trail *trail, Error *error) {
    PositionIndex *index = &explorer->index;
    RatedGame game;
    int64_t number = rows_number(rows);
    rows_copy_text(rows, game.table, sizeof game.table);
    int64_t ended = rows_number(rows);
    Set winners = (Set)rows_int(rows);
    const char *keys = rows_text(rows);
    for (int seat = 0; seat < 2; seat++)
        game.players[seat] = player_hash(rows_text(rows));
    if (index->end - index->first >= RATED_GAMES_MAX || index->positions > RATED_POSITIONS_MAX)
        index_drop_oldest(index);
    *rated_game(explorer, index->end) = game;
    if (trail_read(trail, keys, error) && !index_add(index, trail, winners, ended, error))
        return false;
    explorer->read_to = number;
    return true;
}

static void tell_progress(const Explorer *explorer, int64_t last) {
    for (const Call *call = explorer->waiting; call; call = call->next) {
        Text text = {0};
        Json json = progress_begin(call, &text);
        json_put_decimal(&json, "fraction",
                         (double)(explorer->read_to - explorer->read_from) /
                             (double)(last - explorer->read_from));
        progress_send(call, &json);
    }
}

static void read_batch(Service *service);

enum { STEP_LAST, STEP_GAMES };

static void on_read(Query *query) {
    Service *service = query->owner;
    Explorer *explorer = feature_state(service, &explorer_feature);
    Error error;
    if (!query_succeeded(query, &error)) {
        end_round(service, &error);
        return;
    }
    Rows numbers = query_rows(query, STEP_LAST);
    Rows rows = query_rows(query, STEP_GAMES);
    int64_t last = rows_number(&numbers);
    if (!explorer->read_to && last > RATED_GAMES_MAX) {
        explorer->read_from = explorer->read_to = last - RATED_GAMES_MAX;
        read_batch(service);
        return;
    }
    Trail trail = {0};
    bool added = true;
    int count = 0;
    for (; added && rows_remain(&rows); count++)
        added = add_game(explorer, &rows, &trail, &error);
    trail_destroy(&trail);
    if (!added || count < BATCH) {
        end_round(service, added ? NULL : &error);
        return;
    }
    if (explorer->index.block_count % PROGRESS_BATCHES == 1 && last > explorer->read_to)
        tell_progress(explorer, last);
    read_batch(service);
}

#define USER_IN_SEAT(seat)                                                  \
    "(SELECT user_id FROM participants p WHERE p.table_id = g.table_id AND" \
    " seat = " seat " AND place = 0)"

/* One batch is read at a time, so moves are stored between them. */
static void read_batch(Service *service) {
    const Explorer *explorer = feature_state(service, &explorer_feature);
    Query *query = begin_query(service, NULL);
    if (!query)
        return;
    sql_add(query, "SELECT max(number) FROM explorer_games", "");
    sql_add(query,
            "SELECT number, table_id, ended, winners, trail, " USER_IN_SEAT("0") ", " USER_IN_SEAT(
                "1") " FROM explorer_games g WHERE number > $1 ORDER BY number LIMIT $2",
            "li", explorer->read_to, BATCH);
    query_submit(service, query, on_read, service);
}

static void number_batch(Service *service);

static void on_numbered(Query *query) {
    Service *service = query->owner;
    const Explorer *explorer = feature_state(service, &explorer_feature);
    Error error;
    if (!query_succeeded(query, &error))
        end_round(service, &error);
    else if (query->steps[query->step_count - 1].results == BATCH)
        number_batch(service);
    else if (explorer->games)
        read_batch(service);
    else
        end_round(service, NULL);
}

static void number_batch(Service *service) {
    Query *query = begin_query(service, TOPIC);
    if (!query)
        return;
    sql_lock(query);
    sql_add(query,
            "UPDATE explorer_games SET number = given FROM (SELECT table_id AS id, (SELECT"
            " coalesce(max(number), 0) FROM explorer_games) + row_number() OVER (ORDER BY ended,"
            " table_id) AS given FROM (SELECT table_id, ended FROM explorer_games"
            " WHERE number IS NULL LIMIT $1) AS batch) AS numbered WHERE table_id = id"
            " RETURNING number",
            "i", BATCH);
    query_submit(service, query, on_numbered, service);
}

static void begin_round(Service *service) {
    Explorer *explorer = feature_state(service, &explorer_feature);
    explorer->again = explorer->running;
    explorer->stale = false;
    if (explorer->running)
        return;
    explorer->running = true;
    number_batch(service);
}

bool explorer_await(Call *call, Handler *then) {
    Explorer *explorer = feature_state(call->service, &explorer_feature);
    if (explorer->loaded)
        return then(call);
    if (explorer->waiting_count == WAITING_MAX)
        return FAIL_BUSY(&call->error);
    if (!explorer->games)
        explorer->games = calloc(RATED_GAMES_MAX + INDEX_BLOCK_GAMES, sizeof(RatedGame));
    if (!explorer->games)
        return FAIL_NO_MEMORY(&call->error);
    call_step_aside(call);
    call->handler = then;
    LL_PREPEND(explorer->waiting, call);
    explorer->waiting_count++;
    begin_round(call->service);
    return true;
}

/* A node that nobody asks still numbers the games, many at once, so that none pile up. */
void explorer_notified(Service *service, const char *topic, const char *text) {
    (void)text;
    Explorer *explorer = feature_state(service, &explorer_feature);
    if (topic ? strcmp(topic, TOPIC) != 0 : !explorer->games)
        return;
    explorer->stale = true;
    if (explorer->games)
        begin_round(service);
    else
        feature_wake(service, &explorer_feature, service_now(service) + UNASKED_DELAY);
}

int64_t explorer_tick(Service *service, int64_t now) {
    (void)now;
    const Explorer *explorer = feature_state(service, &explorer_feature);
    if (explorer->stale && !service->stopping)
        begin_round(service);
    return NEVER;
}

/* Turns results into ratings, each exactly once.
 *
 * A game's end stores its results as pending. Any node may then read those with their players'
 * ratings, and write what follows. That write is undone if a result is no longer pending, or if a
 * rating has been followed by another game meanwhile; and then the node reads again. */
#include "community/ratings/results.h"
#include "play/outcome.h"

#include <math.h>
#include <string.h>
#include <utlist.h>

enum { BATCH = 200, CONFLICTS_MAX = 8 };
enum { SWEEP_INTERVAL = 60000, TAKE_OVER_AFTER = 2000, RETRY_AFTER = 1000 };

static const char TOPIC[] = "results";

static Result result_of(const Outcome *outcome, int seats, int seat) {
    int firsts = 0;
    for (int each = 0; each < seats; each++)
        firsts += outcome->ranks[each] == 1;
    return outcome->ranks[seat] > 1 ? RESULT_LOSS : firsts > 1 ? RESULT_DRAW : RESULT_WIN;
}

void queue_results(const TableChange *change) {
    const Play *play = &change->decision->next;
    const Table *table = &play->table;
    Outcome outcome = play_outcome(play);
    if (!(play->settings.listed || play->settings.rated) || outcome.ending == ENDING_ABORTED)
        return;
    /* The user is read from the store, as a guest may have registered during the game. */
    for (int seat = 0; seat < table->setup.seats; seat++)
        sql_add(change->query,
                "INSERT INTO results (table_id, seat, user_id, game, ended, rank, result, rated,"
                " pending) SELECT table_id, seat, user_id, $3, $4, $5, $6, $7, 1 FROM participants"
                " WHERE table_id = $1 AND seat = $2 AND place = 0 AND user_id IS NOT NULL",
                "titliii", play->settings.id, seat, table->game->name, play->timed_from,
                outcome.ranks[seat], (int)result_of(&outcome, table->setup.seats, seat),
                play_counts_for_rating(play));
    notify(change->service, change->query, TOPIC, change->service->heartbeat.node);
}

typedef struct {
    const char *table, *user, *game;
    int seat, seats, rank;
    bool rated, has_account;
    int64_t ended;
    UserRating stored;
} Pending;

static Pending read_pending(Rows *rows) {
    Pending row;
    row.table = rows_text(rows);
    row.seat = rows_int(rows);
    row.user = rows_text(rows);
    row.game = rows_text(rows);
    row.ended = rows_number(rows);
    row.rank = rows_int(rows);
    row.rated = rows_int(rows);
    row.seats = rows_int(rows);
    int account = rows_int(rows);
    row.has_account = account == ACCOUNT_MEMBER || account == ACCOUNT_BOT;
    row.stored = rows_read_rating(rows);
    return row;
}

static int64_t in_units(double points) {
    return llround(points * RATING_UNIT);
}

static void store_rating(Query *query, const Pending *row, Rating before) {
    const UserRating *stored = &row->stored;
    Rating after = stored->rating;
    int64_t firm_for = rating_firm_for(after);
    sql_add(query,
            "UPDATE results SET pending = 0, number = $3, old_rating = $4, old_deviation = $5,"
            " new_rating = $6 WHERE table_id = $1 AND seat = $2",
            "tiilll", row->table, row->seat, stored->games, in_units(before.value),
            in_units(before.deviation), in_units(after.value));
    sql_add(
        query,
        "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (user_id, game)"
        " DO UPDATE SET games = $3, played_at = $4, rating = $5, deviation = $6,"
        " volatility = $7, firm_until = $8",
        "ttillllo", row->user, row->game, stored->games, stored->played_at, in_units(after.value),
        in_units(after.deviation), (int64_t)llround(after.volatility * VOLATILITY_UNIT),
        firm_for ? stored->played_at + firm_for : 0);
}

/* Rates the game of the first rows, and hands each new rating on to the rows up to `end`. */
static void rate(Query *query, Pending *rows, int seats, const Pending *end) {
    Rating before[SEATS_MAX] = {0};
    Rating after[SEATS_MAX];
    int ranks[SEATS_MAX] = {0};
    for (int i = 0; i < seats; i++) {
        before[i] = rating_at(&rows[i].stored, rows[i].ended);
        ranks[i] = rows[i].rank;
    }
    rate_game(before, ranks, seats, after);
    for (int i = 0; i < seats; i++) {
        Pending *row = &rows[i];
        row->stored = (UserRating){row->stored.games + 1,
                                   later_of(row->ended, row->stored.played_at), after[i]};
        store_rating(query, row, before[i]);
        for (Pending *later = rows + seats; later < end; later++)
            if (strcmp(later->user, row->user) == 0 && strcmp(later->game, row->game) == 0)
                later->stored = row->stored;
    }
}

static void count_rivalries(Query *query, const Pending *rows, int count) {
    for (const Pending *row = rows; row < rows + count; row++)
        for (const Pending *rival = rows; rival < rows + count; rival++)
            if (row->has_account && rival->has_account && strcmp(row->user, rival->user) != 0)
                sql_add(query,
                        "INSERT INTO rivalries AS known VALUES ($1, $2, $3, $4, $5)"
                        " ON CONFLICT (user_id, rival_id) DO UPDATE SET wins = known.wins + $3,"
                        " draws = known.draws + $4, losses = known.losses + $5",
                        "ttiii", row->user, rival->user,
                        row->rank<rival->rank, row->rank == rival->rank, row->rank> rival->rank);
}

/* A player who has been erased has no rating to be held against. */
static void settle_game(Query *query, Pending *rows, int count, const Pending *end) {
    bool rated = rows->rated && count == rows->seats;
    for (int i = 0; i < count; i++)
        rated &= rows[i].has_account;
    sql_add(query, SQL_REQUIRE("(SELECT sum(pending) FROM results WHERE table_id = $1) = $2"), "ti",
            rows->table, count);
    count_rivalries(query, rows, count);
    if (rated) {
        rate(query, rows, count, end);
        return;
    }
    sql_add(query, "UPDATE results SET pending = 0, rated = 0 WHERE table_id = $1", "t",
            rows->table);
    sql_add(query,
            "DELETE FROM results WHERE table_id = $1"
            " AND (SELECT account FROM users WHERE id = user_id) = $2",
            "ti", rows->table, ACCOUNT_ERASED);
}

static void begin_round(Service *service);

static void end_round(Service *service, bool worked) {
    Rater *rater = feature_state(service, &ratings_feature);
    Call *served = rater->served;
    rater->running = false;
    rater->served = NULL;
    if (!worked)
        feature_wake(service, &ratings_feature, service_now(service) + RETRY_AFTER);
    for (Call *call = served, *next; call; call = next) {
        next = call->next;
        call_run(call, call->handler);
    }
    if (rater->waiting || (rater->again && worked))
        begin_round(service);
}

static void read_batch(Service *service);

static void on_last_written(Query *query) {
    Rater *rater = feature_state(query->owner, &ratings_feature);
    if (query->result == STORE_CONFLICT && ++rater->conflicts < CONFLICTS_MAX)
        read_batch(query->owner);
    else
        end_round(query->owner, !query->result);
}

static void on_written(Query *query) {
    if (query->result)
        on_last_written(query);
    else
        read_batch(query->owner);
}

static void on_read(Query *read) {
    Service *service = read->owner;
    Pending rows[BATCH];
    int count = 0;
    for (Rows found = query_rows(read, 0); !read->result && rows_remain(&found) && count < BATCH;)
        rows[count++] = read_pending(&found);
    Query *query = count ? query_create(TOPIC) : NULL;
    if (!query) {
        end_round(service, !read->result && !count);
        return;
    }
    sql_lock(query);
    /* The last game of a full batch may have been cut short. */
    bool more = count == BATCH;
    for (int first = 0, seats; first < count - more * SEATS_MAX; first += seats) {
        for (seats = 1; first + seats < count && seats < SEATS_MAX; seats++)
            if (strcmp(rows[first + seats].table, rows[first].table) != 0)
                break;
        settle_game(query, rows + first, seats, rows + count);
    }
    query_submit(service, query, more ? on_written : on_last_written, service);
}

static void read_batch(Service *service) {
    Query *query = service->stopping ? NULL : query_create(NULL);
    sql_add(query,
            "SELECT table_id, seat, oldest.user_id, oldest.game, ended, rank, oldest.rated, seats,"
            " account, " RATING_COLUMNS " FROM (SELECT * FROM results WHERE pending = 1"
            " ORDER BY ended, table_id, seat LIMIT $1) AS oldest"
            " LEFT JOIN tables ON tables.id = table_id LEFT JOIN users ON users.id = oldest.user_id"
            " LEFT JOIN ratings ON ratings.user_id = oldest.user_id AND ratings.game = oldest.game"
            " ORDER BY ended, table_id, seat",
            "i", BATCH);
    if (query)
        query_submit(service, query, on_read, service);
    else
        end_round(service, false);
}

static void begin_round(Service *service) {
    Rater *rater = feature_state(service, &ratings_feature);
    rater->again = rater->running;
    if (rater->running)
        return;
    rater->running = true;
    rater->conflicts = 0;
    rater->served = rater->waiting;
    rater->waiting = NULL;
    read_batch(service);
}

bool rater_await(Call *call, Handler *then) {
    Rater *rater = feature_state(call->service, &ratings_feature);
    call->handler = then;
    LL_PREPEND(rater->waiting, call);
    begin_round(call->service);
    return true;
}

/* The node that stored a game's end rates it. The others look soon after, in case it has died. */
void rater_notified(Service *service, const char *topic, const char *text) {
    if (topic && strcmp(topic, TOPIC) != 0)
        return;
    if (topic && strcmp(text, service->heartbeat.node) == 0)
        begin_round(service);
    else
        feature_wake(service, &ratings_feature, service_now(service) + TAKE_OVER_AFTER);
}

/* A leaderboard would otherwise step over everyone who has ever been on it. */
static void drop_lapsed(Service *service, int64_t now) {
    Query *query = query_create(TOPIC);
    sql_lock(query);
    sql_add(query,
            "UPDATE ratings SET firm_until = NULL WHERE (user_id, game) IN (SELECT user_id, game"
            " FROM ratings WHERE firm_until <= $1 ORDER BY firm_until LIMIT 500)",
            "l", now);
    query_send(service, query);
}

int64_t rater_tick(Service *service, int64_t now) {
    Rater *rater = feature_state(service, &ratings_feature);
    if (!rater->lapsed_at)
        rater->lapsed_at = now;
    if (now >= rater->lapsed_at + 10 * SWEEP_INTERVAL) {
        rater->lapsed_at = now;
        drop_lapsed(service, now);
    }
    begin_round(service);
    return now + SWEEP_INTERVAL;
}

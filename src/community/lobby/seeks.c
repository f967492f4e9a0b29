/* Quick pairing. Every node that holds a seek pairs all that it finds, and the store takes each
 * pair from the first. */
#include "community/lobby/lobby.h"
#include "community/lobby/pairing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEEKS_MAX = 2000 };

static void end_seek(const Call *call, Query *query) {
    sql_add(query, "DELETE FROM waiting WHERE user_id = $1 AND kind = 0 AND table_id IS NULL", "t",
            call->client->user.id);
}

static bool refuse_as_busy(Call *call) {
    return FAIL_BUSY(&call->error);
}

bool handle_seek(Call *call) {
    if (call_is_http(call))
        return bad_field("type", &call->error);
    Proposal *proposal = proposal_create(call, &call->request.seek, 2, WAITER_SEEKS);
    if (!proposal)
        return false;
    Query *query = lobby_query(call->service);
    end_seek(call, query);
    sql_add(query,
            SQL_REQUIRE("(SELECT count(*) FROM waiting WHERE kind = 0 AND " STILL_WAITING ") < $1"),
            "i", SEEKS_MAX);
    proposal->waiter.held = true;
    json_put_text(call_json(call), "seek", proposal->id);
    return waiter_store(call, query, &proposal->waiter, refuse_as_busy);
}

bool handle_unseek(Call *call) {
    Query *query = lobby_query(call->service);
    end_seek(call, query);
    return call_query(call, query, NULL);
}

void seeks_read(Query *query) {
    sql_add(query, SELECT_WAITERS " AND kind = 0 ORDER BY since, proposal LIMIT $1", "i",
            SEEKS_MAX);
    sql_add(query,
            "SELECT blocker, blocked FROM blocks WHERE blocker IN (SELECT user_id FROM waiting"
            " WHERE kind = 0) AND blocked IN (SELECT user_id FROM waiting WHERE kind = 0)",
            "");
}

typedef struct {
    const Waiter *waiters;
    Rows blocks;
} Seekers;

static bool is_blocked(int one, int other, const void *context) {
    const Seekers *all = context;
    const char *pair[] = {all->waiters[one].user.id, all->waiters[other].user.id};
    for (Rows rows = all->blocks; rows_remain(&rows);) {
        const char *blocker = rows_text(&rows);
        const char *blocked = rows_text(&rows);
        for (int i = 0; i < 2; i++)
            if (strcmp(blocker, pair[i]) == 0 && strcmp(blocked, pair[1 - i]) == 0)
                return true;
    }
    return false;
}

/* Programs are paired only with each other. */
static uint64_t pool_of(const Waiter *waiter) {
    const Terms *terms = &waiter->terms;
    const int numbers[] = {terms->initial, terms->increment, terms->rated,
                           waiter->user.account == ACCOUNT_BOT};
    uint64_t pool = mix_text(mix64(mix_text(0, terms->game)), terms->options);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        pool = mix64(pool + (uint64_t)numbers[i]);
    return pool;
}

static Seeker seeker_of(const Service *service, const Waiter *waiter) {
    int64_t now = service_now(service);
    Rating rating = rating_at(&waiter->rating, now);
    return (Seeker){.pool = pool_of(waiter),
                    .rating = (int)lround(rating.value),
                    .deviation = (int)lround(rating.deviation),
                    .waited = later_of(now - waiter->since, 0) * service->config.speed};
}

static void begin_game(Service *service, const Waiter *one, const Waiter *other) {
    char table[SECRET_SIZE];
    Error error;
    Query *query = lobby_query(service);
    if (game_add(service, query, (Waiter[]){*one, *other}, table, &error))
        query_send(service, query);
    else
        query_destroy(query);
}

void seeks_pair(Service *service, const Query *query, int step) {
    int count = 0;
    if (step >= query->step_count)
        return;
    for (Rows rows = query_rows(query, step); rows_remain(&rows); count++)
        rows_read_waiter(&rows);
    Waiter *waiters = count > 1 ? malloc((size_t)count * sizeof *waiters) : NULL;
    Seeker *seekers = waiters ? malloc((size_t)count * sizeof *seekers) : NULL;
    Rows rows = query_rows(query, step);
    for (int i = 0; seekers && i < count; i++) {
        waiters[i] = rows_read_waiter(&rows);
        seekers[i] = seeker_of(service, &waiters[i]);
    }
    if (seekers)
        pair_seekers(seekers, count, is_blocked, &(Seekers){waiters, query_rows(query, step + 1)});
    for (int i = 0; seekers && i < count; i++)
        if (seekers[i].partner > i)
            begin_game(service, &waiters[i], &waiters[seekers[i].partner]);
    free(seekers);
    free(waiters);
}

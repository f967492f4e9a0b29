/* The explorer of this server's rated games, which are all public. */
#include "community/explorer/explorer.h"

#include "community/accounts/names.h"
#include "community/limiter.h"
#include "service/explorer/lookup.h"

#include <stdlib.h>
#include <string.h>

/* `trail` has the keys of a game's positions. Its players are in `participants`, and are named only
 * when it is shown, so nothing here is a user's to download or erase. */
static const char schema[] =
    "CREATE TABLE explorer_games (table_id TEXT PRIMARY KEY, number INTEGER UNIQUE,"
    " ended INTEGER NOT NULL, winners INTEGER NOT NULL, trail TEXT NOT NULL)";

typedef struct {
    const Explorer *explorer;
    uint64_t player;
    int seat;
} PlayerFilter;

/* It is the call's `state`. The index may move on while the names are read. */
typedef struct {
    Lookup lookup;
    char tables[EXAMPLES_MAX][SECRET_SIZE];
} Found;

static bool has_player(const void *context, int number) {
    const PlayerFilter *filter = context;
    const uint64_t *players = rated_game(filter->explorer, number)->players;
    return filter->seat == ABSENT ? players[0] == filter->player || players[1] == filter->player
                                  : players[filter->seat] == filter->player;
}

/* `query` has a step for each example, and may be NULL if there are none. */
static bool answer(Call *call, const Query *query) {
    const Found *found = call->state;
    Json *json = call_json(call);
    json_open_list(json, "examples");
    for (int i = 0; i < found->lookup.examples.count; i++) {
        json_open(json, NULL);
        json_put_text(json, "table", found->tables[i]);
        json_open_list(json, "players");
        for (Rows names = query_rows(query, i); rows_remain(&names);)
            json_put_text(json, NULL, rows_text(&names));
        json_close_list(json);
        json_put_int(json, "ended", found->lookup.examples.items[i].date);
        lookup_write_example(&found->lookup, i, json);
        json_close(json);
    }
    json_close_list(json);
    return call_answer(call);
}

static bool look_up(Call *call, GameFilter filter) {
    const Explorer *explorer = feature_state(call->service, &explorer_feature);
    Found *found = call->state = malloc(sizeof *found);
    if (!found)
        return FAIL_NO_MEMORY(&call->error);
    if (!lookup_run(&found->lookup, &call->request.explore, &explorer->index, filter,
                    call_json(call), &call->error))
        return false;
    const Examples *examples = &found->lookup.examples;
    if (!examples->count)
        return answer(call, NULL);
    Query *query = query_create(NULL);
    for (int i = 0; i < examples->count; i++) {
        memcpy(found->tables[i], rated_game(explorer, examples->items[i].game)->table, SECRET_SIZE);
        sql_add(query,
                "SELECT name FROM participants WHERE table_id = $1 AND place = 0 ORDER BY seat",
                "t", found->tables[i]);
    }
    return call_query(call, query, answer);
}

static bool look_up_player(Call *call, const Query *query) {
    Rows user = query_rows(query, 0);
    if (!rows_remain(&user))
        return FAIL(&call->error, "no-such-user", "nobody has that name");
    PlayerFilter filter = {feature_state(call->service, &explorer_feature),
                           player_hash(rows_text(&user)), call->request.explore.seat};
    return look_up(call, (GameFilter){has_player, &filter});
}

static bool explore(Call *call) {
    char key[NAME_KEY_SIZE];
    if (!call->request.explore.player)
        return look_up(call, (GameFilter){0});
    name_key(call->request.explore.player, key);
    Query *query = query_create(NULL);
    sql_add(query, "SELECT id FROM users WHERE name_key = $1", "t", key);
    return call_query(call, query, look_up_player);
}

static bool handle_explore(Call *call) {
    static const Limit lookups = {1000, 30};
    return limit_charge(call, &lookups, call->client->address) && explorer_await(call, explore);
}

static void destroy(Service *service) {
    Explorer *explorer = feature_state(service, &explorer_feature);
    index_destroy(&explorer->index);
    free(explorer->games);
}

static const Route routes[] = {{REQUEST_EXPLORE, handle_explore, ACCESS_ANYONE}, {0}};

const Feature explorer_feature = {.name = "explorer",
                                  .schema = schema,
                                  .routes = routes,
                                  .state_size = sizeof(Explorer),
                                  .destroy = destroy,
                                  .table_ending = store_rated_game,
                                  .notified = explorer_notified,
                                  .tick = explorer_tick};

/* The sockets that follow a tournament. Each is sent the boards that it has not seen, so one that
 * reads slowly can be passed over until it has caught up. */
#include "community/tournaments/tournament.h"

#include <stdlib.h>
#include <utlist.h>

/* A large crowd is told less often. */
enum { PUSH_GAP = 250, BYTES_A_MILLISECOND = 10000 };

struct Watcher {
    Client *client;
    Tournament *tournament;
    int seq, news; /* as it was last told */
    Watcher *prev, *next;
    UT_hash_handle hh;
};

static Watcher **all_watchers(const Service *service) {
    return (Watcher **)feature_state(service, &tournaments_feature);
}

void watcher_leave(Client *client) {
    Watcher **all = all_watchers(client->service);
    Watcher *watcher;
    HASH_FIND_PTR(*all, &client, watcher);
    if (!watcher)
        return;
    HASH_DEL(*all, watcher);
    DL_DELETE(watcher->tournament->watchers, watcher);
    entry_release(&watcher->tournament->entry);
    free(watcher);
}

bool handle_unfollow_tournament(Call *call) {
    watcher_leave(call->client);
    return call_answer(call);
}

static bool watch(Tournament *tournament, Client *client) {
    Watcher **all = all_watchers(client->service);
    Watcher *watcher = malloc(sizeof *watcher);
    if (!watcher)
        return false;
    watcher_leave(client);
    *watcher = (Watcher){.client = client,
                         .tournament = tournament,
                         .seq = tournament->entry.seq,
                         .news = tournament->news};
    HASH_ADD_PTR(*all, client, watcher);
    DL_APPEND(tournament->watchers, watcher);
    entry_hold(&tournament->entry);
    return true;
}

bool show_tournament(Call *call) {
    Tournament *tournament = tournament_of(call);
    if (call->client->link && !call_is_http(call) && !watch(tournament, call->client))
        return FAIL_NO_MEMORY(&call->error);
    Json *json = call_json(call);
    write_tournament(tournament, json);
    write_rounds(tournament, json);
    write_own_part(tournament, &call->client->user, json);
    return call_answer(call);
}

/* Gives how many bytes it sent. `shared` is the message so far, for those who have `shared_seq`. */
static size_t tell(Watcher *watcher, Text *shared, int *shared_seq) {
    const Tournament *tournament = watcher->tournament;
    if (!shared->length || *shared_seq != watcher->seq) {
        text_clear(shared);
        Json json = push_begin(shared, "tournamentChanged");
        write_tournament(tournament, &json);
        write_changed_boards(tournament, watcher->seq, &json);
        *shared_seq = watcher->seq;
    }
    Text text = {.failed = shared->failed};
    Json json = {.text = &text, .needs_comma = true};
    text_add_bytes(&text, text_string(shared), shared->length);
    write_own_part(tournament, &watcher->client->user, &json);
    json_close(&json);
    client_post(watcher->client, &text);
    watcher->seq = tournament->entry.seq;
    watcher->news = tournament->news;
    return shared->length;
}

int64_t watchers_tell(Tournament *tournament, int64_t now) {
    Text shared = {0};
    int shared_seq = 0;
    size_t sent = 0;
    bool owed = false;
    if (tournament->told == tournament->news)
        return NEVER;
    if (now < tournament->push_at)
        return tournament->push_at;
    for (Watcher *watcher = tournament->watchers; watcher; watcher = watcher->next) {
        if (watcher->news == tournament->news)
            continue;
        if (client_is_behind(watcher->client))
            owed = true;
        else
            sent += tell(watcher, &shared, &shared_seq);
    }
    text_destroy(&shared);
    if (sent || owed)
        tournament->push_at = now + later_of(PUSH_GAP, (int64_t)(sent / BYTES_A_MILLISECOND));
    tournament->told = owed ? tournament->told : tournament->news;
    return owed ? tournament->push_at : NEVER;
}

/* Unless it is deleted, they come back and find it read afresh. */
void watchers_dismiss(Tournament *tournament, bool deleted) {
    for (Watcher *watcher = tournament->watchers, *next; watcher; watcher = next) {
        Client *client = watcher->client;
        Text text = {0};
        next = watcher->next;
        watcher_leave(client);
        if (!deleted) {
            client->service->ports.transport.drop(client->link);
            continue;
        }
        Json json = push_begin(&text, "tournamentDeleted");
        json_put_text(&json, "tournament", tournament->entry.id);
        json_close(&json);
        client_post(client, &text);
    }
}

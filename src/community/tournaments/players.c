/* Joining and leaving, and what the organiser does about who plays. */
#include "community/accounts/names.h"
#include "community/limiter.h"
#include "community/ratings/ratings.h"
#include "community/tournaments/name_list.h"
#include "community/tournaments/tournament.h"
#include "service/tables/creating.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool check_room(Call *call, int entrants, int players) {
    const Contest *contest = &tournament_of(call)->contest;
    int most = contest->format == FORMAT_ROUND_ROBIN ? ROUND_ROBIN_PLAYERS_MAX : PLAYERS_MAX;
    int seated = contest_count(contest, ENTRANT_ACTIVE) + contest_count(contest, ENTRANT_PAUSED);
    if (tournament_of(call)->head.stage == STAGE_FINISHED)
        return FAIL_FINISHED(&call->error);
    if (seated + players > most)
        return FAIL(&call->error, "too-many-players", "this tournament takes at most %d players",
                    most);
    return contest->entrant_count + entrants <= ENTRANTS_MAX || FAIL_FULL(&call->error);
}

static uint64_t key_of(const char *name) {
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    return *key ? mix_text(1, key) : 0;
}

/* The names that are taken, by their keys. */
typedef struct {
    uint64_t keys[ENTRANTS_MAX + 1];
    int count;
} Names;

static void gather_names(const Contest *contest, int except, Names *names) {
    names->count = 0;
    for (int player = 1; player <= min_int(contest->entrant_count, ENTRANTS_MAX); player++)
        if (player != except && contest->entrants[player].status != ENTRANT_REMOVED)
            names->keys[names->count++] = key_of(contest->entrants[player].name);
}

/* Gives an entrant a typed name that nobody else has. */
static bool take_name(Call *call, Names *names, const char *typed, Entrant *entrant) {
    copy_typed_name(entrant->name, NAME_SIZE, typed);
    uint64_t key = key_of(entrant->name);
    if (!key)
        return FAIL_NAME_NEEDED(&call->error);
    for (int i = 0; i < names->count; i++)
        if (names->keys[i] == key)
            return FAIL(&call->error, "player-name-taken", "there is a player called %s already",
                        entrant->name);
    names->keys[names->count++] = key;
    return true;
}

static bool name_entrant(Call *call, int player, const char *typed, Entrant *entrant) {
    Names names;
    gather_names(&tournament_of(call)->contest, player, &names);
    return take_name(call, &names, typed, entrant);
}

static bool has_played(const Contest *contest, int player) {
    for (int i = 0; i < contest->boards.count; i++)
        if (board_seat(&contest->boards.items[i], player) != NO_SEAT)
            return true;
    return false;
}

static bool admits_freely(const Tournament *tournament) {
    const Head *head = &tournament->head;
    Format format = tournament->contest.format;
    if (head->stage == STAGE_OPEN)
        return true;
    return !head->screened &&
           (format == FORMAT_ARENA ||
            (format == FORMAT_SWISS && 2 * (head->round - head->draft) <= head->rounds));
}

static bool answer_join(Call *call, int player, EntrantStatus status, Edit *edit) {
    json_put_int(call_json(call), "player", player);
    json_put_text(call_json(call), "status", entrant_status_name(status));
    return edit ? edit_commit(edit, call_answer) : call_answer(call);
}

static bool enter(Call *call, int player, Entrant entrant) {
    Tournament *tournament = tournament_of(call);
    const Contest *contest = &tournament->contest;
    bool is_new = player > contest->entrant_count;
    bool returns = !is_new && (entrant.status == ENTRANT_PAUSED || has_played(contest, player));
    bool admitted =
        returns || admits_freely(tournament) || is_organiser(tournament, &call->client->user);
    if (!check_room(call, is_new, is_new || !is_staying(entrant.status)))
        return false;
    entrant.status = admitted ? ENTRANT_ACTIVE : ENTRANT_ASKING;
    Edit edit = edit_begin(tournament, call);
    edit_entrant(&edit, player, &entrant);
    if (tournament->head.stage != STAGE_OPEN || !is_new)
        edit_log(&edit, (Act){.code = !admitted ? "asked"
                                      : is_new  ? "joined"
                                                : "resumed",
                              .by = BY_PLAYER,
                              .players = {player}});
    return answer_join(call, player, entrant.status, &edit);
}

/* The call's state is the user's rating. */
static bool join_rated(Call *call) {
    const Tournament *tournament = tournament_of(call);
    const User *user = &call->client->user;
    int player = find_place(tournament, user->id, false);
    int owned = find_place(tournament, user->id, true);
    if (player || owned) {
        const Entrant *entrant = &tournament->contest.entrants[player ? player : owned];
        if (entrant->status == ENTRANT_REMOVED)
            return FAIL(&call->error, "player-removed", "the organiser has removed you");
        if (!player)
            return move_place(call, owned);
        return entrant->status == ENTRANT_ACTIVE || entrant->status == ENTRANT_ASKING
                   ? answer_join(call, player, entrant->status, NULL)
                   : enter(call, player, *entrant);
    }
    if (!user->account && !tournament->head.guests && !is_organiser(tournament, user))
        return FAIL(&call->error, "members-only", "that needs an account; register or sign in");
    Entrant entrant = {.rating = *(const int *)call->state,
                       .joined = service_now(call->service),
                       .account = user->account};
    memcpy(entrant.owner, user->id, SECRET_SIZE);
    memcpy(entrant.user, user->id, SECRET_SIZE);
    return (user->account || name_entrant(call, 0, call->request.join_tournament.name, &entrant)) &&
           enter(call, tournament->contest.entrant_count + 1, entrant);
}

static bool take_rating(Call *call, const Query *query) {
    Rows rows = query_rows(query, 0);
    int *rating = call->state = malloc(sizeof *rating);
    if (!rating)
        return FAIL_NO_MEMORY(&call->error);
    *rating = (int)lround(rows_read_rating(&rows).rating.value);
    return tournament_serve(call, join_rated);
}

static bool charge_coming_and_going(Call *call) {
    static const Limit changes = {200, 300};
    return limit_charge(call, &changes, call->client->user.id);
}

bool handle_join_tournament(Call *call) {
    if (!charge_coming_and_going(call))
        return false;
    Query *query = query_create(NULL);
    sql_add(query,
            "SELECT " RATING_COLUMNS " FROM ratings JOIN tournaments"
            " ON tournaments.game = ratings.game WHERE id = $1 AND user_id = $2",
            "tt", call->request.join_tournament.tournament, call->client->user.id);
    return call_query(call, query, take_rating);
}

static bool store_entrant(Call *call, int player, const Entrant *entrant, const char *code,
                          Author by) {
    Edit edit = edit_begin(tournament_of(call), call);
    edit_entrant(&edit, player, entrant);
    edit_log(&edit, (Act){.code = code, .by = by, .players = {player}});
    return edit_commit(&edit, call_answer);
}

static bool set_status(Call *call, int player, EntrantStatus status, Author by) {
    const Tournament *tournament = tournament_of(call);
    Entrant entrant = tournament->contest.entrants[player];
    bool resumes = status == ENTRANT_ACTIVE && entrant.status == ENTRANT_PAUSED;
    if (entrant.status == status)
        return call_answer(call);
    if (status == ENTRANT_PAUSED && entrant.status != ENTRANT_ACTIVE)
        return FAIL_UNAVAILABLE(&call->error);
    /* A cheat can be taken off the podium, and put back. */
    bool mends = status == ENTRANT_REMOVED || entrant.status == ENTRANT_REMOVED;
    if (!(mends && tournament->head.stage == STAGE_FINISHED) &&
        !check_room(call, 0, status == ENTRANT_ACTIVE && !resumes))
        return false;
    entrant.status = status;
    const char *code = status == ENTRANT_ACTIVE ? "admitted" : entrant_status_name(status);
    return store_entrant(call, player, &entrant, resumes ? "resumed" : code, by);
}

bool leave_tournament(Call *call) {
    const Tournament *tournament = tournament_of(call);
    int player = find_place(tournament, call->client->user.id, false);
    if (!player || tournament->contest.entrants[player].status == ENTRANT_REMOVED)
        return FAIL(&call->error, "not-joined", "you have no place in this tournament");
    return set_status(call, player,
                      call->request.leave_tournament.pause ? ENTRANT_PAUSED : ENTRANT_WITHDRAWN,
                      BY_PLAYER);
}

static bool add_names(Call *call, const char *name, int count) {
    Tournament *tournament = tournament_of(call);
    Names names;
    if (!count)
        return FAIL_NAME_NEEDED(&call->error);
    if (!check_room(call, count, count))
        return false;
    gather_names(&tournament->contest, 0, &names);
    Edit edit = edit_begin(tournament, call);
    for (int i = 1; i <= count && !edit.error.code; i++, name += strlen(name) + 1) {
        Entrant entrant = {.rating = (int)FIRST_RATING.value, .joined = service_now(call->service)};
        if (!take_name(call, &names, name, &entrant))
            edit.error = call->error;
        edit_entrant(&edit, tournament->contest.entrant_count + i, &entrant);
    }
    edit_log(&edit, (Act){.code = "added", .amount = count});
    json_put_int(call_json(call), "added", count);
    return edit_commit(&edit, call_answer);
}

bool add_players(Call *call) {
    Text names = {0};
    int count = name_list_split(call->request.add_players.names, &names);
    bool added = names.failed ? FAIL_NO_MEMORY(&call->error) : add_names(call, names.chars, count);
    text_destroy(&names);
    return added;
}

static bool give_bye(Call *call, int player, bool given) {
    const Tournament *tournament = tournament_of(call);
    Entrant entrant = tournament->contest.entrants[player];
    if (tournament->contest.format != FORMAT_SWISS)
        return FAIL_FORMAT(&call->error);
    if (entrant.has_bye == given)
        return call_answer(call);
    if (given && entrant.status != ENTRANT_ACTIVE)
        return FAIL_UNAVAILABLE(&call->error);
    entrant.has_bye = given;
    return check_room(call, 0, 0) &&
           store_entrant(call, player, &entrant, given ? "bye-given" : "bye-cancelled",
                         BY_ORGANISER);
}

bool manage_player(Call *call) {
    static const char *const actions[ENTRANT_STATUSES] = {[ENTRANT_ACTIVE] = "admit",
                                                          [ENTRANT_PAUSED] = "pause",
                                                          [ENTRANT_WITHDRAWN] = "withdraw",
                                                          [ENTRANT_REMOVED] = "remove"};
    const ManagePlayerRequest *request = &call->request.manage_player;
    const Entrant *found = find_entrant(call, request->player);
    if (!found)
        return false;
    for (EntrantStatus status = 0; status < ENTRANT_STATUSES; status++)
        if (actions[status] && strcmp(request->action, actions[status]) == 0)
            return set_status(call, request->player, status, BY_ORGANISER);
    if (strcmp(request->action, "rename") != 0)
        return give_bye(call, request->player, strcmp(request->action, "bye") == 0);
    Entrant entrant = *found;
    if (entrant.account)
        return bad_field("player", &call->error);
    return name_entrant(call, request->player, request->name, &entrant) &&
           store_entrant(call, request->player, &entrant, "renamed", BY_ORGANISER);
}

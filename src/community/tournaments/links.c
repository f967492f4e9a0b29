/* The link back to a seat. It moves a place, and never an account. The device that had the place
 * loses it, and the log says so, so nobody can use a link to look at a hand unnoticed. */
#include "community/accounts/users.h"
#include "community/tournaments/tournament.h"

#include <string.h>

enum { LINK_LIFE = 3600 * 1000 };

bool make_seat_link(Call *call) {
    int player = call->request.make_seat_link.player;
    const Entrant *found = find_entrant(call, player);
    if (!found)
        return false;
    if (tournament_of(call)->head.stage == STAGE_FINISHED && !tournament_of(call)->unfinished)
        return FAIL_FINISHED(&call->error);
    if (found->account == ACCOUNT_ERASED || found->status == ENTRANT_REMOVED)
        return FAIL_UNAVAILABLE(&call->error);
    Entrant entrant = *found;
    char key[SECRET_SIZE];
    call->service->ports.secrets.make(key);
    service_hash(call->service, key, entrant.link_hash);
    entrant.link_expires = service_now(call->service) + LINK_LIFE;
    Edit edit = edit_begin(tournament_of(call), call);
    edit_entrant(&edit, player, &entrant);
    edit_log(&edit, (Act){.code = "link-made", .players = {player}});
    json_put_text(call_json(call), "key", key);
    return edit_commit(&edit, call_answer);
}

/* The seat gets a token that nobody has, so the old device only watches from then on. */
static void move_seat(Edit *edit, const Board *board, int seat) {
    Service *service = edit->call->service;
    Person person = person_of_user(service, &edit->call->client->user, NULL);
    sql_add(edit->query,
            "UPDATE turns SET user_id = $3 WHERE table_id = $1 AND user_id IN"
            " (SELECT user_id FROM participants WHERE table_id = $1 AND seat = $2)",
            "tit", board->table, seat, person.user);
    sql_add(edit->query,
            "UPDATE participants SET user_id = $3, token_hash = $4 WHERE table_id = $1"
            " AND seat = $2",
            "titt", board->table, seat, person.user, person.token_hash);
    if (edit->query)
        notify(service, edit->query, TOPIC_TABLE, board->table);
}

bool move_place(Call *call, int player) {
    Tournament *tournament = tournament_of(call);
    const Boards *boards = &tournament->contest.boards;
    Entrant entrant = tournament->contest.entrants[player];
    memcpy(entrant.user, call->client->user.id, SECRET_SIZE);
    if (!*entrant.owner)
        memcpy(entrant.owner, entrant.user, SECRET_SIZE);
    *entrant.link_hash = '\0';
    Edit edit = edit_begin(tournament, call);
    edit_entrant(&edit, player, &entrant);
    for (int i = tournament->first_unfinished; i < boards->count; i++) {
        const Board *board = &boards->items[i];
        if (*board->table && !board->ended && board_seat(board, player) != NO_SEAT)
            move_seat(&edit, board, board_seat(board, player));
    }
    edit_log(&edit, (Act){.code = "link-used", .by = BY_PLAYER, .players = {player}});
    json_put_int(call_json(call), "player", player);
    if (call->request.type == REQUEST_JOIN_TOURNAMENT)
        json_put_text(call_json(call), "status", entrant_status_name(entrant.status));
    return edit_commit(&edit, call_answer);
}

bool use_seat_link(Call *call) {
    const Tournament *tournament = tournament_of(call);
    const Contest *contest = &tournament->contest;
    const User *user = &call->client->user;
    char hash[HASH_SIZE];
    service_hash(call->service, call->request.use_seat_link.key, hash);
    int player = contest->entrant_count;
    while (player && strcmp(contest->entrants[player].link_hash, hash) != 0)
        player--;
    if (!player || contest->entrants[player].link_expires < service_now(call->service))
        return FAIL(&call->error, "bad-seat-link", "that link is wrong, used or too old");
    int held = find_place(tournament, user->id, false);
    int own = held ? held : find_place(tournament, user->id, true);
    if (own != player && (own || is_organiser(tournament, user)))
        return FAIL(&call->error, "already-joined",
                    "that link is for another player; open it on their device");
    return move_place(call, player);
}

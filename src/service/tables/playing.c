/* The requests that are commands to the client's table. */
#include "play/start.h"
#include "service/handlers.h"
#include "service/tables/creating.h"
#include "service/tables/table.h"

#include <stdio.h>
#include <string.h>

static Change *decide(Call *call, Command command) {
    /* Its sender gave up on this node, and may have played on at another. */
    if (call->belated && !call->client->link) {
        message_set(&call->error, "cancelled", "it was cancelled");
        return NULL;
    }
    command.token_hash = call->client->token_hash;
    return change_decide((LiveTable *)call->entry, &command, &call->error);
}

static bool commit(Call *call, Change *change) {
    return change && change_commit((LiveTable *)call->entry, change, call, call_answer);
}

static bool send(Call *call, CommandKind kind, int seat) {
    return commit(call, decide(call, (Command){kind, .seat = seat}));
}

bool handle_move(Call *call) {
    const MoveRequest *request = &call->request.move;
    int waited = (int)sooner_of(service_now(call->service) - call->received_at, 60000);
    Command command = {COMMAND_MOVE, .seat = request->seat,
                       .move = {{request->move},
                                1 + min_int(request->then.count, MOVES_AT_ONCE - 1),
                                request->key,
                                request->ply,
                                call->client->lag + max_int(waited, 0)}};
    for (int i = 1; i < command.move.count; i++)
        command.move.texts[i] = request->then.items[i - 1];
    Change *change = decide(call, command);
    if (change)
        json_put_int(call_json(call), "ply", change->decision.ply);
    return commit(call, change);
}

bool handle_claim(Call *call) {
    return commit(call, decide(call, (Command){COMMAND_CLAIM, .seat = call->request.claim.seat,
                                               .claim.moves = &call->service->moves}));
}

bool handle_release(Call *call) {
    return send(call, COMMAND_RELEASE, call->request.release.seat);
}

bool handle_ready(Call *call) {
    return send(call, COMMAND_READY, NO_SEAT);
}

bool handle_hint(Call *call) {
    Change *change = decide(call, (Command){COMMAND_HINT, .seat = call->request.hint.seat});
    return change && change_commit((LiveTable *)call->entry, change, call, table_find_hint);
}

bool handle_sit(Call *call) {
    const SitRequest *request = &call->request.sit;
    char made[SECRET_SIZE];
    char invite_hash[HASH_SIZE];
    Command command = {COMMAND_SIT, .seat = request->seat, .sit.invite_hash = invite_hash};
    call->service->ports.secrets.make(made);
    const char *token = request->token ? request->token : made;
    service_hash(call->service, request->invite, invite_hash);
    command.sit.person = make_person(call->service, request->name, token);
    person_set_user(&command.sit.person, &call->client->user, true);
    Change *change = decide(call, command);
    if (change) {
        memcpy(change->token_hash, command.sit.person.token_hash, HASH_SIZE);
        json_put_text(call_json(call), "token", token);
    }
    return commit(call, change);
}

bool handle_close(Call *call) {
    return send(call, COMMAND_CLOSE, call->request.close.seat);
}

bool handle_replace(Call *call) {
    const ReplaceRequest *request = &call->request.replace;
    const Game *game = ((LiveTable *)call->entry)->play.table.game;
    Command command = {COMMAND_REPLACE, .seat = request->seat};
    return read_strength(game, request->level, request->rating, &command.strength, &call->error) &&
           commit(call, decide(call, command));
}

static OfferKind offer_named(const char *name) {
    if (!name)
        return OFFER_KINDS;
    return strcmp(name, offer_name(OFFER_DRAW)) == 0 ? OFFER_DRAW : OFFER_TAKEBACK;
}

/* The new table is stored with the change, so that neither is there without the other. */
static bool commit_with_table(Call *call, Change *change, Plan *plan) {
    if (add_planned_table(call, plan, change->query))
        return commit(call, change);
    change_destroy(change);
    return false;
}

bool handle_offer(Call *call) {
    const OfferRequest *request = &call->request.offer;
    Change *change = decide(call, (Command){COMMAND_OFFER, .seat = request->seat,
                                            .offer.kind = offer_named(request->kind)});
    if (!change || !change->decision.goes_on)
        return commit(call, change);
    Plan plan = plan_undo(&change->decision.next, request->seat, change->decision.kept);
    call->service->ports.secrets.make(plan.settings.id);
    return commit_with_table(call, change, &plan);
}

bool handle_answer(Call *call) {
    const AnswerRequest *request = &call->request.answer;
    return commit(call,
                  decide(call, (Command){COMMAND_ANSWER, .seat = NO_SEAT,
                                         .offer = {offer_named(request->kind), request->accept}}));
}

bool handle_resign(Call *call) {
    return send(call, COMMAND_RESIGN, call->request.resign.seat);
}

bool handle_abort(Call *call) {
    return send(call, COMMAND_ABORT, NO_SEAT);
}

bool handle_claim_win(Call *call) {
    return send(call, COMMAND_CLAIM_WIN, NO_SEAT);
}

bool handle_rematch(Call *call) {
    char id[SECRET_SIZE];
    call->service->ports.secrets.make(id);
    Change *change = decide(call, (Command){COMMAND_REMATCH, .seat = NO_SEAT, .rematch = id});
    if (!change)
        return false;
    const Play *next = &change->decision.next;
    if (strcmp(next->rematch, id) != 0) {
        json_put_text(call_json(call), "table", next->rematch);
        return commit(call, change);
    }
    Plan plan = plan_rematch(next);
    memcpy(plan.settings.id, id, SECRET_SIZE);
    return commit_with_table(call, change, &plan);
}

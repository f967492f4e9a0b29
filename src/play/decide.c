#include "play/decide.h"

#include "play/commands.h"
#include "play/due.h"
#include "play/seats.h"

#include <stdio.h>

typedef enum { ANYONE, A_SEAT, A_SEAT_OR_HOST, A_PLACE_OR_HOST, THAT_SEAT } Needs;

static const struct {
    Decider *decide;
    Needs needs;
} commands[COMMAND_KINDS] = {
    [COMMAND_MOVE] = {decide_move, THAT_SEAT},
    [COMMAND_BOT_MOVE] = {decide_bot_move, ANYONE},
    [COMMAND_CLAIM] = {decide_claim, THAT_SEAT},
    [COMMAND_RELEASE] = {decide_release, THAT_SEAT},
    [COMMAND_READY] = {decide_ready, A_SEAT},
    [COMMAND_HINT] = {decide_hint, THAT_SEAT},
    [COMMAND_SIT] = {decide_sit, ANYONE},
    [COMMAND_CLOSE] = {decide_close, A_SEAT_OR_HOST},
    [COMMAND_REPLACE] = {decide_replace, A_SEAT_OR_HOST},
    [COMMAND_OFFER] = {decide_offer, THAT_SEAT},
    [COMMAND_ANSWER] = {decide_answer, A_SEAT},
    [COMMAND_RESIGN] = {decide_resign, THAT_SEAT},
    [COMMAND_ABORT] = {decide_abort, A_SEAT_OR_HOST},
    [COMMAND_CLAIM_WIN] = {decide_claim_win, A_SEAT},
    [COMMAND_REMATCH] = {decide_rematch, A_PLACE_OR_HOST},
    [COMMAND_RULE] = {decide_rule, ANYONE},
    [COMMAND_FORFEIT] = {decide_forfeit, ANYONE},
    [COMMAND_ADD_TIME] = {decide_add_time, ANYONE},
};

static bool may_send(const Play *play, const Command *command, const char *token_hash) {
    Set seats = token_seats(play, token_hash);
    switch (commands[command->kind].needs) {
    case A_SEAT:
        return seats;
    case A_SEAT_OR_HOST:
        return seats || (is_host(play, token_hash) && !token_places(play, token_hash));
    case A_PLACE_OR_HOST:
        return token_places(play, token_hash) || is_host(play, token_hash);
    case THAT_SEAT:
        return is_seat(command->seat) && set_has(seats, command->seat);
    default:
        return true;
    }
}

/* A key is its sender's own, so one seat cannot use up another's. */
static void own_key(const Command *command, char key[KEY_SIZE]) {
    *key = '\0';
    if (command->move.key && *command->move.key && is_seat(command->seat))
        snprintf(key, KEY_SIZE, "%c:%.*s", '1' + command->seat, KEY_CHARACTERS, command->move.key);
}

static bool decide_command(Decision *decision, const Play *play, const Command *sent) {
    Command command = *sent;
    char key[KEY_SIZE];
    command.token_hash = sent->token_hash ? sent->token_hash : "";
    if (command.kind == COMMAND_MOVE) {
        own_key(sent, key);
        command.move.key = key;
        /* It is acknowledged again even if the seat has been lost since. */
        if (*key && token_places(play, command.token_hash) & places_of(command.seat))
            decision->ply = play_find_key(play, key);
    }
    if (decision->ply || command.kind == COMMAND_WAIT)
        return true;
    if (!may_send(&decision->next, &command, command.token_hash))
        return FAIL(decision->error, "not-your-seat", "that needs a seat of your own");
    return commands[command.kind].decide(decision, &command,
                                         token_seats(&decision->next, command.token_hash));
}

bool play_decide(const Play *play, const Command *command, const Situation *situation,
                 Decision *decision, Error *error) {
    if (!decision_init(decision, play, situation, error))
        return false;
    decision_add_due(decision);
    if (!decision->failed && !decide_command(decision, play, command))
        decision->failed = true;
    decision_add_due(decision);
    if (decision->failed)
        decision_destroy(decision);
    return !decision->failed;
}

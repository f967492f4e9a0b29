/* Turns what someone wants of a table into events, or refuses it. */
#pragma once

#include "play/decision.h"

typedef enum {
    COMMAND_WAIT, /* nothing but what is due */
    COMMAND_MOVE,
    COMMAND_BOT_MOVE,
    COMMAND_CLAIM,
    COMMAND_RELEASE,
    COMMAND_READY,
    COMMAND_HINT,
    COMMAND_SIT,
    COMMAND_CLOSE,
    COMMAND_REPLACE,
    COMMAND_OFFER,
    COMMAND_ANSWER,
    COMMAND_RESIGN,
    COMMAND_ABORT,
    COMMAND_CLAIM_WIN,
    COMMAND_REMATCH,

    /* A tournament's organiser has these. Whoever sends one has checked that. */
    COMMAND_RULE,
    COMMAND_FORFEIT,
    COMMAND_ADD_TIME,
    COMMAND_KINDS
} CommandKind;

enum { MOVES_AT_ONCE = 4, KEY_CHARACTERS = 40 };

typedef struct {
    CommandKind kind;
    const char *token_hash; /* the sender's: empty for a spectator, and NULL for the table's own */
    int seat;               /* that it acts for, or on; NO_SEAT where it takes none */
    union {
        struct {
            const char *texts[MOVES_AT_ONCE]; /* played together, or not at all */
            int count;
            const char *key; /* or NULL */
            int plies;       /* that the sender saw, or -1 */
            int lag;
        } move;
        struct {
            Move move;
            bool hurried;
            int searched; /* milliseconds, without any wait for a worker */
        } bot_move;
        struct {
            MoveList *moves; /* scratch */
        } claim;
        struct {
            const char *invite_hash;
            Person person;
        } sit;
        int strength; /* REPLACE */
        struct {
            OfferKind kind; /* in an answer, OFFER_KINDS means the foremost */
            bool accept;
        } offer;
        const char *rematch;
        int ranks[SEATS_MAX]; /* RULE: a seat with 0 comes last, and all with 0 call it off */
        int milliseconds;     /* ADD_TIME, which with NO_SEAT is for all */
    };
} Command;

/* Decides what was due before the command, the command, and what it makes due. There may be no
 * events, as for a move that was sent twice. After a refusal there is nothing to destroy. */
bool play_decide(const Play *play, const Command *command, const Situation *situation,
                 Decision *decision, Error *error);

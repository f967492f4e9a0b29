/* What a table does by itself. */
#pragma once

#include "play/decision.h"

typedef enum {
    DUE_NOTHING,
    DUE_EXCUSE, /* an outage stops clocks */
    DUE_RESUME, /* for those who are back */
    DUE_HOLD,   /* a race waits while nobody is there */
    DUE_RETURN, /* a stand-in gives a seat back */
    DUE_LEAVE,  /* a seat's people have erased their accounts */
    DUE_NEXT_ROUND,
    DUE_DEAL,
    DUE_ROUND_END,
    DUE_FLAG,
    DUE_CALL_OFF, /* a first move is missed, which loses in a tournament */
    DUE_ABSENT_MOVE
} DueKind;

typedef struct {
    DueKind kind;
    int64_t at; /* NEVER with DUE_NOTHING */
    Set actors;
    const Excuse *excuse;
} Due;

/* The next thing that must happen, and when, if the situation stays as it is. */
Due play_due(const Play *play, const Situation *situation);

/* When something falls due even with nobody there, or NEVER. */
int64_t play_deadline(const Play *play, int speed);

/* The bots that may move now. They wait while nobody is there, unless the game is awaited. */
Set play_bots_due(const Play *play, const Situation *situation);

/* Adds all that is due by now. */
void decision_add_due(Decision *decision);

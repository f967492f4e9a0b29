/* One function a command. Each adds its events to the decision, or fails with its `error` set. */
#pragma once

#include "play/decide.h"

/* `seats` are the sender's, and the command's own `seat` is known to be fitting. */
typedef bool Decider(Decision *decision, const Command *command, Set seats);

/* moves.c */
Decider decide_move, decide_bot_move, decide_claim, decide_release, decide_ready, decide_hint;

/* seating.c */
Decider decide_sit, decide_close, decide_replace;

/* rulings.c */
Decider decide_rule, decide_forfeit, decide_add_time;

/* endings.c */
Decider decide_offer, decide_answer, decide_resign, decide_abort, decide_claim_win, decide_rematch;

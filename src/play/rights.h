/* What a seat may do at a table just now, beyond what the rules say; and if not, why. `error` may
 * be NULL. */
#pragma once

#include "play/situation.h"

/* Neither waiting nor over. */
bool check_under_way(const Play *play, Error *error);

/* Nor in a tournament. */
bool check_unrated(const Play *play, Error *error);
bool check_act(const Play *play, int seat, int64_t now, Error *error);

/* `moves` is scratch. */
bool check_claim(const Play *play, int seat, int64_t now, MoveList *moves, Error *error);

/* These take all the seats of the device that asks. */
bool check_hint(const Play *play, Set seats, Error *error);
bool check_abort(const Play *play, const Situation *situation, Set seats, bool host, Error *error);
bool check_claim_win(const Play *play, const Situation *situation, Set seats, Error *error);

/* `kept` is how many plies would be left by taking back the seat's last move. */
bool check_takeback(const Play *play, int seat, Set seats, int *kept, Error *error);
bool check_draw(const Play *play, Error *error);

/* The people who have been away long enough to count as gone. */
Set absent_seats(const Play *play, const Situation *situation);

/* The seats that may be given to a bot. */
Set replaceable_seats(const Play *play, const Situation *situation);

/* The offer that most concerns these seats, or OFFER_KINDS: the oldest that waits for them. */
OfferKind foremost_offer(const Play *play, Set seats);

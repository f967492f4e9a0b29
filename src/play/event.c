#include "play/event.h"

const char *ending_name(Ending ending) {
    static const char *const names[ENDINGS] = {NULL,        "resignation", "time",  "abandonment",
                                               "agreement", "aborted",     "ruling"};
    return names[ending];
}

const char *offer_name(OfferKind kind) {
    return kind == OFFER_DRAW ? "draw" : "takeback";
}

const char *account_name(Account account) {
    static const char *const names[ACCOUNTS] = {"guest", "member", "bot", "erased"};
    return names[account];
}

#include "community/accounts/tickets.h"

#include "community/accounts/sessions.h"

enum { DEVICES_KEPT = 20 };

static const int64_t minutes[] = {[TICKET_LINK] = LINK_MINUTES,
                                  [TICKET_INVITATION] = INVITATION_DAYS * 24 * 60,
                                  [TICKET_DEVICE] = DEVICE_DAYS * 24 * 60};

#define GOOD "hash = $1 AND kind = $2 AND expires > now_ms()"

void ticket_add(Query *query, TicketKind kind, const char *hash, const char *user) {
    if (user)
        sql_add(query,
                "DELETE FROM tickets WHERE user_id = $1 AND kind = $2 AND hash NOT IN (SELECT hash"
                " FROM tickets WHERE user_id = $1 AND kind = $2 ORDER BY expires DESC LIMIT $3)",
                "tii", user, (int)kind, kind == TICKET_DEVICE ? DEVICES_KEPT - 1 : 0);
    sql_add(query,
            "INSERT INTO tickets (hash, spent, kind, user_id, expires)"
            " VALUES ($1, 0, $2, $3, now_ms() + $4)",
            "titl", hash, (int)kind, user, minutes[kind] * 60000);
}

void ticket_find(Query *query, TicketKind kind, const char *hash) {
    sql_add(query,
            "SELECT " USER_COLUMNS " FROM tickets LEFT JOIN users ON users.id = user_id WHERE " GOOD
            " AND NOT EXISTS (SELECT 1 FROM tickets WHERE hash = $1 AND spent = 1)",
            "ti", hash, (int)kind);
}

/* Spending adds a second row, so that of two who try at once, the key lets only one. */
void ticket_spend(Query *query, TicketKind kind, const char *hash) {
    sql_add(query,
            "INSERT INTO tickets (hash, spent, kind, expires) SELECT hash, 1, kind, expires"
            " FROM tickets WHERE " GOOD " AND spent = 0",
            "ti", hash, (int)kind);
    sql_add(query, SQL_REQUIRE("EXISTS (SELECT 1 FROM tickets WHERE " GOOD " AND spent = 0)"), "ti",
            hash, (int)kind);
}

/* Secrets that stand for something until they expire. Only their hashes are stored. */
#pragma once

#include "community/sql.h"

typedef enum {
    TICKET_LINK,       /* signs another device in as its user, once */
    TICKET_INVITATION, /* lets somebody register, once */
    TICKET_DEVICE      /* the cookie of a browser from which its user has signed out */
} TicketKind;

enum { LINK_MINUTES = 10, INVITATION_DAYS = 30, DEVICE_DAYS = 400 };

/* `user` may be NULL. A user has one link, and a few devices. */
void ticket_add(Query *query, TicketKind kind, const char *hash, const char *user);

/* Reads a row if the ticket is good, with any user as `rows_read_user` takes it. */
void ticket_find(Query *query, TicketKind kind, const char *hash);

/* The query conflicts unless the ticket is good, and it is then no longer. */
void ticket_spend(Query *query, TicketKind kind, const char *hash);

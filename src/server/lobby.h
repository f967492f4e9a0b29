/* The rooms that are in memory, and their coming and going. */
#pragma once

#include "server/room.h"

/* Milliseconds since 1970. */
int64_t wall_time(void);

Room *lobby_find(Server *server, const char *id);

/* A room for a new table, which the caller then commits as a change that `creates` it. */
Room *lobby_create(Server *server, const TableRow *row, Error *error);

/* Calls back once with the room, from memory or from the disk; or with why not. */
typedef void RoomCallback(Room *room, const Error *error, Reply reply,
                          const char token_hash[HASH_SIZE]);
void lobby_fetch(const char *id, RoomCallback *callback, Reply reply,
                 const char token_hash[HASH_SIZE]);

/* The summaries that `list` gives are stored when a table's status changes, and when it leaves
 * memory. After a crash, one may be a few plies old until its table is next opened. */
void lobby_store_summary(Room *room);
void lobby_store_summaries(Server *server);

/* Takes an idle room out of memory. */
void lobby_evict(Room *room);

/* Takes a room out that no longer matches the disk, and hangs up on its clients. */
void lobby_abandon(Room *room);

void lobby_close(Server *server);

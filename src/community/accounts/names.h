/* Users' names. */
#pragma once

#include "core/message.h"
#include "play/event.h"

/* The name at an erased user's places, which the pages translate. */
#define FORMER_PLAYER "a former player"

enum { NAME_KEY_SIZE = 400 };

/* What `users.name_key` holds, by which a name is found: the same whatever its case or Unicode
 * form. It is empty, which no user has, for text that can be no name. */
void name_key(const char *name, char key[NAME_KEY_SIZE]);

/* Gives the form that is stored, or says why nobody may have that name. */
bool name_check(const char *typed, bool bot, char name[NAME_SIZE], Error *error);

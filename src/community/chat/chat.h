/* What the files of this feature share. */
#pragma once

#include "community/feature.h"

enum { CHAT_CHARACTERS = 300, CHAT_TEXT_SIZE = 4 * CHAT_CHARACTERS + 1 };

#define CHAT_TOPIC "chat"

extern const Feature chat_feature;

/* chat.c: makes what was typed one line that is safe to show, which may be empty. */
bool chat_clean(const char *typed, char text[CHAT_TEXT_SIZE], Error *error);

/* lines.c */
Handler handle_chat, handle_say, handle_allow_chat;

/* Tells those at a table on this node who may read a room, given as `lines_changed` notified. */
void lines_announce(Service *service, const char *notice);

/* moderation.c */
Handler handle_block, handle_blocks, handle_unblock, handle_report;

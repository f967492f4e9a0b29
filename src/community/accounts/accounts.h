/* What the files of this feature share. Other features need only names.h, sessions.h and users.h.
 */
#pragma once

#include "community/accounts/sessions.h"

extern const Feature accounts_feature;

Handler handle_register;

/* entering.c */
Handler handle_login, handle_change_password, handle_recover, handle_make_link, handle_use_link;

/* leaving.c */
Handler handle_sessions, handle_end_session, handle_logout, handle_erase, handle_make_token;

/* Adds a bot's token in place of any other, and puts it in the call's answer. */
void bot_token_add(Call *call, Query *query, const char *user);

/* belongings.c */
Handler handle_my_tables, handle_hide_table, handle_my_analyses, handle_adopt, handle_progress,
    handle_keep_progress;

Handler handle_download;

/* refresh.c and expiry.c: the feature's `notified` and `tick`. */
void accounts_notified(Service *service, const char *topic, const char *id);
int64_t accounts_sweep(Service *service, int64_t now);

/* What the files of this feature share. Other features need only names.h and sessions.h. */
#pragma once

#include "community/accounts/sessions.h"

extern const Feature accounts_feature;

/* signing_in.c */
Handler handle_register, handle_login;

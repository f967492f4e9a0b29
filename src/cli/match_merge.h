/* `waggle match --merge`: adds up the saved games of one match. */
#pragma once

#include "arena/results.h"
#include "cli/match_request.h"

/* Prints the results. False, with a complaint, if a file is bad or any game is missing. */
bool merge_match(const MatchRequest *request, Results *results);

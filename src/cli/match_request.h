/* Reads the command line of `waggle match`. */
#pragma once

#include "arena/match.h"
#include "arena/statistics.h"

enum { GO_ON = -1, GAME_SETTINGS_MAX = 32 };

typedef struct {
    Match match;
    int jobs;
    bool json;
    bool tests; /* whether `sprt` was asked for */
    Sprt sprt;

    /* These are settled into the match once its game and players are known. */
    SearchLimits limits;
    const char *settings[GAME_SETTINGS_MAX];
    int setting_count;
    const char *tiles_path, *openings_path;
} MatchRequest;

void print_match_help(void);

/* Gives GO_ON, or complains and gives an exit status. The match is the caller's to destroy. */
int read_match_request(MatchRequest *request, int count, char **arguments);

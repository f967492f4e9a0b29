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
    const char *save_path;

    /* With --merge there is no match to play, and these are the files. */
    bool merges;
    char **paths;
    int path_count;

    /* These are settled into the match once its game and players are known. */
    SearchLimits limits;
    const char *settings[GAME_SETTINGS_MAX];
    int setting_count;
    const char *tiles_path, *encoding, *openings_path;
    int opening_plies;
    const char *playing_flag; /* one that was given, and that a merge has no use for */
} MatchRequest;

/* Gives GO_ON, or complains and gives an exit status. The match is the caller's to destroy. */
int read_match_request(MatchRequest *request, int count, char **arguments);

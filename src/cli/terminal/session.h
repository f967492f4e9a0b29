/* One game in the terminal, from its plan to its end or until someone leaves. */
#pragma once

#include "cli/terminal/plan.h"
#include "cli/terminal/prompt.h"
#include "table/host.h"

/* False after a failure, which it has reported. The game is saved either way. */
bool session_play(Plan *plan, Prompt *prompt);

/* The rest is shared by the files of this folder. */
typedef struct {
    Plan *plan;
    Prompt *prompt;
    Table table;
    Host host;
    Clocks clocks;
    Timekeeper timekeeper;
    Timer bot_timer;
    double charged_until; /* of the seat that is thinking */
    Engine engines[SEATS_MAX];
    Error engine_error; /* has a code once an engine has failed */
    Bot *adviser;       /* made for the first hint */
    Set people;
    int seat;   /* the person at the keyboard, or NO_SEAT while hands are hidden */
    bool shown; /* the board on the screen is the present one */
    bool leaving, failed;
    Text news; /* what has been announced since a person last moved */
    MoveList moves;

    char save_path[PATH_MAX]; /* empty until a place is needed */
    bool saved_there;
    bool unsaved;
} Session;

/* session.c: plays and announces a ply. */
bool session_apply(Session *session, Ply ply, Error *error);

/* Whether people at this keyboard have hands to hide from each other. */
bool shares_keyboard(const Session *session);

/* timing.c: a hint's time, and a bot's where no clock limits it. */
Timer session_timer(const Session *session);

/* Starts the clocks, and has the host time its bots by them. */
void session_start_clocks(Session *session);

/* The seconds that a bot or an engine may think, which are `most` unless its clock allows fewer. */
double session_allowance(const Session *session, int seat, double most);

/* Charges a seat for the time since `charged_until`, if its clock runs. False if it has lost on
 * time. */
bool session_charge(Session *session, int seat);

/* autosave.c */
bool session_save(Session *session, const char *path, Error *error);

/* Brings the game's own file up to date. If it cannot, complains and tries the folder of saved
 * games. */
void session_autosave(Session *session);

/* Saves on the way out, and says where. */
void session_keep(Session *session);

/* turns.c: asks the people, until one does something that changes what comes next. */
void take_turn(Session *session, Set seats);
void take_offer(Session *session, Set seats);

/* commands.c: carries out a line for `session->seat`. True if the game has changed or is left. */
bool run_line(Session *session, const char *line);
void offer_completions(Session *session);

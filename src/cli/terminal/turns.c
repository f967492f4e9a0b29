/* Asking the people at the keyboard, without showing one person's hand to another. */
#include "cli/terminal/screen.h"
#include "cli/terminal/session.h"
#include "core/scan.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

/* In a race, a person's move takes at least this long, so that the bots keep pace with a script. */
enum { LEAST_MOVE_SECONDS = 5, LABEL_MAX = 80 };

static const char *seat_name(const Session *session, int seat) {
    return game_seat_name(session->table.game, seat);
}

static const char *ask(Session *session, const char *label) {
    session_autosave(session);
    const char *line = prompt_read(session->prompt, label);
    session->leaving |= !line;
    return line;
}

static void hide_hands(Session *session) {
    if (session->seat != NO_SEAT && wipe_screen())
        fputs(text_string(&session->news), stdout);
    prompt_forget(session->prompt);
    session->seat = NO_SEAT;
    session->shown = false;
}

static void show_position(Session *session) {
    if (!session->shown)
        show_board(&session->host, session->seat);
    session->shown = true;
    offer_completions(session);
}

/* In a terminal only Enter shows the next hand, as anything else may be the last person's slip. A
 * script has nobody to hide from, and goes straight on. */
static bool takes_keyboard(int seat, const char *line) {
    return !*line || is_word(line, actor_name(seat)) || !isatty(STDIN_FILENO);
}

/* True if the game has changed or is left before the new person has looked. */
static bool hand_over(Session *session, int seat) {
    char label[LABEL_MAX];
    hide_hands(session);
    snprintf(label, sizeof label, "Pass the keyboard to %s, and press Enter. ",
             seat_name(session, seat));
    while (session->seat == NO_SEAT) {
        const char *line = ask(session, label);
        if (line && takes_keyboard(seat, line))
            session->seat = seat;
        if (!line || run_line(session, line))
            return true;
    }
    return false;
}

static void spend_time(Session *session, double since, bool moved) {
    if (session->table.game->simultaneous)
        host_pass_time(&session->host,
                       fmax(clock_seconds() - since, moved ? LEAST_MOVE_SECONDS : 0));
}

static bool time_is_up(const Session *session, double since) {
    return set_has(table_turn(&session->table).may, ACTOR_CLOCK) &&
           clock_seconds() - since >= host_time_left(&session->host);
}

void take_turn(Session *session, Set seats) {
    bool stays = session->seat != NO_SEAT && set_has(seats, session->seat);
    if (!stays && shares_keyboard(session) && hand_over(session, set_first(seats)))
        return;
    session->seat = stays ? session->seat : set_first(seats);
    double start = clock_seconds();
    int plies = session->table.plies;
    session->charged_until = start;
    for (bool done = false; !done;) {
        char label[LABEL_MAX];
        show_position(session);
        show_clocks(&session->clocks, &session->table);
        snprintf(label, sizeof label, "%s> ", seat_name(session, session->seat));
        const char *line = ask(session, label);
        if (line && !is_word(line, "quit") &&
            (time_is_up(session, start) || !session_charge(session, session->seat))) {
            puts("Time ran out before that.");
            break;
        }
        done = !line || run_line(session, line);
    }
    spend_time(session, start, session->table.plies > plies);
}

/* Lets the person at the keyboard move out of turn. False if they let it go. */
static bool ask_out_of_turn(Session *session) {
    char label[LABEL_MAX];
    show_position(session);
    game_list_moves(session->table.game, session->table.state, session->seat, &session->moves);
    puts(session->moves.count ? "You may lay a tile out of turn: type it, or moves for a list. "
                                "Enter declines."
                              : "You have nothing to lay out of turn. Press Enter.");
    snprintf(label, sizeof label, "%s, out of turn> ", seat_name(session, session->seat));
    for (;;) {
        const char *line = ask(session, label);
        if (line && (!*line || is_word(line, "pass") || is_word(line, "wait")))
            return false;
        if (!line || run_line(session, line))
            return true;
    }
}

/* Everyone gets the same question after every tile, so that it tells nothing of anyone's hand. */
static void offer_to_all(Session *session, Set seats) {
    int on_turn = set_first(table_turn(&session->table).must);
    bool person_next = set_has(session->people, on_turn);
    hide_hands(session);
    printf("To lay a tile out of turn, type your seat first, as in %s.\n",
           actor_name(set_first(seats)));
    char label[LABEL_MAX];
    snprintf(label, sizeof label,
             person_next ? "Or pass the keyboard to %s, and press Enter. "
                         : "Or press Enter for %s to move. ",
             seat_name(session, on_turn));
    const char *line = ask(session, label);
    const char *rest = line;
    int claimant;
    if (!line)
        return;
    if (scan_actor(&rest, &claimant) && set_has(seats, claimant)) {
        session->seat = claimant;
        if (is_blank(rest) || !run_line(session, line))
            ask_out_of_turn(session);
        return;
    }
    session->seat = person_next && takes_keyboard(on_turn, line) ? on_turn : NO_SEAT;
    if (!run_line(session, line) && (!*line || session->seat != NO_SEAT))
        host_stand_by(&session->host);
}

void take_offer(Session *session, Set seats) {
    if (shares_keyboard(session)) {
        offer_to_all(session, seats);
        return;
    }
    game_list_moves(session->table.game, session->table.state, session->seat, &session->moves);
    if (!session->moves.count || !ask_out_of_turn(session))
        host_stand_by(&session->host);
}

#include "cli/terminal/menu.h"

#include "bots/strength.h"
#include "cli/terminal/saving.h"
#include "core/scan.h"
#include "games/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYER_TEXT_MAX = STRENGTH_NAME_SIZE, DEFAULT_SHOWN_MAX = 16 };

void print_options(const Game *game) {
    for (const OptionSpec *option = game->options; option < game->options + game->option_count;
         option++) {
        printf("      %s=%s: %s\n", option->key,
               strlen(option->fallback) < DEFAULT_SHOWN_MAX ? option->fallback : "...",
               option->help);
        printf("          takes %s\n", option->values);
    }
}

void print_ratings(const Game *game, const char *label) {
    const Ladder *ladder = ladder_of(game);
    if (!ladder)
        return;
    printf("%s%d to %d, with the levels at", label, LOWEST_RATING, ladder_top(ladder));
    for (int level = 1; level <= BOT_LEVELS; level++)
        printf("%s %d", level > 1 ? "," : "", ladder_rating(ladder, level * LEVEL_SKILL));
    puts(ladder->luck ? "; luck keeps it short." : ".");
}

static const char *ask(Prompt *prompt, const char *label) {
    const char *answer = prompt_read(prompt, label);
    return answer && !is_word(answer, "quit") && !is_word(answer, "q") ? answer : NULL;
}

static int list_games(Prompt *prompt) {
    int count = 0;
    puts("Welcome to Waggle. What would you like to play?\n");
    for (const Game *game; (game = game_at(count)); count++) {
        printf(" %d  %-18s %s\n", count + 1, game->title, game->summary);
        text_printf(&prompt->completions, "%s\n", game->name);
    }
    return count;
}

static bool load_unfinished(Plan *saved) {
    char path[PATH_MAX];
    if (!latest_save_path(path) || !plan_load(saved, path, NULL) ||
        saved->record.standings.ranks[0])
        return false;
    printf(" r  Go on with your last game of %s\n", saved->record.setup.game->title);
    return true;
}

/* Leaves the plan with a game to set up, or with the last one loaded. */
static bool ask_game(Prompt *prompt, Plan *plan) {
    int count = list_games(prompt);
    bool may_resume = !plan->save_path && load_unfinished(plan);
    putchar('\n');
    const Game *game = NULL;
    while (!game) {
        const char *answer = ask(prompt, "Game [1]: ");
        int number = 1;
        if (!answer || (may_resume && is_word(answer, "r")))
            return answer != NULL;
        game = !*answer || is_int(answer, 1, count, &number) ? game_at(number - 1)
                                                             : game_named(answer, NULL);
        if (!game)
            printf("Type a number from 1 to %d, or quit.\n", count);
    }
    plan_destroy(plan);
    *plan = (Plan){.record.setup.game = game,
                   .seed = plan->seed,
                   .move_time = plan->move_time,
                   .save_path = plan->saves_in_place ? NULL : plan->save_path};
    return true;
}

static bool ask_options(Prompt *prompt, Setup *setup) {
    const Game *game = setup->game;
    puts("\nOptions, with their defaults:");
    print_options(game);
    for (const char *answer; (answer = ask(prompt, "Changes, as key=value [none]: "));) {
        Error error;
        *setup = (Setup){.game = game, .seats = game->min_seats};
        State *state = setup_parse(setup, answer, &error) ? game_start(setup, &error) : NULL;
        bool started = state != NULL;
        free(state);
        if (started)
            return true;
        printf("No: %s.\n", error.text);
    }
    return false;
}

static bool seat_players(Plan *plan, const char *answer, Error *error) {
    char names[SEATS_MAX + 1][PLAYER_TEXT_MAX] = {"human"};
    const char *players[SEATS_MAX + 1] = {names[0]};
    int count = 1;
    for (int strength; count <= SEATS_MAX && scan_token(&answer, names[count], PLAYER_TEXT_MAX);
         count++) {
        if (is_int(names[count], 1, STRENGTH_MAX, &strength))
            strength_name(strength, names[count]);
        if (engine_named(names[count]).command)
            return FAIL(error, "bad-player", "an engine is named on the command line");
        players[count] = names[count];
    }
    return plan_new(plan, count > 1 ? count : 0, players, error);
}

static bool ask_players(Prompt *prompt, Plan *plan) {
    const Game *game = plan->record.setup.game;
    printf("\nWho else plays? Give a bot's level from 1 (gentle) to %d, or human for a friend.\n",
           BOT_LEVELS);
    print_ratings(game, "Or give its rating: ");
    if (game->max_seats > 2)
        printf("Name up to %d, with spaces between.\n", game->max_seats - 1);
    for (const char *answer;
         (answer = ask(prompt, game->min_seats > 1 ? "Others [3]: " : "Others [none]: "));) {
        Error error;
        if (seat_players(plan, answer, &error))
            return true;
        printf("No: %s.\n", error.text);
    }
    return false;
}

bool menu_plan(Prompt *prompt, Plan *plan) {
    if (!ask_game(prompt, plan))
        return false;
    text_clear(&prompt->completions);
    return plan->record.setup.seats ||
           (ask_options(prompt, &plan->record.setup) && ask_players(prompt, plan));
}

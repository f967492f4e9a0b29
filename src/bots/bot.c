#include "bots/bot.h"

#include "bots/strategy.h"
#include "bots/strength.h"
#include "core/scan.h"

#include <stdlib.h>

struct Bot {
    const Game *game;
    BotSpec spec;
    Chooser *choose;
    Random random;
    void *memory;
    MoveList moves;
};

static const Strategy *const strategies[] = {
    &hive_strategy, &triominos_strategy, &turns_strategy,
    &race_strategy, &puzzle_strategy,    &bees_strategy,
};

static bool scan_prefix(const char **at, const char *word) {
    const char *rest = *at;
    if (!scan_word(&rest, word) || !scan_char(&rest, ':'))
        return false;
    *at = rest;
    return true;
}

bool is_bot_name(const char *text) {
    return is_word(text, "random") || is_word(text, "greedy") || scan_prefix(&text, "bot") ||
           scan_prefix(&text, "rated");
}

bool bot_parse(const Game *game, const char *text, BotSpec *spec, Error *error) {
    const Ladder *ladder = ladder_of(game);
    const char *rest = text;
    int number;
    *spec = (BotSpec){.kind = is_word(text, "random")   ? BOT_RANDOM
                              : is_word(text, "greedy") ? BOT_GREEDY
                                                        : BOT_SEARCH};
    if (spec->kind != BOT_SEARCH)
        return true;
    if (scan_prefix(&rest, "bot") && is_int(rest, 1, BOT_LEVELS, &number)) {
        spec->skill = strength_skill(game, number);
        return true;
    }
    if (!ladder)
        return FAIL(error, "bad-player",
                    "%s has no ratings, and no '%s'; its bots are bot:1 to bot:%d", game->name,
                    text, BOT_LEVELS);
    rest = text;
    if (!scan_prefix(&rest, "rated") || !is_int(rest, LOWEST_RATING, ladder_top(ladder), &number))
        return FAIL(error, "bad-player",
                    "%s has no '%s'; its bots are bot:1 to bot:%d, and rated:%d to rated:%d",
                    game->name, text, BOT_LEVELS, LOWEST_RATING, ladder_top(ladder));
    spec->skill = strength_skill(game, number);
    return true;
}

static bool choose_any(Choice *choice, Move *move) {
    *move = choice->moves->moves[random_below(choice->random, choice->moves->count)];
    return true;
}

Strategy strategy_of(const Game *game) {
    for (int i = 0; i < COUNT_OF(strategies); i++)
        if (strategies[i]->game == game)
            return *strategies[i];
    return (Strategy){0};
}

Bot *bot_create(const Game *game, BotSpec spec, Random random) {
    Strategy strategy = strategy_of(game);
    Chooser *const own[] = {strategy.random, strategy.greedy, strategy.search};
    Chooser *const general[] = {choose_any, choose_most_points, choose_most_points};
    Bot *bot = calloc(1, sizeof *bot);
    void *memory = calloc(1, spec.kind == BOT_SEARCH ? strategy.memory_size + 1 : 1);
    if (!bot || !memory) {
        free(bot);
        free(memory);
        return NULL;
    }
    bot->game = game;
    bot->spec = spec;
    bot->choose = own[spec.kind] ? own[spec.kind] : general[spec.kind];
    bot->random = random;
    bot->memory = memory;
    return bot;
}

void bot_destroy(Bot *bot) {
    if (bot)
        free(bot->memory);
    free(bot);
}

void bot_list_moves(const Game *game, const State *view, int seat, MoveList *list) {
    Strategy strategy = strategy_of(game);
    game_list_moves(game, view, seat, list);
    if (!strategy.is_shunned)
        return;
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (!strategy.is_shunned(view, list->moves[i]))
            list->moves[kept++] = list->moves[i];
    list->count = kept;
}

bool bot_choose(Bot *bot, const State *view, int seat, Deadline deadline, Move *move) {
    bot_list_moves(bot->game, view, seat, &bot->moves);
    Choice choice = {bot->game,    view,     seat,        bot->spec.skill, &bot->moves,
                     &bot->random, deadline, bot->memory, bot->spec.limits};
    return bot->moves.count && bot->choose(&choice, move);
}

int bot_pace_skill(const Bot *bot) {
    return bot->spec.kind == BOT_SEARCH ? bot->spec.skill : 3 * LEVEL_SKILL;
}

/* It tries tiles until one fits, as a person does, so most moves are quick and a few take long. The
 * mean falls from 23 seconds to 8. */
int bot_pace(int skill, Random *random) {
    enum { USUAL_TRIES = 4, TRIES_MAX = 16 };
    int one_try = (23000 - 30 * skill) / USUAL_TRIES;
    int time = 0, tries = 0;
    do
        time += one_try / 2 + random_below(random, one_try);
    while (random_below(random, USUAL_TRIES) && ++tries < TRIES_MAX);
    return time;
}

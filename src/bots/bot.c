#include "bots/bot.h"

#include "bots/strategy.h"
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

bool bot_parse(const char *text, BotSpec *spec) {
    *spec = (BotSpec){.kind = is_word(text, "random")   ? BOT_RANDOM
                              : is_word(text, "greedy") ? BOT_GREEDY
                                                        : BOT_SEARCH};
    return spec->kind != BOT_SEARCH || (scan_word(&text, "bot") && scan_char(&text, ':') &&
                                        is_int(text, 1, BOT_LEVELS, &spec->level));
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
    Choice choice = {bot->game,    view,     seat,        bot->spec.level, &bot->moves,
                     &bot->random, deadline, bot->memory, bot->spec.limits};
    return bot->moves.count && bot->choose(&choice, move);
}

int bot_pace(const Bot *bot) {
    return bot_level_pace(bot->spec.level);
}

int bot_level_pace(int level) {
    static const int seconds[BOT_LEVELS + 1] = {14, 20, 17, 14, 11, 8};
    return seconds[level];
}

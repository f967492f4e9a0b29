#include "protocol/hello.h"

#include "bots/analyst.h"
#include "games/registry.h"

enum { PROTOCOL_VERSION = 1 };

static void write_ladder(const Ladder *ladder, Json *json) {
    if (!ladder) {
        json_put_text(json, "ladder", NULL);
        return;
    }
    json_open(json, "ladder");
    json_put_int(json, "lowest", LOWEST_RATING);
    json_put_int(json, "top", ladder_top(ladder));
    json_open_list(json, "levels");
    for (int level = 1; level <= BOT_LEVELS; level++)
        json_put_int(json, NULL, ladder_rating(ladder, level * LEVEL_SKILL));
    json_close_list(json);
    json_put_bool(json, "luck", ladder->luck);
    json_close(json);
}

static void write_game(const Game *game, Json *json) {
    json_open(json, NULL);
    json_put_text(json, "name", game->name);
    json_put_int(json, "minSeats", game->min_seats);
    json_put_int(json, "maxSeats", game->max_seats);
    json_put_bool(json, "keepsScore", game->keeps_score);
    json_put_bool(json, "hidesHands", game->hides_hands);
    json_put_bool(json, "simultaneous", game->simultaneous);
    json_put_bool(json, "cooperative", game->cooperative);
    json_put_bool(json, "teams", game->allows_teams);
    json_put_bool(json, "interrupts", game->precedence != NULL);
    json_put_bool(json, "hasBag", game->draw != NULL);
    json_put_bool(json, "analysed", analyst_knows(game));
    write_ladder(ladder_of(game), json);
    json_open_list(json, "options");
    for (const OptionSpec *option = game->options; option < game->options + game->option_count;
         option++) {
        json_open(json, NULL);
        json_put_text(json, "key", option->key);
        json_put_text(json, "default", option->fallback);
        json_put_text(json, "values", option->values);
        json_close(json);
    }
    json_close_list(json);
    json_close(json);
}

void write_hello(Text *out) {
    Json json = {.text = out};
    json_open(&json, NULL);
    json_put_text(&json, "type", "hello");
    json_put_int(&json, "protocol", PROTOCOL_VERSION);
    json_open_list(&json, "games");
    for (int index = 0; game_at(index); index++)
        write_game(game_at(index), &json);
    json_close_list(&json);
    json_close(&json);
}

/* What a seat may know, and the games that could lie behind it. */
#include "api/handle.h"

#include <stdlib.h>

/* The bag's random streams count up from 0, so a sample and its draws may share a seed. */
static const uint64_t sample_stream = UINT64_MAX;

bool waggle_view(WaggleGame *to, const WaggleGame *from, int seat, WaggleError *error) {
    Error why;
    if (!GIVEN(to, &why) || !GIVEN(from, &why) || !handle_knows_viewer(from, seat, &why) ||
        !handle_copy_position(to, from, &why))
        return api_false(error, &why);
    if (to->table.game->conceal)
        to->table.game->conceal(to->table.state, seat);
    to->kind = HANDLE_VIEW;
    to->viewer = seat;
    return true;
}

/* Sampling a whole game would change nothing, and let a search cheat unawares. */
static bool check_view(const WaggleGame *view, Error *error) {
    return GIVEN(view, error) &&
           (view->kind == HANDLE_VIEW || FAIL(error, "not-a-view", "only a view can be sampled"));
}

bool waggle_sample(WaggleGame *to, const WaggleGame *view, uint64_t seed, WaggleError *error) {
    Error why;
    if (!GIVEN(to, &why) || !check_view(view, &why) || !handle_copy_position(to, view, &why))
        return api_false(error, &why);
    Random random = random_stream(seed, sample_stream);
    if (to->table.game->sample)
        to->table.game->sample(to->table.state, &random);
    to->kind = HANDLE_SAMPLE;
    return true;
}

typedef void Painter(const Game *game, const State *view, int viewer, Text *out);

static void paint_json(const Game *game, const State *view, int viewer, Text *out) {
    Json json = {.text = out};
    json_open(&json, NULL);
    game->write_view(view, viewer, &json);
    json_close(&json);
}

static void paint_picture(const Game *game, const State *view, int viewer, Text *out) {
    Canvas canvas = {0};
    game->describe(view, viewer, &canvas);
    canvas_render(&canvas, NULL, out);
    out->failed |= canvas.failed;
    canvas_destroy(&canvas);
}

static int show(Painter *paint, const WaggleGame *game, int seat, char *text, size_t size,
                WaggleError *error) {
    Error why;
    if (!handle_knows_viewer(game, seat, &why))
        return api_minus_one(error, &why);
    const Table *table = &game->table;
    State *view = malloc(table->game->state_size);
    Text shown = {.failed = !view};
    if (view) {
        game_view(table->game, table->state, seat, view);
        paint(table->game, view, seat, &shown);
    }
    free(view);
    return api_give_text(&shown, text, size, error);
}

int waggle_json(const WaggleGame *game, int seat, char *text, size_t size, WaggleError *error) {
    return show(paint_json, game, seat, text, size, error);
}

int waggle_picture(const WaggleGame *game, int seat, char *text, size_t size, WaggleError *error) {
    return show(paint_picture, game, seat, text, size, error);
}

#include "cli/bridge/question.h"

#include <stdlib.h>
#include <string.h>

static void put_value(Json *json, const char *key, const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    const char *written = text ? text : "null";
    json_put_raw(json, key, written, strlen(written));
    json->text->failed |= value && !text;
    free(text);
}

bool ask_about_state(ExecClient *client, const Game *game, const ExecQuestion *question,
                     const json_t *state, const json_t *plies, size_t told, char move[PLY_TEXT_MAX],
                     Error *error) {
    static const char *const passed_on[] = {"game", "options", "ply", "view", "moves"};
    const json_t *seats = json_object_get(state, "seats");
    Text line = {0};
    Json json = {.text = &line};
    json_open(&json, NULL);
    for (int i = 0; i < COUNT_OF(passed_on); i++)
        put_value(&json, passed_on[i], json_object_get(state, passed_on[i]));
    json_open_list(&json, "scores");
    for (size_t seat = 0; seat < json_array_size(seats); seat++)
        put_value(&json, NULL, json_object_get(json_array_get(seats, seat), "score"));
    json_close_list(&json);
    json_open_list(&json, "log");
    for (size_t i = told; i < json_array_size(plies); i++)
        put_value(&json, NULL, json_array_get(plies, i));
    json_close_list(&json);
    bool answered = exec_ask(client, game, question, &json, move, error);
    text_destroy(&line);
    return answered;
}

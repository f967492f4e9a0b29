#include "support/matches.h"

#include <jansson.h>

double match_figure(Outcome outcome, const char *key) {
    json_t *line = json_loads(outcome.out, 0, NULL);
    if (!json_is_number(json_object_get(line, key)))
        fail_with("no %s in: %s%s", key, outcome.out, outcome.err);
    double figure = json_number_value(json_object_get(line, key));
    json_decref(line);
    return figure;
}

Text output_of(Outcome outcome) {
    if (outcome.status)
        fail_with("status %d: %s", outcome.status, outcome.err);
    Text text = {0};
    text_add(&text, outcome.out);
    return text;
}

void assert_complaint(Outcome outcome, int status, const char *words) {
    assert_contains(outcome.err, words);
    assert_int_equal(outcome.status, status);
}

int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

Record saved_game(const char *path, int round) {
    char tag[32];
    snprintf(tag, sizeof tag, "[Round \"%d\"]", round);
    Text file = read_file(path);
    assert_int_equal(count_of(file.chars, tag), 1);
    const char *start = strstr(file.chars, tag);
    while (start > file.chars && !starts_with(start, "\n\n\n"))
        start--;
    Record record = read_record(start);
    text_destroy(&file);
    return record;
}

void assert_same_games(const char *path, const char *other_path, int games) {
    for (int round = 1; round <= games; round++) {
        Record one = saved_game(path, round);
        Record other = saved_game(other_path, round);
        assert_int_equal(one.plies, other.plies);
        for (int node = 1; node <= one.plies; node++)
            assert_string_equal(one.nodes[node].text, other.nodes[node].text);
        record_destroy(&one);
        record_destroy(&other);
    }
}

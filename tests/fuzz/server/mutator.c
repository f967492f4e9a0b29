/* Most changes to bytes only break the JSON, so these change whole lines, or one value in one. */
#include "support/fuzz.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t most, unsigned seed);

typedef struct {
    size_t start, end; /* with its line break */
} Span;

static Span pick_line(const uint8_t *data, size_t size, Random *random) {
    size_t start = size ? (size_t)random_below(random, (int)size) : 0;
    size_t end = start;
    while (start && data[start - 1] != '\n')
        start--;
    while (end < size && data[end++] != '\n')
        continue;
    return (Span){start, end};
}

/* Puts bytes in a span's place, if they fit. */
static size_t splice(uint8_t *data, size_t size, size_t most, Span span, const void *bytes,
                     size_t count) {
    if (size - (span.end - span.start) + count > most)
        return size;
    memmove(data + span.start + count, data + span.end, size - span.end);
    memcpy(data + span.start, bytes, count);
    return size - (span.end - span.start) + count;
}

static json_t *changed_text(const char *text) {
    enum { GROWTH = 40 };
    size_t length = strlen(text);
    char *bytes = calloc(length + GROWTH + 1, 1);
    memcpy(bytes, text, length + 1);
    json_t *value =
        json_stringn(bytes, LLVMFuzzerMutate((uint8_t *)bytes, length, length + GROWTH));
    free(bytes);
    return value;
}

static json_t *any_value(Random *random) {
    static const char *const values[] = {
        "null", "true", "false", "-1",    "0",          "1",          "2",          "3",
        "4",    "5",    "17",    "1000",  "10001",      "2147483647", "4294967296", "0.5",
        "\"\"", "[]",   "{}",    "[0,1]", "\"$table\"", "\"$token\"", "\"$move\"",  "\"$ply\""};
    return json_loads(values[random_below(random, COUNT_OF(values))], JSON_DECODE_ANY, NULL);
}

/* Takes a value, and gives what goes in its place; or NULL for nothing. */
static json_t *changed(json_t *value, Random *random, bool is_request);

static void change_member(json_t *object, Random *random) {
    void *member = json_object_iter(object);
    for (int skipped = random_below(random, (int)json_object_size(object)); skipped; skipped--)
        member = json_object_iter_next(object, member);
    json_t *value = changed(json_incref(json_object_iter_value(member)), random, false);
    if (value)
        json_object_iter_set_new(object, member, value);
    else
        json_object_del(object, json_object_iter_key(member));
}

static void change_item(json_t *array, Random *random) {
    size_t index = (size_t)random_below(random, (int)json_array_size(array));
    json_t *item = changed(json_deep_copy(json_array_get(array, index)), random, false);
    if (!item || random_below(random, 4))
        json_array_remove(array, index);
    json_array_insert_new(array, index, item);
}

static json_t *changed(json_t *value, Random *random, bool is_request) {
    bool keeps_type = is_request || random_below(random, 5);
    if (keeps_type && json_object_size(value)) {
        change_member(value, random);
    } else if (keeps_type && json_array_size(value)) {
        change_item(value, random);
    } else if (keeps_type && json_is_integer(value)) {
        json_integer_set(value, json_integer_value(value) ^ (1 + random_below(random, 3)));
    } else {
        json_t *other = keeps_type && json_is_string(value) ? changed_text(json_string_value(value))
                        : random_below(random, 5)           ? any_value(random)
                                                            : NULL;
        json_decref(value);
        return other;
    }
    return value;
}

static size_t change_request(uint8_t *data, size_t size, size_t most, Span line, Random *random) {
    while (line.start < line.end && data[line.start] != '{')
        line.start++;
    json_t *request = json_loadb((char *)data + line.start, line.end - line.start, 0, NULL);
    if (!request)
        return LLVMFuzzerMutate(data, size, most);
    request = changed(request, random, true);
    char *text = json_dumps(request, JSON_COMPACT);
    line.end -= data[line.end - 1] == '\n';
    size = text ? splice(data, size, most, line, text, strlen(text)) : size;
    free(text);
    json_decref(request);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    Random random = {seed};
    Span line = pick_line(data, size, &random);
    int choice = size ? random_below(&random, 10) : 0;
    if (choice == 0)
        return LLVMFuzzerMutate(data, size, most);
    if (choice == 1)
        return splice(data, size, most, line, "", 0);
    if (choice <= 3) {
        static const char starts[] = "0123&";
        line.end = line.start + (choice == 2);
        return splice(data, size, most, line, &starts[random_below(&random, sizeof starts - 1)], 1);
    }
    return change_request(data, size, most, line, &random);
}

/* Puts a line of the second input into the first. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t most, unsigned seed) {
    Random random = {seed};
    size_t size = splice(out, 0, most, (Span){0}, first, first_size);
    Span taken = pick_line(second, second_size, &random);
    size_t place = pick_line(out, size, &random).end;
    return splice(out, size, most, (Span){place, place}, second + taken.start,
                  taken.end - taken.start);
}

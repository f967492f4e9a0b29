#include "protocol/request.h"

#include "protocol/shapes.h"

#include <stdlib.h>
#include <string.h>

/* No message of a sane size comes near it, and it keeps a count within an int. */
enum { ITEMS_MAX = 1 << 20, PAIRS_MAX = 64 };

struct RequestBlock {
    struct RequestBlock *next;
    max_align_t bytes[];
};

/* Every list and map has this layout. */
typedef struct {
    int count;
    void *items;
} AnyList;

typedef struct {
    Request *request;
    const JsonReader *reader;
    Error *error;
} Reading;

/* Zeros that last as long as the request, or NULL with the error set. */
static void *allocate(const Reading *reading, size_t size) {
    struct RequestBlock *block = calloc(1, sizeof *block + size);
    if (!block) {
        (void)FAIL_NO_MEMORY(reading->error);
        return NULL;
    }
    block->next = reading->request->memory;
    reading->request->memory = block;
    return block->bytes;
}

static bool copy_text(const Reading *reading, const char *text, const char **out) {
    size_t size = strlen(text) + 1;
    char *copy = allocate(reading, size);
    if (copy)
        *out = memcpy(copy, text, size);
    return copy != NULL;
}

static ValueKind kind_of(const Reading *reading, const void *value) {
    return value ? reading->reader->kind(value) : VALUE_NULL;
}

static const char *text_of(const Reading *reading, const void *value) {
    return kind_of(reading, value) == VALUE_TEXT ? reading->reader->text(value) : NULL;
}

static bool is_within(const Shape *shape, int64_t number) {
    return number >= shape->least && (!shape->most || number <= shape->most);
}

static bool is_choice(const Shape *shape, const char *text) {
    for (const char *const *choice = shape->choices; choice && *choice; choice++)
        if (strcmp(*choice, text) == 0)
            return true;
    return !shape->choices;
}

/* Reads a value into `out`, which is of the shape's C type. A refusal names `key`. */
typedef bool ValueReader(const Reading *reading, const Shape *shape, const char *key,
                         const void *value, void *out);

static ValueReader read_value;

static bool read_text(const Reading *reading, const Shape *shape, const char *key,
                      const void *value, void *out) {
    const char *text = text_of(reading, value);
    if (!text || !is_within(shape, (int64_t)strlen(text)) || !is_choice(shape, text))
        return bad_field(key, reading->error);
    return copy_text(reading, text, out);
}

static bool read_base64(const Reading *reading, const Shape *shape, const char *key,
                        const void *value, void *out) {
    (void)shape;
    Binary *binary = out;
    const char *text = text_of(reading, value);
    if (!text)
        return bad_field(key, reading->error);
    char *bytes = allocate(reading, strlen(text) + 1);
    binary->bytes = bytes;
    return bytes &&
           (reading->reader->base64(text, bytes, &binary->size) || bad_field(key, reading->error));
}

static bool read_integer(const Reading *reading, const Shape *shape, const char *key,
                         const void *value, void *out) {
    if (kind_of(reading, value) != VALUE_INTEGER)
        return bad_field(key, reading->error);
    int64_t number = reading->reader->integer(value);
    if (shape->kind == SHAPE_ID)
        *(int64_t *)out = number;
    else if (is_within(shape, number))
        *(int *)out = (int)number;
    else
        return bad_field(key, reading->error);
    return true;
}

static bool read_boolean(const Reading *reading, const Shape *shape, const char *key,
                         const void *value, void *out) {
    (void)shape;
    ValueKind kind = kind_of(reading, value);
    *(bool *)out = kind == VALUE_TRUE;
    return kind == VALUE_TRUE || kind == VALUE_FALSE || bad_field(key, reading->error);
}

static bool read_list(const Reading *reading, const Shape *shape, const char *key,
                      const void *value, void *out) {
    size_t count = kind_of(reading, value) == VALUE_LIST ? reading->reader->size(value) : SIZE_MAX;
    if (count > ITEMS_MAX || !is_within(shape, (int64_t)count))
        return bad_field(key, reading->error);
    char *items = allocate(reading, count * shape->item->size);
    for (size_t i = 0; items && i < count; i++)
        if (!read_value(reading, shape->item, key, reading->reader->item(value, i),
                        items + i * shape->item->size))
            return false;
    memcpy(out, &(AnyList){(int)count, items}, sizeof(AnyList));
    return items != NULL;
}

static bool read_map(const Reading *reading, const Shape *shape, const char *key, const void *value,
                     void *out) {
    const JsonReader *reader = reading->reader;
    size_t count = kind_of(reading, value) == VALUE_OBJECT ? reader->size(value) : SIZE_MAX;
    if (count > PAIRS_MAX)
        return bad_field(key, reading->error);
    TextPair *pairs = allocate(reading, count * sizeof *pairs);
    for (size_t i = 0; pairs && i < count; i++) {
        const char *name = reader->key(value, i);
        if (!name)
            return bad_field(key, reading->error);
        if (!copy_text(reading, name, &pairs[i].key) ||
            !read_text(reading, shape, name, reader->member(value, name), &pairs[i].value))
            return false;
    }
    *(TextMap *)out = (TextMap){(int)count, pairs};
    return pairs != NULL;
}

static bool read_member(const Reading *reading, const Member *member, const void *value,
                        void *out) {
    const Shape *shape = &member->shape;
    if (member->optional && kind_of(reading, value) == VALUE_NULL) {
        if (shape->kind == SHAPE_INTEGER)
            *(int *)out = shape->fallback;
        else if (shape->kind == SHAPE_ID)
            *(int64_t *)out = shape->fallback;
        return true;
    }
    if (member->optional && shape->kind == SHAPE_OBJECT) {
        void *object = allocate(reading, shape->size);
        memcpy(out, (const void *)&object, sizeof object);
        out = object;
    }
    return out && read_value(reading, shape, member->key, value, out);
}

static bool read_object(const Reading *reading, const Shape *shape, const char *key,
                        const void *value, void *out) {
    if (kind_of(reading, value) != VALUE_OBJECT)
        return bad_field(key, reading->error);
    for (const Member *member = shape->members; member && member->key; member++)
        if (!read_member(reading, member, reading->reader->member(value, member->key),
                         (char *)out + member->offset))
            return false;
    return true;
}

static bool read_value(const Reading *reading, const Shape *shape, const char *key,
                       const void *value, void *out) {
    static ValueReader *const readers[] = {
        [SHAPE_OBJECT] = read_object, [SHAPE_LIST] = read_list,      [SHAPE_MAP] = read_map,
        [SHAPE_TEXT] = read_text,     [SHAPE_BASE64] = read_base64,  [SHAPE_INTEGER] = read_integer,
        [SHAPE_ID] = read_integer,    [SHAPE_BOOLEAN] = read_boolean};
    return readers[shape->kind](reading, shape, key, value, out);
}

static RequestType find_type(const char *name) {
    for (int type = 0; name && type < REQUEST_TYPES; type++)
        if (strcmp(name, request_shapes[type].key) == 0)
            return (RequestType)type;
    return REQUEST_TYPES;
}

bool request_read(Request *request, const JsonReader *reader, const void *json, Error *error) {
    Reading reading = {request, reader, error};
    memset(request, 0, sizeof *request);
    request->type = REQUEST_TYPES;
    request->id = ABSENT;
    if (kind_of(&reading, json) != VALUE_OBJECT)
        return bad_field("JSON object", error);
    const void *id = reader->member(json, "id");
    if (kind_of(&reading, id) == VALUE_INTEGER && reader->integer(id) >= 0)
        request->id = reader->integer(id);
    request->type = find_type(text_of(&reading, reader->member(json, "type")));
    if (request->type == REQUEST_TYPES)
        return bad_field("type", error);
    const Member *form = &request_shapes[request->type];
    if (read_object(&reading, &form->shape, form->key, json, (char *)request + form->offset))
        return true;
    request_destroy(request);
    return false;
}

void request_destroy(Request *request) {
    while (request->memory) {
        struct RequestBlock *block = request->memory;
        request->memory = block->next;
        free(block);
    }
}

const char *request_type_name(RequestType type) {
    return request_shapes[type].key;
}

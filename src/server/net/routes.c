#include "server/net/routes.h"

#include "core/scan.h"
#include "protocol/shapes.h"
#include "server/net/json_request.h"

#include <stdlib.h>
#include <string.h>

/* What cannot be of its kind becomes something that the schema refuses. */
static json_t *make_value(ShapeKind kind, const char *text, size_t length) {
    json_t *value = kind == SHAPE_TEXT ? json_stringn(text, length)
                                       : json_loadb(text, length, JSON_DECODE_ANY, NULL);
    return value ? value : json_real(0);
}

static void add_field(RequestType type, const char *key, size_t key_length, const char *text,
                      size_t length, json_t *fields) {
    for (const Member *member = request_shapes[type].shape.members; member && member->key; member++)
        if (strlen(member->key) == key_length && strncmp(member->key, key, key_length) == 0 &&
            !json_object_get(fields, member->key))
            json_object_set_new(fields, member->key, make_value(member->shape.kind, text, length));
}

void route_add_argument(RequestType type, const char *argument, json_t *fields) {
    const char *value = strchr(argument, '=');
    if (value)
        add_field(type, argument, (size_t)(value - argument), value + 1, strlen(value + 1), fields);
}

/* `fields` may be NULL. */
static bool match(RequestType type, const char *path, json_t *fields) {
    const char *pattern = strchr(request_routes[type], '/');
    while (*pattern && *path) {
        size_t wanted = strcspn(++pattern, "/");
        size_t given = strcspn(++path, "/");
        if (*pattern == ':' ? !given : wanted != given || strncmp(pattern, path, given) != 0)
            return false;
        if (*pattern == ':' && fields)
            add_field(type, pattern + 1, wanted - 1, path, given, fields);
        pattern += wanted;
        path += given;
    }
    return !*pattern && !*path;
}

bool route_find(const char *method, const char *path, json_t *fields, RequestType *type,
                Error *error) {
    bool known = false;
    for (*type = 0; *type < REQUEST_TYPES; ++*type) {
        const char *route = request_routes[*type];
        if (!route || !match(*type, path, NULL))
            continue;
        known = true;
        if (scan_word(&route, method)) {
            json_object_set_new(fields, "type", json_string(request_type_name(*type)));
            return match(*type, path, fields);
        }
    }
    return known ? FAIL(error, "wrong-method", "that address does not take this method")
                 : FAIL(error, "no-such-route", "the API has no such address");
}

bool route_read(Request *request, const Text *body, json_t *fields, Error *error) {
    json_t *json = body->length
                       ? json_loadb(body->chars, body->length, JSON_REJECT_DUPLICATES, NULL)
                       : json_object();
    json_object_update(json, fields);
    json_object_del(json, "id");
    bool read = request_from_json(request, json, error);
    json_decref(json);
    return read;
}

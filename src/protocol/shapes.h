/* The schema of the requests, as a table that says where each field goes and what it may hold. */
#pragma once

#include "protocol/requests.h"

typedef enum {
    SHAPE_OBJECT,
    SHAPE_LIST,
    SHAPE_MAP,
    SHAPE_TEXT,
    SHAPE_BASE64,
    SHAPE_INTEGER,
    SHAPE_ID, /* an integer of 64 bits, with no bounds */
    SHAPE_BOOLEAN
} ShapeKind;

typedef struct Member Member;

typedef struct Shape {
    ShapeKind kind;
    size_t size;     /* of its C type */
    int least, most; /* of an integer, a text's bytes or a list's items; a most of 0 is none */
    int fallback;    /* an integer's value when it is absent */
    const char *const *choices; /* all that a text may be, up to a NULL; or NULL */
    const struct Shape *item;
    const Member *members; /* up to one with no key */
} Shape;

struct Member {
    const char *key;
    size_t offset;
    bool optional; /* an optional object is held by a pointer */
    Shape shape;
};

/* Each type's name, and its place in a `Request`. One with no fields has no members. */
extern const Member request_shapes[REQUEST_TYPES];

/* Each type's method and path, as `GET /api/users/:name`; or NULL if only the socket has it. */
extern const char *const request_routes[REQUEST_TYPES];

/* Turns an HTTP request into one of the protocol's, by the schema's routes. */
#pragma once

#include "protocol/request.h"

#include <jansson.h>

/* Finds the route, and adds its `type` and the path's fields to an object. */
bool route_find(const char *method, const char *path, json_t *fields, RequestType *type,
                Error *error);

/* Adds a `key=value` of the query, as the kind of value that the request has there. */
void route_add_argument(RequestType type, const char *argument, json_t *fields);

/* Reads the request from a body, which may be empty, and those fields, which outrank it. */
bool route_read(Request *request, const Text *body, json_t *fields, Error *error);

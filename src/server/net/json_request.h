/* Parses a request with jansson. */
#pragma once

#include "protocol/request.h"

/* As `request_read`, from a message's text. One with U+0000 or half a surrogate pair, which a
 * browser may well send, is refused with its `id`. */
bool request_parse(Request *request, const char *text, size_t length, Error *error);

/* The same from jansson's value, which may be NULL. */
bool request_from_json(Request *request, const void *json, Error *error);

/* The output of commands that print one JSON object for each game of a file. */
#pragma once

#include "records/reader.h"

#include <jansson.h>

json_t *path_json(const char *path);

/* Prints an object on a line, and releases it. */
void print_json(json_t *object);

/* A RecordVisitor's `on_error`. */
void print_error_json(void *context, const char *path, const ReadError *error);

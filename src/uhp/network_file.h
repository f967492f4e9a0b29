/* Reads a network other than one that ships. */
#pragma once

#include "bots/network_header.h"
#include "core/message.h"

/* The network with this name, whose struct has this size, for the caller to free; or fails with
 * NULL. */
void *network_file_read(const char *path, const char *name, size_t size, Error *error);

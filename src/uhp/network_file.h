/* Reads a Hive network other than the one that ships. */
#pragma once

#include "bots/hive/network/network.h"
#include "core/message.h"

/* For the caller to free; or fails with NULL. */
HiveNetwork *network_file_read(const char *path, Error *error);

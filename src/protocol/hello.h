/* The first message of a connection, which lists the games. */
#pragma once

#include "core/text.h"

void write_hello(Text *out);

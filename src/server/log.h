/* The server's log, on standard error. */
#pragma once

#include "core/message.h"

/* Writes one line, from any thread. All but printable ASCII is escaped, so no text can forge a line
 * or drive a terminal. */
void log_event(const char *format, ...) PRINTF_LIKE(1);

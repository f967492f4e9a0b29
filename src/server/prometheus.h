/* The page at /metrics, in Prometheus' text format. */
#pragma once

#include "service/query.h"

void prometheus_write(Service *service, Text *out);

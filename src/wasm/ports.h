/* The service's ports, made of the module's imports. */
#pragma once

#include "service/service.h"

/* This instance's one service, once it is started. */
extern Service *wasm_service;

extern const Store wasm_store;
extern const Compute wasm_compute;
extern const JsonReader wasm_json_reader;
RowSplitter wasm_split_rows;

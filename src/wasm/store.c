/* The Store port: the host runs each statement by its name. */
#include "wasm/exports.h"
#include "wasm/imports.h"
#include "wasm/ports.h"

#define STATEMENT_NAME(name) #name,
static const char *const names[STATEMENTS] = {STATEMENT_LIST(STATEMENT_NAME)};

static void write_step(const Step *step, const Cells *cells, Json *json) {
    json_open_list(json, NULL);
    json_put_text(json, NULL, names[step->statement]);
    for (int i = step->first_parameter; i < step->first_parameter + step->parameters; i++)
        if (cells->items[i].kind == CELL_NUMBER)
            json_put_int(json, NULL, cells->items[i].value);
        else
            json_put_text(json, NULL, cells_text(cells, i));
    json_close_list(json);
}

static void submit(void *context, Query *query) {
    (void)context;
    Text text = {0};
    Json json = {.text = &text};
    json_open_list(&json, NULL);
    for (int step = 0; step < query->step_count; step++)
        write_step(&query->steps[step], &query->parameters, &json);
    json_close_list(&json);
    query->parameters.strings.failed |= text.failed;
    host_submit(query, query->writes, text.failed ? "[]" : text.chars);
    text_destroy(&text);
}

const Store wasm_store = {.submit = submit, .shared = true, .rests = true};

static Cells *next_cell(Query *query, int step) {
    if (!query->steps[step].results++)
        query->steps[step].first_result = query->results.count;
    return &query->results;
}

void wasm_add_number(Query *query, int step, double number) {
    cells_add_number(next_cell(query, step), (int64_t)number);
}

void wasm_add_text(Query *query, int step, const char *text) {
    cells_add_text(next_cell(query, step), text);
}

void wasm_end_query(Query *query, StoreResult result) {
    for (int step = 0; query->results.strings.failed && step < query->step_count; step++)
        query->steps[step].results = 0;
    query->result = result;
    service_query_done(wasm_service, query);
}

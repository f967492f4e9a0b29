/* Reading requests by the schema. */
#include "server/net/json_request.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

/* Single quotes stand for double ones. */
static bool parse(Request *request, const char *text, Error *error) {
    char json[512] = "";
    for (size_t i = 0; text[i]; i++)
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    return request_parse(request, json, strlen(json), error);
}

static void reads_nested_fields(void **state) {
    (void)state;
    Request request;
    assert_true(parse(&request,
                      "{'id':9007199254740993,'type':'create','game':'hive','unknown':[1],"
                      "'options':{'a':'b','c':'\\ud83d\\udc1d'},'standIns':true,'from':null,"
                      "'clock':{'initial':1000,'increment':0},"
                      "'seats':[[{'kind':'here','name':'Ann'},{'kind':'friend'}],"
                      "[{'kind':'bot','level':3}]]}",
                      NULL));
    const CreateRequest *create = &request.create;
    assert_string_equal(request_type_name(request.type), "create");
    assert_int_equal(request.id, 9007199254740993);
    assert_string_equal(create->options.items[1].key, "c");
    assert_string_equal(create->options.items[1].value, "🐝");
    assert_true(create->stand_ins);
    assert_null(create->from);
    assert_int_equal(create->clock->initial, 1000);
    assert_int_equal(create->pause, 2000);
    assert_int_equal(create->seats.items[0].count, 2);
    assert_string_equal(create->seats.items[0].items[0].name, "Ann");
    assert_null(create->seats.items[0].items[1].name);
    assert_int_equal(create->seats.items[0].items[1].level, ABSENT);
    assert_int_equal(create->seats.items[1].items[0].level, 3);
    request_destroy(&request);
}

static void decodes_base64(void **state) {
    (void)state;
    Request request;
    assert_true(parse(&request, "{'type':'tiles','data':'QQBC'}", NULL));
    assert_int_equal(request.id, ABSENT);
    assert_int_equal(request.tiles.data.size, 3);
    assert_memory_equal(request.tiles.data.bytes, "A\0B", 3);
    request_destroy(&request);
}

static void a_refusal_has_the_id_and_names_the_field(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{'id':7,'type':'dance'}", "type"},
        {"{'id':7,'type':'move','move':'wQ'}", "seat"},
        {"{'id':7,'type':'move','move':'wQ','seat':4}", "seat"},
        {"{'id':7,'type':'move','move':'wQ','seat':0.5}", "seat"},
        {"{'id':7,'type':'move','move':'wQ','seat':0,'then':['a','b','c','d']}", "then"},
        {"{'id':7,'type':'move','move':'wQ','seat':0,'then':[null]}", "then"},
        {"{'id':7,'type':'offer','seat':0,'kind':'truce'}", "kind"},
        {"{'id':7,'type':'sit','invite':'','token':'short'}", "token"},
        {"{'id':7,'type':'answer','accept':1}", "accept"},
        {"{'id':7,'type':'tiles','data':'!'}", "data"},
        {"{'id':7,'type':'position','game':'','seats':2,'options':{'mine':3}}", "mine"},
        {"{'type':'sit','invite':'\\ud83d\\udc1d\\\\u0000','name':'a\\u0000','id':7}", "name"},
        {"{'type':'sit','invite':'','name':'\\uD83D','id':7}", "name"},
        {"{'type':'sit','invite':'\\udc1d\\ud83d\\udc1d','id':7}", "invite"},
        {"{'type':'ping','\\u0000':0,'id':7}", "JSON object"},
        {"{'type':'ping','type':'ping','id':7}", "JSON object"},
        {"{'type':'look','ply':10000000000000000000,'id':7}", "JSON object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Request request;
        Error error;
        assert_false(parse(&request, cases[i][0], &error));
        assert_string_equal(error.code, "bad-message");
        assert_string_equal(error.particulars[0], cases[i][1]);
        assert_int_equal(request.id, 7);
        assert_null(request.memory);
    }
}

static void what_is_no_object_has_no_id(void **state) {
    (void)state;
    static const char *const cases[] = {"", "[7]", "{'id':7", "'\\", "'\\ud8", "'\\ud800\\u"};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Request request;
        assert_false(parse(&request, cases[i], NULL));
        assert_int_equal(request.id, ABSENT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_nested_fields),
        cmocka_unit_test(decodes_base64),
        cmocka_unit_test(a_refusal_has_the_id_and_names_the_field),
        cmocka_unit_test(what_is_no_object_has_no_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

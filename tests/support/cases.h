/* cmocka, and a short way to list cases. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))
#define CASE cmocka_unit_test
#define RUN(...)                                          \
    int main(void) {                                      \
        const struct CMUnitTest cases[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(cases, NULL, NULL); \
    }

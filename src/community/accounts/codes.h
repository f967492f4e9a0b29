/* Secrets that people copy by hand, as `7k3m-q9xd-02ab-vvt5-h8nc`: 100 bits, with no letters that
 * look alike. */
#pragma once

#include "service/ports.h"

enum { CODE_SIZE = 25 };

void code_make(char code[CODE_SIZE]);

/* The same whatever the case and spacing, and with O for 0, or I or L for 1. */
void code_hash(const Secrets *secrets, const char *typed, char hash[HASH_SIZE]);

#include "community/accounts/codes.h"

#include "core/scan.h"

#include <sodium.h>

/* Crockford's base 32. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

void code_make(char code[CODE_SIZE]) {
    for (int i = 0; i < CODE_SIZE - 1; i++)
        code[i] = (char)(i % 5 == 4 ? '-' : alphabet[randombytes_uniform(sizeof alphabet - 1)]);
    code[CODE_SIZE - 1] = '\0';
}

void code_hash(const Secrets *secrets, const char *typed, char hash[HASH_SIZE]) {
    char plain[CODE_SIZE] = "";
    for (int length = 0; *typed && length < CODE_SIZE - 1; typed++) {
        char c = to_lower(*typed);
        if (is_letter(c) || is_digit(c))
            plain[length++] = (char)(c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c);
    }
    secrets->hash(plain, hash);
}

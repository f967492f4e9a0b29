#include "community/accounts/passwords.h"

#include "service/service.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* OWASP's settings for Argon2id. A hash names its own, so these can rise. */
enum { PASSES = 2, MEMORY = 19 << 20, CHARACTERS_LEAST = 8 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a hash fits");

/* Keyboards differ in how they spell the same letter. NULL when memory runs out. */
static char *normalise(const char *password) {
    return (char *)utf8proc_NFKC((const utf8proc_uint8_t *)password);
}

static void forget(char *password) {
    if (password)
        sodium_memzero(password, strlen(password));
    free(password);
}

bool password_check(const char *password, Error *error) {
    int characters = 0;
    for (; *password; password++)
        characters += (*password & 0xC0) != 0x80;
    return characters >= CHARACTERS_LEAST ||
           FAIL(error, "short-password", "a password has at least %d characters", CHARACTERS_LEAST);
}

bool password_hash(const char *password, char hash[PASSWORD_HASH_SIZE]) {
    char *normal = normalise(password);
    bool hashed = normal && !crypto_pwhash_str_alg(hash, normal, strlen(normal), PASSES, MEMORY,
                                                   crypto_pwhash_ALG_ARGON2ID13);
    forget(normal);
    return hashed;
}

/* It has its own copies, as the call is freed at once if the client goes. */
typedef struct {
    Task task;
    PasswordWork work, *asked;
    char *guess, *fresh;
    Handler *then;
} PasswordTask;

static void step(Task *task, Deadline deadline) {
    (void)deadline;
    PasswordTask *own = (PasswordTask *)task;
    PasswordWork *work = &own->work;
    bool done = true;
    work->right = !own->guess || (*work->hash && !crypto_pwhash_str_verify(work->hash, own->guess,
                                                                           strlen(own->guess)));
    if (own->guess && !*work->hash)
        done = password_hash(own->guess, work->fresh_hash);
    else if (own->fresh && work->right)
        done = password_hash(own->fresh, work->fresh_hash);
    if (!done)
        (void)FAIL_NO_MEMORY(&task->error);
}

static bool report(Task *task) {
    PasswordTask *own = (PasswordTask *)task;
    *own->asked = own->work;
    call_run(task->call, own->then);
    return true;
}

static void destroy(Task *task) {
    forget(((PasswordTask *)task)->guess);
    forget(((PasswordTask *)task)->fresh);
    free(task);
}

bool password_submit(Call *call, PasswordWork *work, Handler *then) {
    static const TaskKind kind = {
        .priority = TASK_PASSWORD, .step = step, .report = report, .destroy = destroy};
    PasswordTask *own = malloc(sizeof *own);
    if (!own)
        return FAIL_NO_MEMORY(&call->error);
    *own = (PasswordTask){.work = *work,
                          .asked = work,
                          .guess = work->guess ? normalise(work->guess) : NULL,
                          .fresh = work->fresh ? normalise(work->fresh) : NULL,
                          .then = then};
    if (!own->guess == !work->guess && !own->fresh == !work->fresh)
        return task_submit(&own->task, &kind, call);
    destroy(&own->task);
    return FAIL_NO_MEMORY(&call->error);
}

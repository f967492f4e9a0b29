#include "uhp/client_process.h"

#include "core/scan.h"
#include "uhp/awake_clock.h"
#include "uhp/engine.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { WORDS_MAX = 64, POLL_MILLISECONDS = 50, CHUNK = 4096 };

/* The wait for one answer. */
typedef struct {
    AwakeClock clock;
    double allowed;
    const atomic_int *cancelled;
} Wait;

/* Splits in place. */
static bool split_words(char *text, char *words[WORDS_MAX + 1], Error *error) {
    int count = 0;
    char *out = text;
    char quote = '\0';
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at)) {
        if (count == WORDS_MAX)
            return FAIL(error, "bad-command", "a command may have at most %d words", WORDS_MAX);
        words[count++] = out;
        for (; *at && (quote || !is_space(*at)); at++) {
            if (quote ? *at == quote : *at == '"' || *at == '\'')
                quote = (char)(quote ? '\0' : *at);
            else
                *out++ = *at;
        }
        at += *at != '\0';
        *out++ = '\0';
    }
    words[count] = NULL;
    if (quote)
        return FAIL(error, "bad-command", "the engine's command has a quote that is not closed");
    return count || FAIL(error, "bad-command", "the engine's command is empty");
}

/* The engine gets a process group of its own, so that Ctrl-C reaches us and not it. */
static int spawn_on(pid_t *id, char *const words[], int channel, int log) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawnp(id, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Gives an errno. */
static int spawn(EngineProcess *process, char *const words[]) {
    int channel[2] = {-1, -1};
    int log[2] = {-1, -1};
    int failure = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel) ||
                          socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, log)
                      ? errno
                      : spawn_on(&process->id, words, channel[1], log[1]);
    close(channel[1]);
    close(log[1]);
    process->channel = channel[0];
    process->log = log[0];
    if (failure) {
        close(channel[0]);
        close(log[0]);
        process->id = 0;
    }
    return failure;
}

bool process_start(EngineProcess *process, const char *command, double patience,
                   const atomic_int *cancelled, Error *error) {
    char *words[WORDS_MAX + 1];
    char *copy = strdup(command);
    *process = (EngineProcess){.cancelled = cancelled, .patience = patience};
    bool split = copy ? split_words(copy, words, error) : FAIL_NO_MEMORY(error);
    int failure = split ? spawn(process, words) : 0;
    free(copy);
    if (failure)
        return FAIL(error, "engine-missing", "cannot start '%s': %s", command, strerror(failure));
    return split;
}

void process_stop(EngineProcess *process) {
    if (process->id > 0) {
        close(process->channel);
        close(process->log);
        kill(-process->id, SIGKILL);
        waitpid(process->id, NULL, 0);
    }
    text_destroy(&process->reply);
    *process = (EngineProcess){0};
}

/* Keeps the end of what the engine writes to standard error, which may say why it died. */
static void read_log(EngineProcess *process) {
    char bytes[CHUNK];
    ssize_t count = recv(process->log, bytes, sizeof bytes, MSG_DONTWAIT);
    process->log_ended |= count == 0;
    if (count <= 0)
        return;
    size_t room = sizeof process->last_words - 1;
    size_t fresh = (size_t)count < room ? (size_t)count : room;
    size_t old = strlen(process->last_words);
    size_t kept = old + fresh > room ? room - fresh : old;
    memmove(process->last_words, process->last_words + old - kept, kept);
    for (size_t i = 0; i < fresh; i++) {
        char c = bytes[(size_t)count - fresh + i];
        process->last_words[kept + i] = (char)(!c || is_space(c) ? ' ' : c);
    }
    process->last_words[kept + fresh] = '\0';
}

static bool fail_as_dead(EngineProcess *process, Error *error) {
    read_log(process);
    const char *words = trim(process->last_words);
    return *words ? FAIL(error, "engine-died", "the engine stopped, after writing: %s", words)
                  : FAIL(error, "engine-died", "the engine stopped");
}

static bool is_over(Wait *wait) {
    return (wait->cancelled && *wait->cancelled) || awake_clock_read(&wait->clock) >= wait->allowed;
}

static bool wait_for(EngineProcess *process, short events, Wait *wait, Error *error) {
    while (!is_over(wait)) {
        struct pollfd ends[] = {{process->channel, events, 0}, {process->log, POLLIN, 0}};
        if (poll(ends, process->log_ended ? 1 : 2, POLL_MILLISECONDS) <= 0)
            continue;
        if (ends[1].revents)
            read_log(process);
        if (ends[0].revents)
            return true;
    }
    return FAIL(error, "engine-silent", "the engine did not answer in time");
}

/* Cuts the last line off a text, and returns it. */
static char *take_last_line(Text *text) {
    while (text->length && is_space(text->chars[text->length - 1]))
        text->chars[--text->length] = '\0';
    while (text->length && text->chars[text->length - 1] != '\n')
        text->length--;
    return text->chars + text->length;
}

static bool ends_with_ok(const Text *reply) {
    size_t end = reply->length;
    if (!end || reply->chars[end - 1] != '\n')
        return false;
    while (end && is_space(reply->chars[end - 1]))
        end--;
    return end >= 2 && starts_with(reply->chars + end - 2, "ok") &&
           (end == 2 || reply->chars[end - 3] == '\n');
}

static bool is_whole(const Text *reply, ReplyKind kind) {
    return kind == REPLY_UNTIL_OK ? ends_with_ok(reply)
                                  : reply->length && memchr(reply->chars, '\n', reply->length);
}

static bool receive(EngineProcess *process, ReplyKind kind, Wait *wait, Error *error) {
    text_clear(&process->reply);
    while (!is_whole(&process->reply, kind)) {
        char bytes[CHUNK];
        if (!wait_for(process, POLLIN, wait, error))
            return false;
        ssize_t count = read(process->channel, bytes, sizeof bytes);
        if (count <= 0)
            return fail_as_dead(process, error);
        text_add_bytes(&process->reply, bytes, (size_t)count);
        if (process->reply.length > UHP_LINE_MAX || process->reply.failed)
            return FAIL(error, "engine-flood", "the engine wrote too much");
    }
    return true;
}

/* A second line would be taken for the answer to the next question. */
static bool take_only_line(Text *reply, const char **answer, Error *error) {
    for (char *at = reply->chars;
         (at = memchr(at, '\0', reply->length - (size_t)(at - reply->chars)));)
        *at = '?';
    *answer = trim(reply->chars);
    return !strchr(*answer, '\n') ||
           FAIL(error, "engine-flood", "the engine wrote more than one line: %s", *answer);
}

static bool take_line_before_ok(Text *reply, const char **answer, Error *error) {
    *take_last_line(reply) = '\0';
    *answer = take_last_line(reply);
    if (starts_with(*answer, "err") || starts_with(*answer, "invalidmove"))
        return FAIL(error, "engine-refused", "the engine answered: %s", *answer);
    return true;
}

static bool send_all(EngineProcess *process, const char *command, Wait *wait, Error *error) {
    for (size_t left = strlen(command); left;) {
        if (!wait_for(process, POLLOUT, wait, error))
            return false;
        ssize_t count = send(process->channel, command, left, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count <= 0)
            return fail_as_dead(process, error);
        command += count;
        left -= (size_t)count;
    }
    return true;
}

bool process_ask(EngineProcess *process, const char *command, double seconds, ReplyKind kind,
                 const char **answer, Error *error) {
    Wait wait = {awake_clock_start(), seconds + process->patience, process->cancelled};
    bool answered =
        send_all(process, command, &wait, error) && receive(process, kind, &wait, error);
    process->granted = seconds;
    process->taken = awake_clock_read(&wait.clock);
    return answered && (kind == REPLY_ONE_LINE ? take_only_line : take_line_before_ok)(
                           &process->reply, answer, error);
}

#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MILLISECONDS = 30000 };

static char scratch[64];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void enter_scratch_folder(void) {
    if (*scratch)
        remove_scratch();
    else
        atexit(remove_scratch);
    snprintf(scratch, sizeof scratch, "/tmp/waggle-test-XXXXXX");
    require(mkdtemp(scratch) && chdir(scratch) == 0);
    setenv("XDG_STATE_HOME", scratch, 1);
    setenv("TERM", "xterm", 1);
    /* A sanitizer's report must not pass for the program's own failure. */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    unsetenv("NO_COLOR");
}

static _Noreturn void become(const char *const arguments[]) {
    execv(arguments[0], (char *const *)arguments);
    _exit(127);
}

static int wait_for_exit(pid_t process) {
    int status;
    require(waitpid(process, &status, 0) == process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome run_program(const char *input, const char *const arguments[]) {
    static Text out;
    static Text err;
    require(*scratch);
    write_file(".in", input);
    fflush(NULL);
    pid_t process = fork();
    if (!process) {
        if (freopen(".in", "r", stdin) && freopen(".out", "w", stdout) &&
            freopen(".err", "w", stderr))
            become(arguments);
        _exit(127);
    }
    int status = wait_for_exit(process);
    text_destroy(&out);
    text_destroy(&err);
    out = read_file(".out");
    err = read_file(".err");
    return (Outcome){status, out.chars, err.chars};
}

Terminal terminal_start(const char *const arguments[]) {
    Terminal terminal = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(terminal.master >= 0 && !grantpt(terminal.master) && !unlockpt(terminal.master));
    ioctl(terminal.master, TIOCSWINSZ, &(struct winsize){.ws_row = 50, .ws_col = 120});
    fflush(NULL);
    terminal.process = fork();
    if (!terminal.process) {
        setsid();
        int slave = open(ptsname(terminal.master), O_RDWR);
        close(terminal.master);
        for (int stream = 0; stream < 3; stream++)
            dup2(slave, stream);
        become(arguments);
    }
    return terminal;
}

void terminal_type(const Terminal *terminal, const char *keys) {
    /* Keys that come before the editor has taken the terminal over would be cooked. */
    poll(NULL, 0, 100);
    require(write(terminal->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

static bool read_more(Terminal *terminal) {
    char bytes[4096];
    if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) <= 0)
        fail_with("the program has gone quiet:\n%s", text_string(&terminal->screen));
    ssize_t count = read(terminal->master, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] && bytes[i] != '\r')
            text_add_char(&terminal->screen, bytes[i]);
    return count > 0;
}

const char *terminal_expect(Terminal *terminal, const char *text) {
    static Text recent;
    const char *found;
    while (!(found = strstr(text_string(&terminal->screen) + terminal->seen, text)))
        if (!read_more(terminal))
            fail_with("the program ended without '%s':\n%s", text, text_string(&terminal->screen));
    const char *start = terminal->screen.chars + terminal->seen;
    text_clear(&recent);
    text_add_bytes(&recent, start, (size_t)(found - start) + strlen(text));
    terminal->seen += recent.length;
    return recent.chars;
}

int terminal_finish(Terminal *terminal) {
    while (read_more(terminal))
        continue;
    close(terminal->master);
    text_destroy(&terminal->screen);
    return wait_for_exit(terminal->process);
}

#include "bench/solvers/process.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "reports/fail.h"

static volatile sig_atomic_t running_group;

static void kill_running_group(void) {
    if (running_group)
        kill(-running_group, SIGKILL);
    running_group = 0;
}

/* The command has a process group of its own, which the terminal's Ctrl-C does not reach. */
static void pass_on_signal(int number) {
    kill_running_group();
    signal(number, SIG_DFL);
    raise(number);
}

static void tie_command_to_this_process(void) {
    static bool tied;
    if (tied)
        return;
    tied = true;
    atexit(kill_running_group);
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        if (signal(signals[i], pass_on_signal) == SIG_IGN)
            signal(signals[i], SIG_IGN);
}

static void set_up_child(void *) {
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
}

/* Input comes from a file, so no order of reading and writing can deadlock. */
static GPid start(const filter_run *run, int *output) {
    FILE *input = tmpfile();
    if (!input || fwrite(run->input->str, run->input->len, 1, input) != 1 ||
        fseek(input, 0, SEEK_SET) != 0)
        stop("cannot store the input of --command in a temporary file: %m");

    const char *arguments[] = {"/bin/sh", "-c", run->command, nullptr};
    GError *error = nullptr;
    GPid child = 0;
    if (!g_spawn_async_with_pipes_and_fds(nullptr, arguments, (const char *const *)run->environment,
                                          G_SPAWN_DO_NOT_REAP_CHILD, set_up_child, nullptr,
                                          fileno(input), -1, -1, nullptr, nullptr, 0, &child,
                                          nullptr, output, nullptr, &error))
        stop("cannot start --command '%s': %s", run->command, error->message);
    fclose(input);
    return child;
}

static double seconds_now(void) {
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static void stop_if_late(const filter_run *run, double deadline) {
    if (seconds_now() > deadline)
        stop("--command '%s' timed out after %g s and was killed; if it is slow and not hanging, "
             "raise --timeout",
             run->command, run->seconds);
}

static GString *read_to_end(const filter_run *run, int output, double deadline) {
    GString *text = g_string_new(nullptr);
    for (;;) {
        stop_if_late(run, deadline);
        if (poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, 20) <= 0)
            continue;
        char buffer[1 << 16];
        ssize_t length = read(output, buffer, sizeof buffer);
        if (length == 0)
            return text;
        if (length < 0)
            stop("cannot read the output of --command '%s': %m", run->command);
        g_string_append_len(text, buffer, length);
        if (text->len > run->most_output)
            stop("--command '%s' wrote more than %zu bytes; it must write a header and one row "
                 "for each input row",
                 run->command, run->most_output);
    }
}

static void await_success(const filter_run *run, GPid child, double deadline) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        stop_if_late(run, deadline);
        g_usleep(100);
    }
    /* A shell passes on its child's fatal signal as 128 plus the signal's number. */
    int code = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
    if (code > 128 && code <= 128 + SIGSYS)
        stop("--command '%s' crashed with signal %d (%s)", run->command, code - 128,
             g_strsignal(code - 128));
    if (code != 0)
        stop("--command '%s' exited with status %d; it must exit with 0", run->command, code);
}

GString *process_filter(const filter_run *run) {
    tie_command_to_this_process();
    double deadline = seconds_now() + run->seconds;
    int output = -1;
    GPid child = start(run, &output);
    running_group = child;
    GString *text = read_to_end(run, output, deadline);
    close(output);
    await_success(run, child, deadline);
    running_group = 0;
    return text;
}

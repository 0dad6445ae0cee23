#include "tests/support/testing.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "reports/fail.h"
#include "reports/files.h"
#include "reports/scratch.h"

/* Before the parent's exit handlers can run in a child. */
static void leave(int status, void *) {
    fflush(nullptr);
    _exit(status);
}

/* In a folder of its own, after a shell command has set it up. Returns the wait status. */
static int status_of(const char *set_up, void (*action)(void)) {
    const char *folder = output_of("cd $TMP && rm -rf here && mkdir here && cd here && %s && "
                                   "printf %%s \"$PWD\"",
                                   set_up);
    fflush(nullptr);
    pid_t child = fork();
    if (child == 0) {
        on_exit(leave, nullptr);
        if (chdir(folder) != 0 || !freopen("../errors", "w", stderr))
            _exit(9);
        action();
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    return status;
}

#define SEEN(command) output_of("cd $TMP/here && " command)

static void write_new(void) {
    file_reserve("out");
    file_write("out", "new");
}

static void modes_links_and_pipes_survive(void **) {
    assert_int_equal(status_of("echo old >real && chmod 640 real && ln -s real out", write_new), 0);
    assert_string_equal(SEEN("test -L out && stat -c %%a real && cat real && ls -A"),
                        "640\nnewout\nreal\n");
    assert_int_equal(status_of("mkdir in && ln -s in/absent out", write_new), 0);
    assert_string_equal(SEEN("test -L out && cat in/absent"), "new");
    assert_int_equal(status_of("mkfifo out && (cat out >got 2>&1 &)", write_new), 0);
    assert_string_equal(SEEN("test -p out && until test -s got; do sleep 0.01; done; cat got"),
                        "new");
}

static void write_past_a_limit(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
    file_write("out", g_strnfill(200, 'x'));
}

static void a_failed_write_keeps_the_old_file(void **) {
    assert_int_equal(WEXITSTATUS(status_of("echo old >out", write_past_a_limit)), 2);
    assert_string_equal(SEEN("cat out && ls -A"), "old\nout\n");
    assert_int_equal(WEXITSTATUS(status_of("mkdir out", write_new)), 2);
    assert_contains(SEEN("cat ../errors"), "cannot write out: Is a directory");
}

static void write_over_an_input(void) {
    file_protect("in");
    write_new();
}

static void an_input_is_known_by_any_name(void **) {
    assert_int_equal(WEXITSTATUS(status_of("echo old >in && ln in out", write_over_an_input)), 2);
    assert_int_equal(WEXITSTATUS(status_of("ln -s ./in out", write_over_an_input)), 2);
    assert_contains(SEEN("cat ../errors"), "would overwrite out");
    assert_int_equal(status_of("echo old >in", write_over_an_input), 0);
}

static void be_terminated(void) {
    scratch_put(scratch_make("."), "half", "csv", g_strdup("half"));
    raise(SIGTERM);
}

static void a_signal_leaves_no_scratch_folder(void **) {
    assert_int_equal(WTERMSIG(status_of("true", be_terminated)), SIGTERM);
    assert_string_equal(SEEN("ls -A"), "");
}

static void *stop_too(void *) {
    stop("second");
}

/* The pause gives the second thread its chance, in the middle of the first one's exit. */
static void meet_a_second_stop(void) {
    g_thread_new("second", stop_too, nullptr);
    g_usleep(G_USEC_PER_SEC / 10);
    warnx("cleaned up");
}

static void stop_in_two_threads(void) {
    atexit(meet_a_second_stop);
    stop("first");
}

static void only_the_first_of_two_threads_stops_the_program(void **) {
    assert_int_equal(WEXITSTATUS(status_of("true", stop_in_two_threads)), 2);
    assert_string_equal(SEEN("cut -d: -f2 ../errors"), " first\n cleaned up\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modes_links_and_pipes_survive),
        cmocka_unit_test(a_failed_write_keeps_the_old_file),
        cmocka_unit_test(an_input_is_known_by_any_name),
        cmocka_unit_test(a_signal_leaves_no_scratch_folder),
        cmocka_unit_test(only_the_first_of_two_threads_stops_the_program),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

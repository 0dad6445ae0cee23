#include "tests/support/testing.h"

#define EXAMPLE "python3 examples/own-solver/program.py"

static outcome sweep_with(const char *command) {
    g_autofree char *quoted = g_shell_quote(command);
    return run("dragbench sweep --problem range --points 20 --threads 1 --format csv --command %s",
               quoted);
}

static void the_python_example_is_scored(void **state) {
    (void)state;
    outcome scored = sweep_with(EXAMPLE);
    assert_string_equal(csv_cell(scored.out, 0, "solver"), "command");
    assert_int_equal(csv_row_count(scored.out), 1);
    assert_within(csv_number(scored.out, 0, "failures"), 0, 0);
    assert_within(csv_number(scored.out, 0, "max_miss"), 0, 1e-6);
    const char *as_windows_saves_it = "printf '\\357\\273\\277'; " EXAMPLE " | tr ',.a-z' ';,A-Z'";
    assert_within(csv_number(sweep_with(as_windows_saves_it).out, 0, "max_ulp"),
                  csv_number(scored.out, 0, "max_ulp"), 0);
}

static void the_program_gets_exact_inputs_and_the_task(void **state) {
    (void)state;
    output_of(
        "dragbench solve range --model godot --precision f32 --drag 0.1 --speed 2 --angle 0 "
        "--command 'cat >$TMP/in; echo $DRAGBENCH_MODEL >>$TMP/in; echo distance,time; echo 1,1'");
    assert_string_equal(output_of("cat $TMP/in"),
                        "gravity,drag,dt,height,angle_rad,speed\n"
                        "9.800000190734863,0.10000000149011612,0.01666666753590107,0,0,2\ngodot\n");
}

static void nans_and_wrong_statuses_are_counted_failures(void **state) {
    (void)state;
    const char *commands[] = {"echo distance,time; yes nan,inf | head -20",
                              "echo status,distance,time; yes unreachable,, | head -20"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_within(csv_number(sweep_with(commands[i]).out, 0, "failures"), 20, 0);
}

static void a_misbehaving_program_is_an_error(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"kill -SEGV $$", "crashed with signal 11"},
        {EXAMPLE "; exit 3", "status 3"},
        {"no-such-program", "status 127"},
        {"true", "is empty"},
        {"yes", "wrote more than"},
        {"echo distance,time; echo 1,1", "too few rows: 1 for 20"},
        {"echo distance,time; yes 1,1 | head -21", "line 22: too many rows"},
        {"echo distance,time; echo 1,soon", "soon"},
        {"echo distance,time; echo 1,", "line 2: time is empty"},
        {"echo distance; echo 1", "no column time"},
        {"echo distance,time,status; echo 1,1,fine", "fine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(sweep_with(cases[i][0]), cases[i][1]);
}

/* A survivor would hold standard error open, and this test would wait for it. */
static void a_hanging_program_is_killed_with_its_children(void **state) {
    (void)state;
    assert_refused(run("dragbench worst --timeout 0.1 --command 'sleep 600 & sleep 600'"),
                   "timed out");
    assert_refused(run("dragbench worst --timeout 0.1 --command 'exec >&-; sleep 600'"),
                   "timed out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_python_example_is_scored),
        cmocka_unit_test(the_program_gets_exact_inputs_and_the_task),
        cmocka_unit_test(nans_and_wrong_statuses_are_counted_failures),
        cmocka_unit_test(a_misbehaving_program_is_an_error),
        cmocka_unit_test(a_hanging_program_is_killed_with_its_children),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

#include "tests/support/testing.h"

#define AGAIN "dragbench check --baseline $TMP/b.ini "
#define RECORD "rm -f $TMP/b.ini; " AGAIN "--update --problem range --points 500 "
#define GOOD "--command 'dragbench solve range --input - --format csv' "
#define COPY_RELEASED "cp tests/data/0.1.0/baseline.ini $TMP/b.ini; "

static void a_solver_that_fails_everywhere_is_not_recorded(void **) {
    const char *junk[] = {"nan,nan", "1e30,1e30"};
    for (size_t i = 0; i < G_N_ELEMENTS(junk); i++) {
        outcome ended = run(RECORD "--command \"sed '1s/.*/distance,time/; 1!s/.*/%s/'\"", junk[i]);
        assert_int_equal(ended.exit_code, 1);
        assert_contains(ended.out, "hold it to nothing");
        output_of("test ! -e $TMP/b.ini");
    }
}

static void a_released_record_without_figures_passes_no_answer(void **) {
    outcome ended =
        run(COPY_RELEASED "sed -i 's/^max_miss = 847/max_miss = none/' $TMP/b.ini; " AGAIN);
    assert_int_equal(ended.exit_code, 1);
    assert_contains(ended.out, "max_miss is 847, and the record has none");
}

static void an_update_shows_what_changes_and_what_got_worse(void **) {
    assert_contains(output_of(RECORD GOOD), "a new record");
    assert_null(strstr(output_of(AGAIN "--update " GOOD), " from "));
    outcome ended = run(AGAIN "--update --format csv --command 'dragbench solve range --model "
                              "godot --input - --format csv'");
    assert_string_equal(csv_cell(ended.out, 0, "result"), "worse");
    assert_contains(ended.err, "worse than its record on");
    assert_contains(ended.err, "(worse); max_miss from ");
    assert_contains(ended.err, "though 1 of 1 records got worse");
    const char *mended = output_of(AGAIN "--update " GOOD);
    assert_contains(mended, "max_ulp from ");
    assert_null(strstr(mended, "worse"));
}

static void updates_at_once_lose_no_record(void **) {
    const char *slow = "--command 'touch $TMP/started; until [ -e $TMP/done ]; do sleep 0.01; "
                       "done; dragbench solve range --input - --format csv'";
    output_of(RECORD "%s & until [ -e $TMP/started ]; do sleep 0.01; done; "
                     "for solver in stable newton lambert; do " AGAIN
                     "--update --problem range --points 500 --height 1 --model jolt --solver "
                     "$solver & others+=($!); done; "
                     "wait ${others[@]}; touch $TMP/done; wait",
              slow);
    assert_string_equal(output_of("grep -c '^solver' $TMP/b.ini"), "4\n");
}

static void an_update_keeps_the_mode(void **) {
    output_of(RECORD "--solver stable; chmod 640 $TMP/b.ini; " AGAIN "--update --seed 2");
    assert_string_equal(output_of("stat -c %%a $TMP/b.ini"), "640\n");
}

static void a_record_states_every_input_and_setting(void **) {
    const char *file = output_of(
        RECORD "--solver stable --model box2d3 --substeps 2 --results time; cat $TMP/b.ini");
    const char *lines[] = {"gravity = 10\n", "dt = 0.0166",      "vary = height=0:10\n",
                           "substeps = 2\n", "results = time\n", "no-sleep = no\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_contains(file, lines[i]);
    output_of(AGAIN "--slack 1");
    assert_int_equal(run(AGAIN "--substeps 3").exit_code, 1);
    assert_int_equal(run(AGAIN "--results distance").exit_code, 1);
    output_of(RECORD "--solver stable --model custom --damping-share 0.25; " AGAIN);
    assert_int_equal(run(AGAIN "--damping-share 0.5").exit_code, 1);
}

static void another_model_keeps_its_own_defaults(void **) {
    const char *out = output_of(RECORD "--solver stable --model unity >$TMP/out; " AGAIN
                                       "--update --model bullet");
    assert_contains(out, "gravity=10 drag=0.01:3:log dt=0.0166");
}

static void an_update_upgrades_a_released_baseline_on_its_own_region(void **) {
    const char *out = output_of(COPY_RELEASED AGAIN "--update --problem range --model bullet");
    assert_contains(out, "upgraded from format 1");
    assert_contains(out, "gravity=9.81 drag=0.01:3:log dt=0.016666666666666666 height=0 ");
    assert_string_equal(output_of("grep -c '^format = 1' $TMP/b.ini"), "8\n");
    const char *columns = " --format csv | grep -v range,bullet | cut -d, -f1-13";
    assert_string_equal(
        output_of(AGAIN "%s", columns),
        output_of("dragbench check --baseline tests/data/0.1.0/baseline.ini%s", columns));
    output_of(AGAIN "--update && ! grep '^format' $TMP/b.ini && " AGAIN);
}

static void the_options_of_the_first_release_still_name_its_regions(void **) {
    const char *as_then =
        "cd tests/data/0.1.0; " AGAIN
        "--command 'python3 program.py' --problem range --model bullet --vary speed=5:100";
    output_of("cp tests/data/0.1.0/program-baseline.ini $TMP/b.ini; %s", as_then);
    output_of("%s --update && grep -x 'height = 0' $TMP/b.ini", as_then);
    output_of("%s", as_then);
    output_of("%s --update --vary height=0:10 && grep 'height=0:10' $TMP/b.ini", as_then);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solver_that_fails_everywhere_is_not_recorded),
        cmocka_unit_test(a_released_record_without_figures_passes_no_answer),
        cmocka_unit_test(an_update_shows_what_changes_and_what_got_worse),
        cmocka_unit_test(updates_at_once_lose_no_record),
        cmocka_unit_test(an_update_keeps_the_mode),
        cmocka_unit_test(a_record_states_every_input_and_setting),
        cmocka_unit_test(another_model_keeps_its_own_defaults),
        cmocka_unit_test(an_update_upgrades_a_released_baseline_on_its_own_region),
        cmocka_unit_test(the_options_of_the_first_release_still_name_its_regions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

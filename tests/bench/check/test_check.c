#include "tests/support/testing.h"

#define CHECK "dragbench check --problem range --points 1000 "
#define AGAIN "dragbench check --baseline $TMP/b.ini "

static void record(const char *arguments) {
    output_of("rm -f $TMP/b.ini; " CHECK "--baseline $TMP/b.ini --update %s", arguments);
}

static void assert_fails(outcome ended, const char *complaint) {
    assert_int_equal(ended.exit_code, 1);
    assert_contains(ended.out, complaint);
}

static void limits_and_failures_decide_the_exit_code(void **) {
    output_of(CHECK "--solver stable --max-scaled 4 --max-miss 1e-9");
    assert_fails(run(CHECK "--solver stable --max-ulp 0.4"), "over the limit of 0.4");
    assert_fails(run(CHECK "--solver vacuum --max-miss 1"),
                 "dragbench solve range --solver vacuum");
    assert_fails(run(CHECK "--solver distance-newton --drag 1 --vary speed=1e3:1e4"),
                 "failures at");
}

static void a_check_of_nothing_is_an_error(void **) {
    assert_refused(run(CHECK "--solver stable --height -1e6"), "zero points");
    assert_refused(run("dragbench check --points 0"), "points");
    assert_refused(run("printf 'version = 1\\nslack = 2\\n' >$TMP/b.ini; " AGAIN), "no solver");
}

static void a_baseline_alone_repeats_the_check_and_an_update_changes_nothing(void **) {
    record("--solver stable,newton@1e-3 --model unity --vary mass=1:2 --seed 7");
    assert_int_equal(csv_row_count(output_of(AGAIN "--slack 1 --format csv")), 2);
    output_of("cp $TMP/b.ini $TMP/old.ini; " AGAIN "--update && cmp $TMP/b.ini $TMP/old.ini");
    assert_refused(run(AGAIN "--seed 8"), "--update");
}

static void a_worse_figure_is_named_with_its_replay(void **) {
    record("--solver vacuum --vary drag=0.01:0.1");
    outcome ended =
        run("sed -i 's/^max_miss.*/max_miss = 2/' $TMP/b.ini; " AGAIN "--junit $TMP/j.xml");
    assert_fails(ended, "vacuum in range, continuous, f64: max_miss grew from 2 to ");
    assert_contains(ended.out, "    dragbench solve range --solver vacuum");
    assert_contains(output_of("cat $TMP/j.xml"), "tests=\"1\" failures=\"1\"");
}

static void known_failures_count_only_when_they_grow(void **) {
    record("--solver distance-newton --drag 1 --vary speed=100:1000");
    output_of(AGAIN);
    assert_fails(run("sed -i 's/ lost/ up to 9e30/' $TMP/b.ini; " AGAIN), "and fails on");
}

static void stored_inputs_are_retried_and_kept(void **) {
    record("--solver lambert");
    assert_fails(run("echo 'retry = drag=1e-6' >>$TMP/b.ini; " AGAIN), "--drag 1e-6");
    assert_contains(output_of(AGAIN "--update; cat $TMP/b.ini"), "retry = drag=1e-6\n");
}

static void whatever_goes_missing_or_is_unrecorded_fails(void **) {
    record("--solver stable,vacuum");
    assert_fails(run(AGAIN "--solver stable"),
                 "vacuum in range, continuous, f64: the solver is missing");
    assert_fails(run(AGAIN "--solver stable,vacuum,newton"), "not in the baseline");
    assert_fails(run(AGAIN "--precision f32,f64"), "f32: not in the baseline");
    assert_fails(run(AGAIN "--problem range --drag 1"), "the region is missing");
    output_of("sed -i s/vacuum/gone/ $TMP/b.ini");
    assert_fails(run(AGAIN "--update"), "the baseline was not written");
}

static void users_names_stay_text(void **) {
    output_of("printf '[a <b> & 5%%%%; #]\\ndrag = 1\\n' >$TMP/s.ini");
    record("--solver stable --study $TMP/s.ini");
    output_of(AGAIN "--problem range --study $TMP/s.ini");
    assert_contains(output_of(AGAIN "--junit $TMP/j.xml; cat $TMP/j.xml"),
                    "a &lt;b&gt; &amp; 5%; #");
}

static void a_damaged_baseline_is_refused(void **) {
    const char *cases[][2] = {{"s/^version.*/version = 3/", "newer"},
                              {"/^part/d", "fewer shots than its points"},
                              {"$ a listed = AB", "do not match"},
                              {"$ a listed = ///A", "no list"},
                              {"s/up to/about/", "no place in a part"},
                              {"s/^part = /&wind_x<1 /", "wind_x<1"},
                              {"s/^part = [^:]*/part = speed<50/", "leave a gap"},
                              {"/^version/d", "not a baseline"},
                              {"/^max_ulp/d", "has no max_ulp"},
                              {"s/^failures.*/failures = few/", "few"},
                              {"s/^seed.*/command = true/", "command"}};
    record("--solver stable");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run("sed '%s' $TMP/b.ini >$TMP/c.ini; dragbench check --baseline $TMP/c.ini",
                           cases[i][0]),
                       cases[i][1]);
}

static void an_update_keeps_what_it_does_not_select(void **) {
    record("--solver stable,vacuum --precision f32,f64 --drag 0.5 --seed 9");
    output_of("cp $TMP/b.ini $TMP/old.ini");
    const char *narrower[] = {"--solver stable", "--precision f32", "--problem range"};
    for (size_t i = 0; i < G_N_ELEMENTS(narrower); i++)
        output_of(AGAIN "--update %s && cmp $TMP/b.ini $TMP/old.ini", narrower[i]);
    assert_fails(run(AGAIN "--update --solver stable --problem range --drag 1"),
                 "vacuum in range, continuous, f64: its region or points would change");
    output_of(AGAIN "--update --solver newton --precision f32");
    assert_int_equal(csv_row_count(output_of(AGAIN "--format csv")), 5);
}

static void a_redrawn_region_keeps_the_inputs_inside_it(void **) {
    record("--solver stable --vary speed=5:100");
    const char *kept = output_of(
        "seq -f 'retry = speed=%%g' 10 90 >>$TMP/b.ini; " AGAIN
        "--update --problem range --vary speed=5:50 >$TMP/out; grep -c 'speed=[0-9]*$' $TMP/b.ini");
    assert_in_range(strtol(kept, nullptr, 10), 41, 42);
}

static void declining_is_no_way_past_a_limit(void **) {
    assert_fails(
        run(CHECK "--solver stable --precision f32 --vary speed=1:1e38:log --max-scaled 4"),
        "declines");

    assert_refused(run("dragbench check --solver stable --points 99 --study <(printf "
                       "'[a]\\n[b]\\nproblem=range\\nheight=-1e6')"),
                   "in b: range");
}

static void files_are_written_through_links_and_pipes(void **) {
    record("--solver stable");
    output_of("cd $TMP; ln -s b.ini link.ini; dragbench check --baseline link.ini --update --seed "
              "5; test -L link.ini && grep 'seed = 5' b.ini");
    assert_contains(output_of("mkfifo $TMP/pipe; timeout 20 cat $TMP/pipe & " AGAIN
                              "--junit $TMP/pipe; wait; test -p $TMP/pipe"),
                    "<testsuites>");
    assert_refused(run(CHECK "--solver stable --update --baseline $TMP/pipe"),
                   "not an ordinary file");
    assert_refused(run(AGAIN "--junit $TMP/link.ini"), "would overwrite");
}

static void an_error_leaves_no_green_junit_file(void **) {
    output_of(CHECK "--solver stable --junit $TMP/j.xml");
    assert_int_equal(run(CHECK "--command false --junit $TMP/j.xml").exit_code, 2);
    assert_contains(output_of("cat $TMP/j.xml"), "errors=\"1\"");
}

static void a_wider_update_adds_the_task_to_every_region(void **) {
    record("--problem speed --model unity --solver stable --drag 0.5");
    assert_fails(run(AGAIN "--precision f32,f64"), "speed, physx, f32: not in the baseline");
    output_of(AGAIN "--update --precision f32");
    assert_string_equal(output_of("grep -c 'drag = 0.5' $TMP/b.ini"), "4\n");
    output_of(AGAIN "--update --problem range --model unity --drag 0.6");
    assert_int_equal(csv_row_count(output_of(AGAIN "--format csv")), 4);
}

static void a_study_changes_points_only_if_it_gives_them(void **) {
    output_of("echo 'solver = stable' >$TMP/s.ini");
    record("--study $TMP/s.ini --seed 7");
    output_of("cp $TMP/b.ini $TMP/old.ini; " AGAIN
              "--update --problem range --study $TMP/s.ini && cmp $TMP/b.ini $TMP/old.ini");
    assert_refused(run("echo 'points = 50' >>$TMP/s.ini; " AGAIN "--study $TMP/s.ini"), "--points");
}

static void with_nothing_to_go_by_it_is_no_pass(void **) {
    outcome ended = run(CHECK "--solver vacuum --format csv --junit $TMP/j.xml");
    assert_refused(ended, "any error would pass");
    assert_string_equal(csv_cell(ended.out, 0, "result"), "unjudged");
    assert_contains(output_of("cat $TMP/j.xml"), "errors=\"1\"");
}

static void a_promise_holds_in_every_landing(void **) {
    output_of(
        "sed 's/.name = /.max_scaled_error[DRAG_RANGE] = 4, &/' examples/own-solver/plugin.c | "
        "cc -x c -shared -fPIC -I solvers - -lm -o $TMP/promising.so");
    const char *landings[] = {"chord", "step"};
    for (size_t i = 0; i < G_N_ELEMENTS(landings); i++) {
        output_of(CHECK "--solver stable --model unity --landing %s", landings[i]);
        assert_fails(
            run(CHECK "--plugin $TMP/promising.so --model unity --landing %s", landings[i]),
            "is over the limit of 4");
    }
}

static void every_format_states_the_region_and_the_shots_scored(void **) {
    const char *capped =
        CHECK "--model box2d2 --drag 0.1 --vary speed=119.9:1000 --max-miss 0.01 --solver stable";
    const char *csv = output_of("%s --format csv --junit $TMP/j.xml", capped);
    assert_in_range((int)csv_number(csv, 0, "scored"), 1, 499);
    assert_contains(csv_cell(csv, 0, "inputs"), "height=0:10 speed=119.9:1000");
    const char *others[] = {
        output_of("cat $TMP/j.xml"), output_of("%s", capped), output_of("%s --format json", capped),
        output_of("%s --format markdown", capped), output_of("%s --format latex", capped)};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        assert_contains(others[i], "119.9:1000");
        assert_contains(others[i], "score");
    }
    assert_contains(others[1], "only ");
}

static void every_problem_has_limits_and_baselines(void **) {
    const char *all = "dragbench check --solver stable --points 100 --precision f32,f64 --problem "
                      "speed,range,angle,velocity,position,reach,intercept";
    assert_int_equal(run("%s --max-scaled 0.01", all).exit_code, 1);
    output_of("rm -f $TMP/b.ini; %s --baseline $TMP/b.ini --update", all);
    assert_int_equal(csv_row_count(output_of(AGAIN "--slack 1 --format csv")), 14);
}

static void a_junit_file_replaces_no_input(void **) {
    output_of("cp examples/own-solver/program.py $TMP/p.py");
    assert_refused(run(CHECK "--command \"python3 $TMP/p.py\" --max-ulp 1 --junit $TMP/p.py"),
                   "p.py");
    output_of("cmp examples/own-solver/program.py $TMP/p.py");
    assert_refused(run(CHECK "--solver stable --update --baseline $TMP/new --junit $TMP/./new"),
                   "new");
    assert_refused(run(CHECK "--command 'touch $TMP/ran' --max-ulp 1 --junit $TMP/no/j.xml"),
                   "j.xml");
    assert_refused(run(CHECK "--command 'touch $TMP/ran' --update --baseline $TMP/no/b.ini"),
                   "b.ini");
    output_of("test ! -e $TMP/ran");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(limits_and_failures_decide_the_exit_code),
        cmocka_unit_test(a_check_of_nothing_is_an_error),
        cmocka_unit_test(a_baseline_alone_repeats_the_check_and_an_update_changes_nothing),
        cmocka_unit_test(a_worse_figure_is_named_with_its_replay),
        cmocka_unit_test(known_failures_count_only_when_they_grow),
        cmocka_unit_test(stored_inputs_are_retried_and_kept),
        cmocka_unit_test(whatever_goes_missing_or_is_unrecorded_fails),
        cmocka_unit_test(users_names_stay_text),
        cmocka_unit_test(a_damaged_baseline_is_refused),
        cmocka_unit_test(an_update_keeps_what_it_does_not_select),
        cmocka_unit_test(a_redrawn_region_keeps_the_inputs_inside_it),
        cmocka_unit_test(declining_is_no_way_past_a_limit),
        cmocka_unit_test(files_are_written_through_links_and_pipes),
        cmocka_unit_test(an_error_leaves_no_green_junit_file),
        cmocka_unit_test(a_wider_update_adds_the_task_to_every_region),
        cmocka_unit_test(a_study_changes_points_only_if_it_gives_them),
        cmocka_unit_test(with_nothing_to_go_by_it_is_no_pass),
        cmocka_unit_test(a_promise_holds_in_every_landing),
        cmocka_unit_test(every_format_states_the_region_and_the_shots_scored),
        cmocka_unit_test(every_problem_has_limits_and_baselines),
        cmocka_unit_test(a_junit_file_replaces_no_input),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

#include <string.h>

#include "tests/support/testing.h"

#define SHOT " --drag 1 --speed 20 --angle 45 --format csv"

static double distance_of(const char *options) {
    return csv_number(output_of("dragbench solve range --format csv %s", options), 0, "distance");
}

static void known_ranges_are_found(void **) {
    assert_relative(distance_of("--speed 200 --angle 45 --drag 0.01"), 3407.369784107551, 1e-14);
    assert_within(distance_of(SHOT " --dt 0.02"), 12.511, 5e-4);
    assert_within(distance_of(SHOT " --model Unity"), 12.270, 5e-4);
    assert_within(distance_of(SHOT " --model godot --dt 0.02 --gravity 9.81"), 12.212, 5e-4);
}

static void only_the_continuous_model_minds_mass(void **) {
    assert_within(distance_of(SHOT " --drag 4 --mass 4"), distance_of(SHOT), 0);
    assert_within(distance_of(SHOT " --model physx --mass 4"), distance_of(SHOT " --model physx"),
                  0);
}

static void a_right_angle_does_not_lean_backwards_in_f32(void **) {
    assert_true(distance_of("--precision f32 --drag 1 --speed 20 --angle 90") >= 0);
    assert_true(distance_of("--precision f32 --drag 1 --speed 20 --angle-rad 1.5707963267948966") >=
                0);
}

static void unreachable_is_a_result(void **) {
    const char *out =
        output_of("dragbench solve range --drag 0 --speed 5 --angle 5 --height -1.5 --format csv");
    assert_string_equal(csv_cell(out, 0, "status"), "unreachable");
    assert_string_equal(csv_cell(out, 0, "distance"), "");
}

static void angles_come_in_degrees_with_a_status_for_each_arc(void **) {
    const char *out = output_of("dragbench solve angle --drag 0 --gravity 8 --speed 4 --distance 1 "
                                "--solver stable,reference --format csv");
    assert_relative(csv_number(out, 0, "angle_low"), 15, 1e-14);
    assert_relative(csv_number(out, 0, "angle_high"), 75, 1e-14);
    assert_string_equal(csv_cell(out, 0, "status_high"), "ok");
    assert_string_equal(csv_cell(out, 1, "angle_low"), "15");
}

static void the_reference_gives_more_digits(void **) {
    const char *out = output_of("dragbench solve range --drag 0 --gravity 1 --height 1 --speed 1 "
                                "--angle 0 --solver reference --digits 30 --format csv");
    assert_string_equal(csv_cell(out, 0, "time"), "1.41421356237309504880168872421");
}

static void a_tolerance_changes_the_rounds_and_the_name(void **) {
    const char *out = output_of(
        "dragbench solve range --solver discrete-bisection@1,discrete-bisection@1e-6" SHOT);
    assert_string_equal(csv_cell(out, 1, "solver"), "discrete-bisection@1e-6");
    assert_within(csv_number(out, 1, "rounds") - csv_number(out, 0, "rounds"), 20, 1);
}

static void options_fill_in_for_columns_and_cells(void **) {
    const char *out = output_of("printf 'model,drag,angle_rad\\nphysx,,\\ngodot,2,0.5\\n' | "
                                "dragbench solve range --input -" SHOT);
    assert_within(csv_number(out, 0, "distance"), distance_of(SHOT " --model physx"), 0);
    assert_within(csv_number(out, 1, "distance"),
                  distance_of("--model godot --drag 2 --speed 20 --angle-rad 0.5"), 0);
}

static void one_problem_feeds_the_next(void **) {
    const char *out =
        output_of("dragbench solve speed --model jolt --drag 0.3 --distance 50 --angle 40 "
                  "--height 2 --format csv | dragbench solve range --input - --format csv");
    assert_relative(csv_number(out, 0, "distance"), 50, 1e-14);
}

static void many_rows_keep_their_order(void **) {
    output_of("(echo speed; seq 20000) > $TMP/in.csv && dragbench solve range --input $TMP/in.csv "
              "--threads 3" SHOT " | cut -d, -f5 | cmp - $TMP/in.csv");
}

static void a_failed_write_is_an_error(void **) {
    assert_refused(run("dragbench solve range" SHOT " > /dev/full"), "No space left");
    assert_refused(run("dragbench --version > /dev/full"), "No space left");
    assert_refused(run("dragbench solve range --input <(echo speed; yes 20)" SHOT " | head -1"),
                   "Broken pipe");
}

static void bad_input_gets_its_remedy(void **) {
    const char *const cases[][2] = {
        {"--model unty", "did you mean 'unity'?"},
        {"--model physx,godot", "only one model"},
        {"--dt 0", "dt must be above 0"},
        {"--drag -1", "0 for no drag"},
        {"--gravity -9.81", "drop the minus sign"},
        {"--angle 120", "from -90 to 90"},
        {"--angle-rad 1", "both angle and angle_rad"},
        {"--speed 400x", "'400x' is not a number"},
        {"--height inf", "must be a finite number"},
        {"--distance 5", "distance is not an input of `range`"},
        {"--landing chord", "continuous"},
        {"--digits 30", "add --solver reference"},
        {"--solver reference --digits 10001", "from 1 to 10000"},
        {"--solver stabel", "did you mean 'stable'?"},
        {"--solver stable@1", "takes no tolerance"},
        {"--solver newton@-1", "not negative"},
        {"--hieght 1", "did you mean '--height'?"},
        {"--heigh 1", "did you mean '--height'?"},
        {"--points 5", "does not apply"},
        {"--height", "needs a value"},
        {"shots.csv", "follows --input"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(run("dragbench solve range" SHOT " %s", cases[i][0]), cases[i][1]);
    assert_refused(run("dragbench solve range --drag 1 --angle 45"), "needs --speed");
    assert_refused(run("dragbench slove"), "did you mean 'solve'?");
}

static void every_command_has_help_with_an_example(void **) {
    g_auto(GStrv) names = g_strsplit(
        output_of("dragbench --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\).*/\\1/p'"), "\n",
        -1);
    assert_true(g_strv_length(names) > 4);
    for (char **name = names; **name; name++) {
        g_autofree char *example = g_strconcat("Example:\n  dragbench ", *name, nullptr);
        assert_contains(output_of("dragbench %s --help", *name), example);
    }
}

static void help_gives_the_points_that_a_command_takes(void **) {
    const char *const names[] = {"sweep", "time", "worst"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        /* `time` gives a slow build fewer shots, unless they are one call. */
        const char *whole = strcmp(names[i], "time") == 0 ? "--batch 16384" : "";
        const char *out = output_of("dragbench %s --problem speed --solver stable --format csv %s",
                                    names[i], whole);
        g_autofree char *stated =
            g_strdup_printf("to try; %s by default", csv_cell(out, 0, "points"));
        assert_contains(output_of("dragbench %s --help", names[i]), stated);
    }
}

static void list_gives_the_units_of_tolerances(void **) {
    const char *out =
        output_of("dragbench list --format csv | grep -E '^(solver|discrete-bisection),'");
    assert_string_equal(csv_cell(out, 0, "tolerance_unit"), "m");
    assert_contains(output_of("dragbench list"), "unity");
}

static void output_is_not_appended_to_its_input(void **) {
    assert_refused(run("printf 'speed,angle\\n9,9\\n' >$TMP/in.csv; "
                       "dragbench solve range --drag 1 --input $TMP/in.csv >>$TMP/in.csv"),
                   "which this run reads");
    assert_string_equal(output_of("cat $TMP/in.csv"), "speed,angle\n9,9\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_ranges_are_found),
        cmocka_unit_test(only_the_continuous_model_minds_mass),
        cmocka_unit_test(a_right_angle_does_not_lean_backwards_in_f32),
        cmocka_unit_test(unreachable_is_a_result),
        cmocka_unit_test(angles_come_in_degrees_with_a_status_for_each_arc),
        cmocka_unit_test(the_reference_gives_more_digits),
        cmocka_unit_test(a_tolerance_changes_the_rounds_and_the_name),
        cmocka_unit_test(options_fill_in_for_columns_and_cells),
        cmocka_unit_test(one_problem_feeds_the_next),
        cmocka_unit_test(many_rows_keep_their_order),
        cmocka_unit_test(a_failed_write_is_an_error),
        cmocka_unit_test(bad_input_gets_its_remedy),
        cmocka_unit_test(every_command_has_help_with_an_example),
        cmocka_unit_test(help_gives_the_points_that_a_command_takes),
        cmocka_unit_test(output_is_not_appended_to_its_input),
        cmocka_unit_test(list_gives_the_units_of_tolerances),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

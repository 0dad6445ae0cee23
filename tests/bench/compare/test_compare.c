#include "tests/support/testing.h"

#define COMPARE "dragbench compare --problem range --points 2000 "
#define PROGRAM "--command 'dragbench solve range --input - --format csv' "

static void only_the_second_can_fail_it(void **) {
    outcome ended = run(COMPARE "--solver stable,lambert --format csv");
    assert_int_equal(ended.exit_code, 1);
    assert_string_equal(csv_cell(ended.out, 1, "result"), "WORSE");
    assert_true(csv_number(ended.out, 1, "worse_shots") > 200);
    assert_true(csv_number(ended.out, 1, "worse_factor") > 3);
    assert_contains(csv_cell(ended.out, 1, "replay"), "dragbench solve range --solver lambert");
    const char *out = output_of(COMPARE "--solver lambert,stable --format csv");
    assert_string_equal(csv_cell(out, 1, "result"), "better");
    assert_within(csv_number(out, 0, "worse_shots"), csv_number(ended.out, 1, "worse_shots"), 0);
}

static void the_order_is_that_of_the_command_line(void **) {
    output_of(COMPARE "--solver lambert " PROGRAM);
    assert_int_equal(run(COMPARE PROGRAM "--solver lambert").exit_code, 1);
    assert_contains(output_of(COMPARE PROGRAM PROGRAM), "after is within rounding noise of before");
}

#define ALWAYS(row) "--command \"sed '1c distance,time\n1!c " row "'\" "

static void junk_is_no_standard_for_other_junk(void **) {
    assert_refused(run(COMPARE ALWAYS("1e9,1e9") ALWAYS("nan,nan")), "correct digit");
    assert_contains(output_of(COMPARE ALWAYS("1e9,1e9") PROGRAM), "is better than");
}

static void the_search_loses_more_than_the_survey(void **) {
    const char *out = run(COMPARE "--solver stable,lambert --vary height=1:10 --format csv").out;
    const char *replayed = output_of(
        "%s --format csv | dragbench sweep --problem range --solver lambert --input - --format csv",
        csv_cell(out, 1, "replay"));
    assert_true(csv_number(replayed, 0, "max_scaled") > csv_number(out, 1, "max_scaled"));
}

static void code_gets_a_ratio_of_times_and_a_program_none(void **) {
    const char *out = output_of(COMPARE "--solver stable,stable --format csv");
    assert_true(csv_number(out, 1, "time_ratio_low") > 0);
    assert_true(csv_number(out, 1, "time_ratio_low") <= csv_number(out, 1, "time_ratio"));
    assert_true(csv_number(out, 1, "time_ratio") <= csv_number(out, 1, "time_ratio_high"));
    assert_string_equal(
        csv_cell(output_of(COMPARE "--solver stable --format csv " PROGRAM), 1, "time_ratio"), "");
}

static void limits_bind_the_second(void **) {
    outcome ended = run(COMPARE "--solver lambert,stable --max-ulp 0.1");
    assert_int_equal(ended.exit_code, 1);
    assert_contains(ended.out, "stable breaks a limit");
}

static void markdown_has_the_verdict_and_keeps_names_as_text(void **) {
    outcome ended =
        run(COMPARE "--solver stable,lambert --format markdown --study <(echo '[*a*<b>]')");
    assert_contains(ended.out, "**lambert is worse than stable** in \\*a\\*");
    assert_contains(ended.out, "\n\n      dragbench solve range");
    assert_null(strstr(ended.out, "*<b>"));
}

static void a_figure_is_drawn_for_any_number_of_varied_inputs(void **) {
    const char *regions[] = {"", "--speed 20 --angle 30 --height 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(regions); i++) {
        output_of("rm -f $TMP/map.svg; " COMPARE "--solver lambert,stable --figure $TMP/map.svg %s",
                  regions[i]);
        assert_contains(output_of("cat $TMP/map.svg"), "where lambert is worse");
    }
    assert_refused(run(COMPARE "--solver lambert,stable --figure $TMP/map.svg --precision f32,f64"),
                   "one comparison");
}

static void it_needs_two_solvers_and_something_to_score(void **) {
    assert_refused(run(COMPARE "--solver stable"), "two solvers, not 1");
    assert_refused(run(COMPARE "--solver stable,newton " PROGRAM), "two solvers, not 3");
    assert_refused(run(COMPARE "--solver stable,newton --height -1e6"), "nothing to compare");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_second_can_fail_it),
        cmocka_unit_test(the_order_is_that_of_the_command_line),
        cmocka_unit_test(junk_is_no_standard_for_other_junk),
        cmocka_unit_test(the_search_loses_more_than_the_survey),
        cmocka_unit_test(code_gets_a_ratio_of_times_and_a_program_none),
        cmocka_unit_test(limits_bind_the_second),
        cmocka_unit_test(markdown_has_the_verdict_and_keeps_names_as_text),
        cmocka_unit_test(a_figure_is_drawn_for_any_number_of_varied_inputs),
        cmocka_unit_test(it_needs_two_solvers_and_something_to_score),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

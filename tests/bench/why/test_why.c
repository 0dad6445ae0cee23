/* Mistakes that the corpus cannot make, since it solves only `range` in `continuous`. Here the
 * faulty program is `dragbench solve`, asked the wrong question or with its answers rearranged. */
#include "tests/support/testing.h"

#define SOLVE "dragbench solve $DRAGBENCH_PROBLEM --input - --format csv "

/* Programs answer in radians. */
#define ARCS(low, high)                                                                            \
    SOLVE "| awk -F, -v r=0.017453292519943295 -v OFS=, -v OFMT=%.17g \"NR == 1 { for (i = 1; i "  \
          "<= NF; i++) at[\\$i] = i; "                                                             \
          "print \\\"status,angle_low,time_low,angle_high,time_high\\\"; next } { print "          \
          "\\$at[\\\"status\\\"], "                                                                \
          "r * \\$at[\\\"angle_" low "\\\"], \\$at[\\\"time_" low                                  \
          "\\\"], r * \\$at[\\\"angle_" high "\\\"], \\$at[\\\"time_" high "\\\"] }\""

static const char *told(const char *options, const char *program) {
    outcome ended =
        run("dragbench check --points 400 --max-scaled 100 %s --command '%s'", options, program);
    assert_int_equal(ended.exit_code, 1);
    return ended.out;
}

static void the_wrong_engine_step_and_landing_are_named(void **) {
    const char *unity = "--problem range --model unity";
    assert_contains(told(unity, SOLVE "--model godot"), "It answers for the model ");
    assert_contains(told(unity, SOLVE), "the model continuous, not for physx");
    assert_contains(told(unity, "sed s/,0.02,/,0.025,/ | " SOLVE "--model unity"),
                    "a step (dt) of 1/40,");
    assert_contains(told(unity, SOLVE "--model unity --landing chord"),
                    "the landing chord, not curve");
    assert_contains(told(unity, "cut -d, -f1,2,4- | " SOLVE "--model box2d2 --max-speed inf"),
                    "with a step of 1/60 s");
}

/* The first result of these does not depend on it. */
static void another_gravity_is_named_in_other_problems(void **) {
    const char *on_the_moon = "sed s/^9.81,/1.62,/ | " SOLVE;
    assert_contains(told("--problem velocity --results vx,vy", on_the_moon), "gravity of 1.62,");
    assert_contains(told("--problem position", on_the_moon), "gravity of 1.62,");
}

static void wrong_arcs_and_units_are_named(void **) {
    assert_contains(told("--problem angle", ARCS("high", "low")), "swaps the two arcs");
    assert_contains(told("--problem angle", ARCS("low", "low")), "the low arc twice");
    assert_contains(told("--problem angle", SOLVE), "gives angles in degrees");
}

static void an_ignored_input_is_named_in_other_problems(void **) {
    assert_contains(told("--problem speed", "cut -d, -f1-3,5- | " SOLVE), "It ignores height.");
    assert_contains(told("--problem range --vary slope=-20:3", "cut -d, -f1-6 | " SOLVE),
                    "It ignores slope.");
    assert_contains(told("--problem range --model minecraft-arrow",
                         "cut -d, -f1,3- | " SOLVE "--model minecraft-arrow --drag 1"),
                    "It ignores drag.");
}

static void a_wrong_status_is_placed_among_the_shots_with_no_flight(void **) {
    assert_contains(
        told("--problem angle --results time_low,time_high", SOLVE "| sed s/unreachable/failed/g"),
        "It fails wherever no flight exists.");
    assert_contains(told("--problem range --model havok --vary speed=5:400",
                         SOLVE "--model havok --max-speed inf"),
                    "It fails wherever speed is above 200 m/s.\n  It ignores the speed cap.");
}

static void a_body_that_never_sleeps_is_not_taken_for_another_engine(void **) {
    assert_contains(
        told("--problem position --model bullet --gravity 0", SOLVE "--model bullet --no-sleep"),
        "It ignores the engine's sleep.");
}

static void worst_says_why(void **) {
    const char *worst = "dragbench worst --problem range --points 8000 --solver";
    assert_contains(output_of("%s vacuum", worst), "It ignores drag.");
    assert_contains(output_of("%s newton@1e-2", worst), "too few rounds");
    assert_contains(output_of("%s discrete-bisection --model unity", worst), "too few rounds");
    assert_null(strstr(output_of("%s stable", worst), "  It "));
}

static void cancellation_gets_its_law_and_no_diagnosis(void **) {
    const char *out = output_of(
        "dragbench worst --problem range --points 8000 --solver lambert --vary drag=1e-6:1:log");
    assert_contains(out, "The error grows as 1/drag²");
    assert_null(strstr(out, "f32"));
    assert_null(strstr(out, "too few"));
}

static void a_sine_that_is_truly_a_float_is_no_mistake(void **) {
    const char *out = told("--problem range --angle 30", SOLVE
                           "| awk -F, -v OFS=, -v OFMT=%.17g \"NR == 1 { for (i = 1; i <= NF; "
                           "i++) at[\\$i] = i; print \\\"distance,time\\\"; next } { print "
                           "1.000001 * \\$at[\\\"distance\\\"], \\$at[\\\"time\\\"] }\"");
    assert_contains(out, "all over the region");
    assert_null(strstr(out, "f32"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wrong_engine_step_and_landing_are_named),
        cmocka_unit_test(another_gravity_is_named_in_other_problems),
        cmocka_unit_test(wrong_arcs_and_units_are_named),
        cmocka_unit_test(an_ignored_input_is_named_in_other_problems),
        cmocka_unit_test(a_wrong_status_is_placed_among_the_shots_with_no_flight),
        cmocka_unit_test(a_body_that_never_sleeps_is_not_taken_for_another_engine),
        cmocka_unit_test(worst_says_why),
        cmocka_unit_test(a_sine_that_is_truly_a_float_is_no_mistake),
        cmocka_unit_test(cancellation_gets_its_law_and_no_diagnosis),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

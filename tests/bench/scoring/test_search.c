#include <math.h>

#include "bench/scoring/search/search.h"
#include "bench/scoring/sweep.h"
#include "tests/support/testing.h"

/* The relative error planted in an otherwise good distance. */
static double (*fault)(double angle, double speed);

static void faulty_range(const drag_world *world, double tolerance, const drag_shots *shots) {
    (void)tolerance;
    const float *height = shots->input[0], *angle = shots->input[1], *speed = shots->input[2];
    float *distance = shots->result[0], *time = shots->result[1];
    drag_range_batchf(world, shots->count, height, angle, speed, distance, time, shots->status[0]);
    for (size_t i = 0; i < shots->count; i++)
        distance[i] *= (float)(1 + fault((double)angle[i], (double)speed[i]));
}

static const drag_solver faulty = {.name = "faulty", .solve[DRAG_RANGE][DRAG_F32] = faulty_range};

static trial faulty_trial(uint64_t points, uint64_t seed) {
    return (trial){
        {problems[DRAG_RANGE], .precision = DRAG_F32},
        {region_for(&(region){.is_format_1 = true}, &(task){.problem = problems[DRAG_RANGE]}), seed,
         SHOTS_PER_WORLD},
        points,
        .solvers = {1, {solver_of_descriptor(&faulty)}}};
}

static double spike(double angle, double speed) {
    return 0.1 / (1 + 1e4 * hypot(angle - 0.7123, (speed - 61.37) / 100));
}

static double in_a_corner(double angle, double speed) {
    return angle < 0.0873 && speed > 99.999 ? 0.1 : 0;
}

static double at_a_round_number(double angle, double speed) {
    (void)angle;
    return speed == 32 ? 0.1 : 0;
}

static double in_a_slit(double angle, double speed) {
    (void)angle;
    return speed > 43.21 && speed < 43.28 ? (double)NAN : 0;
}

static double at_one_float(double angle, double speed) {
    (void)angle;
    return speed == (double)20.0123f ? 0.1 : 0;
}

static void it_beats_plain_sampling_on_narrow_faults(void **state) {
    (void)state;
    double (*faults[])(double, double) = {spike, in_a_corner, at_a_round_number};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        fault = faults[i];
        trial asked = faulty_trial(4000, 1);
        g_auto(summary) searched = search_run(&(search){.trial = &asked});
        summary *sampled = sweep_trial(&asked);
        assert_int_equal(searched.points, sampled->points);
        assert_true(summary_max(&searched, METRIC_ULP) > 10 * summary_max(sampled, METRIC_ULP));
        summaries_free(sampled, 1);
    }
}

/* As many random points would miss it once in twenty seeds. */
static void a_slit_with_no_slope_is_hit_from_every_seed(void **state) {
    (void)state;
    fault = in_a_slit;
    for (uint64_t seed = 0; seed < 20; seed++) {
        trial asked = faulty_trial(4000, seed);
        g_auto(summary) found = search_run(&(search){.trial = &asked});
        assert_within(found.first_failure.shot.input[INPUT_SPEED], 43.245, 0.035);
    }
}

static void exhaustive_finds_a_single_float(void **state) {
    (void)state;
    fault = at_one_float;
    trial asked = faulty_trial(1, 1);
    span *spans = asked.sampler.region.span;
    spans[INPUT_DRAG].high = spans[INPUT_DRAG].low;
    spans[INPUT_ANGLE].high = spans[INPUT_ANGLE].low;
    spans[INPUT_SPEED] = (span){.low = 20, .high = 20.125};
    g_auto(summary) found = search_run(&(search){.trial = &asked, .kind = SEARCH_EXHAUSTIVE});
    assert_int_equal(found.points, 65537);
    assert_within(found.largest[METRIC_ULP].shot.input[INPUT_SPEED], 20.0123f, 0);
    assert_refused(run("dragbench worst --exhaustive"), "f32");
    assert_refused(run("dragbench worst --exhaustive --precision f32"), "exactly one input");
}

#define WORST "dragbench worst --problem range --solver lambert --precision f32 --format csv "

static void threads_change_nothing(void **state) {
    (void)state;
    assert_string_equal(output_of(WORST "--threads 1"), output_of(WORST "--threads 3"));
}

static void the_replay_command_shows_the_reported_miss(void **state) {
    (void)state;
    const char *found = output_of(WORST "--points 2000");
    const char *solved =
        output_of("%s --solver reference --format csv", csv_cell(found, 0, "replay_miss"));
    assert_relative(fabs(csv_number(solved, 0, "distance") - csv_number(solved, 1, "distance")),
                    csv_number(found, 0, "max_miss"), 1e-2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_beats_plain_sampling_on_narrow_faults),
        cmocka_unit_test(a_slit_with_no_slope_is_hit_from_every_seed),
        cmocka_unit_test(exhaustive_finds_a_single_float),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(the_replay_command_shows_the_reported_miss),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

#include "tests/support/testing.h"

#include <math.h>

#include "bench/sampling/region.h"

constexpr int COUNT = 4096;
static point points[COUNT];

static sampler ordinary_shots(uint64_t seed) {
    return (sampler){region_for(&(region){0}, &(task){.problem = problems[DRAG_RANGE]}), seed,
                     SHOTS_PER_WORLD};
}

static void a_point_depends_on_seed_and_index_alone(void **state) {
    (void)state;
    sampler drawn = ordinary_shots(7), other = ordinary_shots(8);
    sampler_draw(&drawn, 0, 100, points);
    point alone;
    sampler_draw(&drawn, 37, 1, &alone);
    assert_memory_equal(&alone, &points[37], sizeof alone);
    sampler_draw(&other, 37, 1, &alone);
    assert_memory_not_equal(&alone, &points[37], sizeof alone);
}

static size_t count_changes(const sampler *drawn, input_id id) {
    sampler_draw(drawn, 0, COUNT, points);
    size_t changes = 1;
    for (size_t i = 1; i < COUNT; i++)
        changes += points[i].input[id] != points[i - 1].input[id];
    return changes;
}

static void sixteen_share_a_world_unless_only_the_world_varies(void **state) {
    (void)state;
    sampler drawn = ordinary_shots(1);
    assert_int_equal(count_changes(&drawn, INPUT_DRAG), COUNT / 16);
    assert_int_equal(count_changes(&drawn, INPUT_SPEED), COUNT);
    drawn.region.span[INPUT_HEIGHT] = (span){};
    drawn.region.span[INPUT_SPEED] = drawn.region.span[INPUT_ANGLE] = (span){20, 20, false};
    assert_int_equal(count_changes(&drawn, INPUT_DRAG), COUNT);
}

static void inputs_are_even_and_independent(void **state) {
    (void)state;
    sampler drawn = ordinary_shots(1);
    drawn.region.span[INPUT_HEIGHT] = (span){};
    drawn.region.span[INPUT_SPEED] = (span){1, 1e4, true};
    sampler_draw(&drawn, 0, COUNT, points);
    int quadrants[4] = {0};
    for (size_t i = 0; i < COUNT; i++)
        quadrants[2 * (points[i].input[INPUT_SPEED] < 100) + (points[i].input[INPUT_ANGLE] < 45)]++;
    for (int i = 0; i < 4; i++)
        assert_within(quadrants[i], COUNT / 4.0, 100);
}

static void spans_reach_their_ends_exactly(void **state) {
    (void)state;
    const span spans[] = {
        {0.01, 3, true}, {-1e6, -1e-3, true}, {-1e308, 1e308, false}, {1e-300, 1e300, true}};
    for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
        assert_within(span_at(spans[i], 0), spans[i].low, 0);
        assert_within(span_at(spans[i], 1), spans[i].high, 0);
        assert_within(span_share(spans[i], span_at(spans[i], 0.3)), 0.3, 1e-12);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_depends_on_seed_and_index_alone),
        cmocka_unit_test(sixteen_share_a_world_unless_only_the_world_varies),
        cmocka_unit_test(inputs_are_even_and_independent),
        cmocka_unit_test(spans_reach_their_ends_exactly),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

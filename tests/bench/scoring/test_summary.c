#include "tests/support/testing.h"

#include <math.h>

#include "bench/commands/sweep/finding_json.h"
#include "bench/sampling/region.h"

static void add_error(summary *self, uint64_t index, verdict judged, double ulps) {
    score added = {judged, .figure = {ulps, ulps / 2, (double)NAN, 2, 3}};
    point shot = point_empty();
    shot.input[INPUT_SPEED] = (double)index / 3;
    summary_add(self, &added, index, &shot);
}

static void assert_same(const summary *a, const summary *b) {
    json_t *first = summary_to_json(a), *second = summary_to_json(b);
    assert_true(json_equal(first, second));
    assert_int_equal(a->points, b->points);
    json_decref(first);
    json_decref(second);
}

static void quantiles_are_right_to_one_percent(void **state) {
    (void)state;
    g_auto(summary) all = {0};
    span errors = {1e-30, 1e200, true};
    for (uint64_t i = 1000; i > 0; i--)
        add_error(&all, i, VERDICT_ANSWERED, span_at(errors, (double)i / 1000));
    for (int eighths = 1; eighths <= 8; eighths++)
        assert_relative(summary_quantile(&all, METRIC_ULP, eighths / 8.0),
                        span_at(errors, eighths / 8.0), 0.01);
    assert_true(isnan(summary_quantile(&all, METRIC_MISS, 0.5)));
    assert_within(summary_mean_rounds(&all), 3, 0);
}

static void zero_and_infinity_are_counted(void **state) {
    (void)state;
    g_auto(summary) all = {0};
    add_error(&all, 0, VERDICT_ANSWERED, 0);
    add_error(&all, 1, VERDICT_ANSWERED, (double)INFINITY);
    assert_within(summary_quantile(&all, METRIC_ULP, 0.5), 0, 0);
    assert_true(isinf(summary_quantile(&all, METRIC_ULP, 1)));
    g_auto(summary) copy = {0};
    json_t *written = summary_to_json(&all);
    copy = summary_from_json(written, COMMAND_LINE);
    json_decref(written);
    assert_same(&all, &copy);
}

static void merging_in_any_order_gives_the_whole(void **state) {
    (void)state;
    summary *parts = summaries_new(5), *whole = &parts[3], *merged = &parts[4];
    for (uint64_t i = 0; i < 999; i++) {
        double ulps = floor(10 * random_share(1, 0, i)); /* with many ties */
        verdict judged = i % 100 == 50 ? VERDICT_FAILED : VERDICT_ANSWERED;
        add_error(whole, i, judged, ulps);
        add_error(&parts[i % 3], i, judged, ulps);
    }
    for (int i = 2; i >= 0; i--)
        summary_merge(merged, &parts[i]);
    assert_same(whole, merged);
    assert_int_equal(merged->verdicts[VERDICT_FAILED], 10);
    assert_int_equal(summary_worst(merged, METRIC_ULP)->index, 50);
    summaries_free(parts, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_are_right_to_one_percent),
        cmocka_unit_test(zero_and_infinity_are_counted),
        cmocka_unit_test(merging_in_any_order_gives_the_whole),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

/* The reference against values computed with mpmath at 400 bits. */
#include "tests/support/testing.h"

#include <math.h>
#include <mpfr.h>
#include <string.h>

#include "reference/reference.h"

static drag_model model_named(const char *name) {
    int model = 0;
    while (strcmp(drag_model_name((drag_model)model), name) != 0)
        model++;
    return (drag_model)model;
}

static reference_question question_in_row(const char *csv, size_t row, drag_problem problem) {
    drag_settings settings = drag_default_settings(model_named(csv_cell(csv, row, "model")));
    settings.gravity = csv_number(csv, row, "gravity");
    settings.drag = csv_number(csv, row, "drag");
    settings.max_speed = (double)INFINITY;
    settings.no_sleep = true;
    if (settings.model != DRAG_CONTINUOUS)
        settings.dt = csv_number(csv, row, "dt");
    return (reference_question){
        settings,
        problem,
        DRAG_F64,
        {csv_number(csv, row, "height"), csv_number(csv, row, "angle_rad"),
         csv_number(csv, row, problem == DRAG_SPEED ? "distance" : "speed")}};
}

static void assert_result(reference *truth, const reference_question *question, int index,
                          const reference_result *result, const char *golden) {
    mpfr_t exact;
    mpfr_init2(exact, 200);
    mpfr_set_str(exact, golden, 10, MPFR_RNDN);
    assert_within(result->value, mpfr_get_d(exact, MPFR_RNDN), 0);
    if (result->value != 0) {
        char expected[64];
        mpfr_snprintf(expected, sizeof expected, "%#.34Rg", exact);
        g_autofree char *digits = reference_digits(truth, question, index, 34, false);
        assert_string_equal(digits, expected);
        mpfr_sub_d(exact, exact, result->value, MPFR_RNDN);
        assert_within(result->remainder, mpfr_get_d(exact, MPFR_RNDN) / result->ulp, 2e-4);
    }
    mpfr_clear(exact);
}

static void check_file(const char *path, drag_problem problem, const char *value_column) {
    g_autofree char *csv = nullptr;
    assert_true(g_file_get_contents(path, &csv, nullptr, nullptr));
    size_t rows = csv_row_count(csv);
    assert_int_equal(rows, 192);
    reference *truth = reference_new();
    for (size_t row = 0; row < rows; row++) {
        reference_question question = question_in_row(csv, row, problem);
        reference_answer answer = reference_solve(truth, &question);
        assert_string_equal(drag_status_name(answer.status[0]), csv_cell(csv, row, "status"));
        if (answer.status[0] != DRAG_OK)
            continue;
        assert_result(truth, &question, 0, &answer.result[0], csv_cell(csv, row, value_column));
        assert_result(truth, &question, 1, &answer.result[1], csv_cell(csv, row, "time"));
        assert_relative(answer.result[0].condition, csv_number(csv, row, "condition"), 1e-3);
    }
    reference_free(truth);
}

static void speed_matches(void **) {
    check_file("tests/data/golden-speed.csv", DRAG_SPEED, "speed");
}

static void range_matches(void **) {
    check_file("tests/data/golden-range.csv", DRAG_RANGE, "distance");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(speed_matches),
                                       cmocka_unit_test(range_matches)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

/* A result depends on its own shot and on nothing else. */
#include "tests/support/testing.h"

#include "tests/solvers/stable/domain.h"

static void assert_same_results(const volley_result *a, const volley_result *b, size_t count) {
    assert_memory_equal(a->status, b->status, count);
    for (size_t i = 0; i < count; i++)
        for (size_t which = 0; which < 2; which++)
            if (a->status[i] == DRAG_OK)
                assert_within(a->value[which][i], b->value[which][i], 0);
            else
                assert_true(isnan(a->value[which][i]) && isnan(b->value[which][i]));
}

static void spoil_some_shots(uint64_t *dice, volley *shots) {
    const double bad[] = {(double)NAN, (double)INFINITY, -(double)INFINITY, -2, 1e30, 1e-40, 0};
    for (int spoiled = 0; spoiled < 8; spoiled++)
        shots->input[spoiled % (shots->on_slope ? 4 : 3)][(size_t)(roll(dice) * MOST_SHOTS)] =
            in_precision(shots->precision, bad[(size_t)(roll(dice) * 7)]);
}

static void batches_of_any_length_equal_single_calls(void **) {
    uint64_t dice = 3;
    for (size_t round = 0; round < 2600; round++) {
        volley shots =
            roll_volley(&dice, (drag_problem)(round % 2), (drag_precision)(round / 2 % 2));
        shots.count = round % (MOST_SHOTS + 1);
        spoil_some_shots(&dice, &shots);
        for (drag_isa isa = DRAG_ISA_PORTABLE; isa < DRAG_ISA_COUNT; isa++) {
            if (!drag_isa_available(isa))
                continue;
            volley_result together = fire_volley(&shots, isa), alone = fire_singly(&shots, isa);
            assert_same_results(&together, &alone, shots.count);
            for (size_t i = shots.count; i < MOST_SHOTS; i++)
                assert_memory_equal(&together.value[0][i], &shots.input[0][i], sizeof(double));
        }
    }
}

static void instruction_sets_agree(void **) {
    uint64_t dice = 5;
    for (size_t round = 0; round < 2000; round++) {
        volley shots =
            roll_volley(&dice, (drag_problem)(round % 2), (drag_precision)(round / 2 % 2));
        volley_result best = fire_volley(&shots, DRAG_ISA_BEST);
        for (drag_isa isa = DRAG_ISA_PORTABLE; isa < DRAG_ISA_COUNT; isa++) {
            volley_result other = fire_volley(&shots, isa);
            if (drag_isa_available(isa))
                assert_same_results(&best, &other, shots.count);
            else
                assert_int_equal(other.status[0], DRAG_INVALID);
        }
    }
}

static void bad_inputs_are_invalid(void **) {
    const double bad[][SHOT_INPUTS] = {{(double)NAN, 0.5, 10},     {(double)INFINITY, 0.5, 10},
                                       {1, (double)NAN, 10},       {1, 1.5707964, 10},
                                       {1, -1.5707964, 10},        {1, 0.5, (double)NAN},
                                       {1, 0.5, (double)INFINITY}, {1, 0.5, -1}};
    for (int kind = 0; kind < 4; kind++) {
        volley shots = {.settings = drag_default_settings(DRAG_PHYSX),
                        .problem = (drag_problem)(kind / 2),
                        .precision = (drag_precision)(kind % 2),
                        .count = G_N_ELEMENTS(bad)};
        for (size_t i = 0; i < shots.count; i++)
            for (size_t input = 0; input < SHOT_INPUTS; input++)
                shots.input[input][i] = bad[i][input];
        volley_result result = fire_volley(&shots, DRAG_ISA_BEST);
        for (size_t i = 0; i < shots.count; i++)
            assert_int_equal(result.status[i], DRAG_INVALID);
    }
}

static void a_slope_of_zero_is_level_ground_and_one_past_upright_is_invalid(void **) {
    uint64_t dice = 9;
    for (size_t round = 0; round < 400; round++) {
        volley shots = roll_volley(&dice, DRAG_RANGE, (drag_precision)(round % 2));
        memset(shots.input[3], 0, sizeof shots.input[3]);
        shots.on_slope = false;
        volley_result level = fire_volley(&shots, DRAG_ISA_BEST);
        shots.on_slope = true;
        shots.input[3][MOST_SHOTS - 1] = round % 3 ? 1.5707964 : (double)NAN;
        volley_result sloped = fire_volley(&shots, DRAG_ISA_BEST);
        assert_same_results(&level, &sloped, MOST_SHOTS - 1);
        assert_int_equal(sloped.status[MOST_SHOTS - 1], DRAG_INVALID);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_of_any_length_equal_single_calls),
        cmocka_unit_test(instruction_sets_agree),
        cmocka_unit_test(a_slope_of_zero_is_level_ground_and_one_past_upright_is_invalid),
        cmocka_unit_test(bad_inputs_are_invalid),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

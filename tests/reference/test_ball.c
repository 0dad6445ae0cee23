/* A ball must hold the true value: here, the same computation at four times the precision. */
#include "tests/support/testing.h"

#include "reference/ball/elementary.h"
#include "tests/reference/sampling.h"

constexpr int RESULTS = 10;

static void compute(double x, double angle, ball results[RESULTS]) {
    ball third = ball_div(ball_of(x), ball_of(3));
    decay decayed = ball_decay(third);
    ball_sin_cos(ball_of(angle), &results[0], &results[1]);
    results[2] = decayed.left;
    results[3] = decayed.mean;
    results[4] = decayed.tail;
    results[5] = ball_log_tail(third);
    results[6] = ball_atan2(ball_mul(third, results[0]), ball_sub(results[1], ball_of(0.5)));
    results[7] = ball_sqrt(third);
    results[8] = ball_div(ball_sub(results[1], decayed.mean), ball_add(third, decayed.left));
    results[9] = ball_log1p(third);
}

static void coarse_balls_hold_fine_ones_tightly(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    ball_pool *coarse = ball_pool_new(127), *fine = ball_pool_new(511);
    for (int i = 0; i < 3000; i++) {
        double x = log_uniform(dice, i % 2 ? 1e-30 : 1e-2, 1e3),
               angle = g_rand_double_range(dice, -M_PI_2, M_PI_2);
        ball rough[RESULTS], close[RESULTS];
        ball_pool_open(coarse, 0);
        compute(x, angle, rough);
        ball_pool_open(fine, 0);
        compute(x, angle, close);
        for (int j = 0; j < RESULTS; j++) {
            ball error = ball_scale(ball_sub(close[j], ball_midpoint(rough[j])), -rough[j]->radius);
            assert_within(ball_estimate(error), 0, rough[j]->share);
            assert_true(rough[j]->radius < ball_ceiling(rough[j]) - 95);
        }
    }
    ball_pool_free(coarse);
    ball_pool_free(fine);
}

/* Operands share their leading bits, or lie up to 140 binades apart, or have few bits. */
static void two_limb_arithmetic_holds_the_exact_result(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    ball_pool *coarse = ball_pool_new(127), *fine = ball_pool_new(511);
    ball (*const operations[])(ball, ball) = {ball_add, ball_sub, ball_mul};
    int exact = 0;
    for (int i = 0; i < 30000; i++) {
        ball_pool_open(coarse, 0);
        ball a = ball_midpoint(ball_div(ball_of(g_rand_int_range(dice, -8, 9)),
                                        ball_of(g_rand_int_range(dice, 1, 9))));
        ball b = ball_scale(ball_div(ball_of(g_rand_double_range(dice, -2, 2)), ball_of(i % 5 + 1)),
                            -g_rand_int_range(dice, 0, 140));
        b = ball_midpoint(i % 2 ? ball_add(ball_scale(a, g_rand_int_range(dice, -1, 2)), b) : b);
        ball rough = operations[i % 3](a, b);
        ball_pool_open(fine, 0);
        ball error = ball_sub(operations[i % 3](a, b), ball_midpoint(rough));
        if (rough->radius == BALL_EXACT) {
            assert_within(ball_estimate(error), 0, 0);
            exact++;
        } else {
            assert_within(ball_estimate(ball_scale(error, -rough->radius)), 0, rough->share);
            assert_true(rough->radius < ball_ceiling(rough) - 126);
        }
    }
    assert_in_range(exact, 3000, 27000);
    ball_pool_free(coarse);
    ball_pool_free(fine);
}

static void a_zero_is_proven_only_for_an_algebraic_value(void **) {
    ball_pool *pool = ball_pool_new(511);
    ball_pool_open(pool, 0);
    ball three = ball_of(3);
    assert_int_equal(ball_sign(ball_sub(ball_mul(ball_div(ball_of(1), three), three), ball_of(1))),
                     0);
    assert_false(ball_undecided());
    assert_int_equal(ball_sign(ball_sub(ball_pi(), ball_pi())), 0);
    assert_true(ball_undecided());
    ball_pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coarse_balls_hold_fine_ones_tightly),
        cmocka_unit_test(two_limb_arithmetic_holds_the_exact_result),
        cmocka_unit_test(a_zero_is_proven_only_for_an_algebraic_value)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

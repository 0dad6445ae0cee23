/* libdrag's own functions against libm's in long double, which has eleven bits to spare. */
#include "solvers/math/lanes.h"
#include "solvers/math/log_tail.h"
#include "tests/solvers/draw.h"

static constexpr int DRAWS = 50000;

static void check_ulps(const char *name, double input, double got, long double exact, int digits,
                       double bound) {
    int exponent;
    frexpl(exact, &exponent);
    double ulps = (double)ldexpl(fabsl((long double)got - exact), digits - exponent);
    if (!(ulps <= bound))
        fail_msg("%s at %a is %g ulp out, with %d digits", name, input, ulps, digits);
}

/* Even in size and even in its logarithm, by turns. */
static double draw_up_to(GRand *random, double size) {
    double drawn =
        g_rand_boolean(random) ? g_rand_double(random) * size : draw_log(random, 1e-9, size);
    return g_rand_boolean(random) ? drawn : -drawn;
}

#define CHECK(name, exact, input, bound)                                                           \
    do {                                                                                           \
        double wide = input;                                                                       \
        float narrow = (float)wide;                                                                \
        check_ulps(#name, wide, name(wide), exact((long double)wide), 53, bound);                  \
        check_ulps(#name, wide, (double)name##_f32_portable(narrow), exact((long double)narrow),   \
                   24, bound);                                                                     \
    } while (0)

static void functions_of_one_number_keep_their_bounds(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int draw = 0; draw < DRAWS; draw++) {
        CHECK(drag_sin, sinl, draw_up_to(random, 1.5707962), 3);
        CHECK(drag_cos, cosl, 1.5707962 - fabs(draw_up_to(random, 1.5707962)), 2);
        CHECK(drag_exp, expl, draw_up_to(random, draw % 2 ? 86 : 2), 2);
        CHECK(drag_expm1, expm1l, draw_up_to(random, draw % 2 ? 86 : 2), 2);
        CHECK(drag_log, logl, exp(draw_up_to(random, draw % 2 ? 86 : 1)), 2);
        CHECK(drag_log1p, log1pl, expm1(draw_up_to(random, draw % 2 ? 15 : 1)), 2);
    }
}

static void angles_are_within_two_ulps_in_every_quadrant(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int draw = 0; draw < DRAWS; draw++) {
        double y = draw_up_to(random, 9), x = draw_up_to(random, 9), sine, cosine;
        check_ulps("atan2", y / x, drag_atan2(y, x), atan2l((long double)y, (long double)x), 53, 2);
        float up = (float)y, along = (float)x;
        check_ulps("atan2", y / x, (double)drag_atan2_f32_portable(up, along),
                   atan2l((long double)up, (long double)along), 24, 2);
        double angle = draw_up_to(random, draw % 2 ? 1e6 : 7);
        drag_sincos(angle, &sine, &cosine);
        check_ulps("sine", angle, sine, sinl((long double)angle), 53, 3);
        check_ulps("cosine", angle, cosine, cosl((long double)angle), 53, 3);
    }
}

static void limits_are_kept(void **) {
    assert_true(drag_exp(-800) == 0 && drag_expm1(-800) == -1 && isinf(drag_exp(800)));
    assert_true(drag_log1p(-1) == -(double)INFINITY && isnan(drag_log1p(-2)));
    assert_true(isinf(drag_log1p((double)INFINITY)) && drag_log1p(1e-300) == 1e-300);
    assert_true(isnan(drag_exp((double)NAN)) && isnan(drag_log1p((double)NAN)));
    assert_true(drag_atan2(0, 0) == 0 && drag_atan2(1, 0) == M_PI_2 && drag_atan2(0, -1) == M_PI);
    drag_decay vacuum = drag_decay_at(0, 3), spent = drag_decay_at(2, 1000);
    assert_true(vacuum.left == 1 && vacuum.coast == 3 && vacuum.sink == 4.5);
    assert_true(spent.left == 0 && spent.coast == 0.5 && spent.sink == 499.75);
}

static void decay_terms_and_the_log_tail_do_not_cancel(void **) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int draw = 0; draw < DRAWS; draw++) {
        double time = draw_log(random, 0.02, 40), x = g_rand_double_range(random, -3, 0.99);
        long double coast = -expm1l(-(long double)time);
        drag_decay now = drag_decay_at(1, time);
        check_ulps("left", time, now.left, expl(-(long double)time), 53, 3 + time / 2);
        check_ulps("coast", time, now.coast, coast, 53, 3);
        check_ulps("sink", time, now.sink, (long double)time - coast, 53, 3);

        x = draw % 2 ? x : x / 64;
        dd tail = dd_log_tail(dd_of(x)), logarithm = dd_log_from_tail(dd_of(x), tail);
        long double exact = -log1pl(-(long double)x);
        assert_within(((long double)logarithm.high - exact + (long double)logarithm.low) / exact, 0,
                      0x1p-57);
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_of_one_number_keep_their_bounds),
        cmocka_unit_test(angles_are_within_two_ulps_in_every_quadrant),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(decay_terms_and_the_log_tail_do_not_cancel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

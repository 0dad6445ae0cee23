/* The double-double decay, and the curves that are derived with it, against MPFR. */
#include <mpfr.h>

#include "solvers/math/precise.h"
#include "solvers/model/model.h"
#include "tests/solvers/draw.h"

static constexpr int BITS = 500;
static constexpr int DRAWS = 3000;

static void assert_good_to(int bits, dd got, mpfr_srcptr exact) {
    MPFR_DECL_INIT(error, BITS);
    mpfr_sub_d(error, exact, got.high, MPFR_RNDN);
    mpfr_sub_d(error, error, got.low, MPFR_RNDN);
    mpfr_div(error, error, exact, MPFR_RNDN);
    assert_within(mpfr_get_d(error, MPFR_RNDN), 0, ldexp(1, -bits));
}

static void the_decay_keeps_its_bits(void **) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    MPFR_DECL_INIT(x, BITS);
    MPFR_DECL_INIT(exact, BITS);
    for (int draw = 0; draw < DRAWS; draw++) {
        double lambda = draw_log(dice, draw % 2 ? 1e-20 : 1e-3, 100);
        double time = draw_log(dice, 0.01, 100);
        precise_decay now = dd_decay_at(dd_of(lambda), dd_of(time));
        mpfr_set_d(x, -lambda, MPFR_RNDN);
        mpfr_mul_d(x, x, time, MPFR_RNDN);
        mpfr_exp(exact, x, MPFR_RNDN);
        if (lambda * time < 500)
            assert_good_to(97 - MAX(ilogb(lambda * time) + 5, 0), now.left, exact);
        mpfr_expm1(exact, x, MPFR_RNDN);
        mpfr_div_d(exact, exact, -lambda, MPFR_RNDN);
        assert_good_to(97, now.coast, exact);
        mpfr_d_sub(exact, time, exact, MPFR_RNDN);
        mpfr_div_d(exact, exact, lambda, MPFR_RNDN);
        assert_good_to(97, now.sink, exact);
    }
}

static void set_exponent(mpfr_ptr x, const drag_settings *of) {
    mpfr_set_d(x, of->drag, MPFR_RNDN);
    if (of->damping == DRAG_DAMPING_KEEP_PER_SECOND)
        mpfr_log(x, x, MPFR_RNDN);
    mpfr_mul_d(x, x, of->damping == DRAG_DAMPING_EXPONENTIAL ? of->dt : -of->dt, MPFR_RNDN);
    if (of->damping == DRAG_DAMPING_SUBTRACT) {
        mpfr_log1p(x, x, MPFR_RNDN);
        mpfr_neg(x, x, MPFR_RNDN);
    }
}

/* A step keeps exp(-x). A body that moves first has gamma = x/(1 - exp(-x)). */
static void a_fine_curve_keeps_its_bits(void **) {
    const drag_damping laws[] = {DRAG_DAMPING_SUBTRACT, DRAG_DAMPING_EXPONENTIAL,
                                 DRAG_DAMPING_KEEP_PER_SECOND};
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    MPFR_DECL_INIT(x, BITS);
    MPFR_DECL_INIT(exact, BITS);
    for (int draw = 0; draw < DRAWS; draw++) {
        drag_settings settings = {DRAG_MOVE_DAMP_GRAVITY, .gravity = 10,
                                  .drag = draw_log(dice, draw % 2 ? 1e-7 : 0.1, 0.999),
                                  .dt = draw_log(dice, 1e-3, 1), .damping = laws[draw % 3]};
        drag_world world;
        assert_int_equal(drag_prepare(&world, &settings), DRAG_OK);
        precise_curve curve = drag_derive_finely(&world, settings.gravity, settings.drag);
        set_exponent(x, &settings);
        mpfr_div_d(exact, x, settings.dt, MPFR_RNDN);
        assert_good_to(96, curve.lambda, exact);
        mpfr_neg(x, x, MPFR_RNDN);
        mpfr_expm1(exact, x, MPFR_RNDN);
        mpfr_div(exact, x, exact, MPFR_RNDN);
        assert_good_to(96, curve.gamma, exact);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_decay_keeps_its_bits),
        cmocka_unit_test(a_fine_curve_keeps_its_bits),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

// Boost's bracketing root finder, given a tight bracket and a residual that does not cancel.
#ifndef REAL
#include <boost/math/tools/toms748_solve.hpp>

namespace policies = boost::math::policies;
using Policy = policies::policy<policies::domain_error<policies::ignore_error>,
                                policies::evaluation_error<policies::ignore_error>>;

#define METHOD_FILE "bench/peers/toms748.cc"
#include "solvers/methods/method.h"

const drag_solver drag_plugin = {DRAG_PLUGIN_VERSION,
                                 "toms748",
                                 "Boost.Math's bracketing root finder",
                                 METHOD_CALLS,
                                 "relative bracket",
                                 {1e-4, 1e-8},
                                 {},
                                 0,
                                 {}};

#else
#include "solvers/methods/coasting.inc"

// tau/u is 1 + c*tau with c between 1/2 and min(1, 1/2 + tau/12), and the root moves one way with
// c. Where the larger c gives no root, the apex is the other end.
__attribute__((flatten)) static inline void TYPED(find_root)(const TYPED(equation) *equation,
                                                             TYPED(root) *root) {
    const TYPED(world) *world = equation->world;
    REAL H = equation->H, w = equation->w, one = TYPED(safe_start)(equation);
    REAL longest = equation->a > 0 ? world->lambda * one : equation->h;
    REAL c = std::min(REAL(1), REAL(0.5) + longest / 12);
    REAL other = TYPED(parabola_time)(H, w + c * world->lambda * H, 2 * c * world->fall);
    if (H < 0) {
        other = std::max(log1p(equation->b) * world->per_lambda, other);
        one = std::max(other, one);
    }

    auto height_at = [&](REAL time) {
        root->rounds++;
        auto at = TYPED(coasting_at)(world->lambda, world->per_lambda, time);
        return H + w * at.coast - world->fall * at.lag;
    };
    auto narrow = [&](REAL low, REAL high) { return high - low <= world->tolerance * low; };
    REAL low = std::min(one, other), high = std::max(one, other);
    REAL at_low = height_at(low), at_high = height_at(high);
    REAL time = fabs(at_low) < fabs(at_high) ? low : high; // rounding can close the bracket
    if (at_low > 0 && at_high < 0) {
        std::uintmax_t rounds = METHOD_MAX_ROUNDS;
        std::tie(low, high) = boost::math::tools::toms748_solve(height_at, low, high, at_low,
                                                                at_high, narrow, rounds, Policy());
        time = (low + high) / 2;
    }
    // The bracket's middle is only as good as the tolerance, so one Newton step follows.
    auto at = TYPED(coasting_at)(world->lambda, world->per_lambda, time);
    REAL step = (H + w * at.coast - world->fall * at.lag) / (w * at.decay - world->fall * at.coast);
    step = fabs(step) <= high - low ? step : 0;
    root->time = time - step;
    root->coast = at.coast - at.decay * step;
}

#endif

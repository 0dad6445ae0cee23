#include <boost/math/special_functions/lambert_w.hpp>

namespace policies = boost::math::policies;

// Errors come back as values, and nothing is computed in a wider type than was asked for.
using Policy = policies::policy<policies::domain_error<policies::ignore_error>,
                                policies::overflow_error<policies::ignore_error>,
                                policies::evaluation_error<policies::ignore_error>,
                                policies::promote_float<false>, policies::promote_double<false>>;

template <class Real> static inline Real lambert_w0(Real x) {
    return boost::math::lambert_w0(x, Policy());
}

#define METHOD_FILE "bench/peers/closed_form.inc"
#include "solvers/methods/method.h"

const drag_solver drag_plugin = {DRAG_PLUGIN_VERSION,
                                 "boost",
                                 "closed form, on Boost.Math's Lambert W",
                                 METHOD_CALLS,
                                 {},
                                 {},
                                 {},
                                 0,
                                 {}};

#include "bench/requests/limits.h"

#include <math.h>

#include "bench/io/words.h"
#include "reports/number.h"

static bool is_limited(const options *asked, metric which) {
    return options_given(asked, interned("max-%s", metric_names[which]));
}

bool limits_given(const options *asked) {
    return is_limited(asked, METRIC_ULP) || is_limited(asked, METRIC_SCALED) ||
           is_limited(asked, METRIC_MISS);
}

double limit_on(const options *asked, metric which) {
    return is_limited(asked, which) ? asked->limit[which] : (double)INFINITY;
}

const char *limit_breach(metric which, double found, double limit) {
    return interned("max_%s %s is over the limit of %s", metric_names[which],
                    number_rounded(found, DIGITS_USUAL).text, number_exact(limit).text);
}

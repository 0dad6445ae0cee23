#include "bench/requests/limits.h"

#include <math.h>

#include "bench/io/words.h"
#include "bench/requests/option.h"
#include "reports/number.h"
#include "reports/table.h"

#define REQUEST limits
const option_row limit_options[] = {
    {"max-ulp", "N", FIELD(most[METRIC_ULP]), read_limit,
     .help = "the largest error allowed, in ulps"},
    {"max-scaled", "N", FIELD(most[METRIC_SCALED]), read_limit,
     .help = "the same, divided by the condition number"},
    {"max-miss", "METRES", FIELD(most[METRIC_MISS]), read_limit,
     .help = "the largest miss allowed"},
    {},
};

bool limits_given(const limits *self) {
    for (int which = 0; which < SEARCHED_METRICS; which++)
        if (is_given(self->from.most[which]))
            return true;
    return false;
}

double limit_on(const limits *self, metric which) {
    return is_given(self->from.most[which]) ? self->most[which] : (double)INFINITY;
}

const char *limit_breach(metric which, double found, double limit) {
    return interned("max_%s %s is over the limit of %s", metric_names[which],
                    number_rounded(found, DIGITS_USUAL).text, number_exact(limit).text);
}

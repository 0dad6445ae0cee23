/* All that a run measured, and what earlier runs left in its folder. */
#ifndef REPORTS_RESULTS_H
#define REPORTS_RESULTS_H

#include "reports/section.h"

typedef struct results {
    const char *title, *about; /* interned; `about` may be nullptr */
    GPtrArray *sections;
    GPtrArray *palette;      /* of interned names; a nullptr follows the last */
    table *provenance;       /* see `pairs_new` */
    struct results *earlier; /* owned, or nullptr */
} results;

[[nodiscard]] results *results_new(const char *title, const char *about);
void results_free(results *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(results, results_free)

/* Takes `old` over, and keeps of it the studies that `self` does not measure again. Those whose
 * files would clash get new names. */
void results_keep(results *self, results *old);

/* Of exhibit, those of earlier runs too. */
[[nodiscard]] GPtrArray *results_exhibits(const results *self);

#endif

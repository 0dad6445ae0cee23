/* The report as one HTML file that needs no other. */
#ifndef REPORTS_PAGE_PAGE_H
#define REPORTS_PAGE_PAGE_H

#include "reports/results.h"

/* Embeds the SVG figures that `folder` already holds. `live_link` may be nullptr. To be freed. */
[[nodiscard]] char *page_of(const results *shown, const char *folder, const char *live_link);

#endif

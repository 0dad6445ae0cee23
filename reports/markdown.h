/* A section in Markdown, for a README or a review. */
#ifndef REPORTS_MARKDOWN_H
#define REPORTS_MARKDOWN_H

#include "reports/section.h"

/* It links to the SVG figures beside it, and leaves folded tables out. To be freed. */
[[nodiscard]] char *markdown_of(const section *shown);

#endif

/* A results folder's tables for LaTeX with booktabs. */
#ifndef REPORTS_LATEX_H
#define REPORTS_LATEX_H

#include "reports/table.h"

/* No wider than the text of a plain 10 pt article, and no longer than its page. To be freed. */
[[nodiscard]] char *latex_table(const table *data);

#endif

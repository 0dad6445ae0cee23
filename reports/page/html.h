/* Texts and tables in HTML. */
#ifndef REPORTS_PAGE_HTML_H
#define REPORTS_PAGE_HTML_H

#include "reports/table.h"

/* Plain `text` between two pieces of markup. Its superscripts become elements, unless quoted. */
void html_text(GString *out, const char *before, const char *text, const char *after);
void html_quoted(GString *out, const char *before, const char *text, const char *after);

/* `rivals` is as in `exhibit`. */
void html_table(GString *out, const table *data, const char *rivals);

#endif

/* A results folder: a manifest, and the tables, figures and page that are drawn from it. */
#ifndef REPORTS_FOLDER_H
#define REPORTS_FOLDER_H

#include "reports/results.h"

/* Stops unless folder_write could work there, so that a long run is not wasted. */
void folder_check(const char *folder);

/* Nothing in `folder` changes until every file is ready. The other studies that it holds stay, and
 * become part of `written`. The page links to `live_page` if that file exists. */
void folder_write(results *written, const char *folder, const char *live_page);

/* Should the program stop before the next folder_write ends, `measured` is saved elsewhere. */
void folder_insure(const results *measured);

#endif

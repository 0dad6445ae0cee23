/* A results folder: all that a run measured, kept in a manifest, and the files drawn from it. */
#ifndef REPORTS_RESULTS_H
#define REPORTS_RESULTS_H

#include "reports/section.h"

#define MANIFEST_NAME "manifest.json"

typedef struct results {
    const char *title, *about; /* interned; `about` may be nullptr */
    GPtrArray *sections;
    GPtrArray *palette; /* of interned names, ending in nullptr */
    table *provenance;  /* the texts `item` and `value` */
} results;

results *results_new(const char *title, const char *about);
void results_free(results *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(results, results_free)

/* Stops unless results_write could work there, so that a long run is not wasted. */
void results_check_folder(const char *folder);

/* The manifest, every table and figure, and index.html. Nothing in `folder` changes until all of
 * them are ready. */
void results_write(const results *self, const char *folder);

#endif

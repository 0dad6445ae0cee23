/* Results as one JSON file, which is enough to draw them again. docs/write-ups.md has the format.
 */
#ifndef REPORTS_MANIFEST_H
#define REPORTS_MANIFEST_H

#include "reports/results.h"

/* To be freed. */
char *manifest_of(const results *written);

/* Stops if the folder has no manifest, or a damaged or newer one. */
results *manifest_read(const char *folder);

#define MANIFEST_NAME "manifest.json"
#define MANIFEST_FORMAT "dragbench results"
constexpr int MANIFEST_VERSION = 2;

#endif

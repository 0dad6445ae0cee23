/* An INI file as sections of entries that know their lines. */
#ifndef BENCH_IO_INI_H
#define BENCH_IO_INI_H

#include "bench/io/origin.h"

/* Strings here are interned: they outlive the file. */
typedef struct ini_entry {
    const char *key, *value;
    origin where;
} ini_entry;

typedef struct ini_section {
    const char *name;
    origin where;
    GArray *entries; /* of ini_entry */
} ini_section;

/* An array of ini_section, for g_array_unref. The first is named "" and holds what stands above
 * every heading. Bad syntax or a repeated heading stops the program. */
GArray *ini_read(const char *path);
GArray *ini_read_text(const char *name, const char *text);

#endif

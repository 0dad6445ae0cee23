/* Reads a text file line by line, whichever way its lines end, and without its byte-order mark. */
#ifndef BENCH_IO_LINES_H
#define BENCH_IO_LINES_H

#include <stdio.h>

#include "bench/io/origin.h"

constexpr int MAX_LINE_BYTES = 1 << 20;

typedef struct line_reader {
    FILE *stream;
    origin where;
    char *text; /* the current line, with no ending */
    size_t length;
    bool after_return;
} line_reader;

/* Stops if it cannot. The path "-" is standard input. */
line_reader lines_open(const char *path);
line_reader lines_from(FILE *stream, const char *name);
void lines_close(line_reader *self);

/* False at the end. Stops on a read error, bytes that are not UTF-8 text or a line past the limit.
 */
bool lines_next(line_reader *self);

#endif

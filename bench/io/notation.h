/* Whether a file's numbers have decimal points or decimal commas, as learnt while reading them. */
#ifndef BENCH_IO_NOTATION_H
#define BENCH_IO_NOTATION_H

#include "bench/io/origin.h"

typedef struct notation {
    char usual_mark;  /* any other is believed once some number shows it to be decimal */
    char mark;        /* the one that numbers have had so far, if any */
    char doubtful[9]; /* the first with it, while all of them might be grouped thousands */
    origin doubted;
    bool is_ungrouped; /* the file is known to have no thousands separators */
} notation;

/* Stops on text that is no number, or that has the other mark. `what` names it in messages. */
double notation_read(notation *self, const char *what, const char *text, origin where);

/* For the end of the file: stops if the mark is still in doubt. */
void notation_settle(const notation *self);

#endif

/* Linear least squares a row at a time, by Givens rotations, so in constant memory. */
#ifndef DRAG_FIT_LEAST_SQUARES_H
#define DRAG_FIT_LEAST_SQUARES_H

#include <math.h>
#include <string.h>

enum { SQUARES_MAX_COLUMNS = 10 };

/* The columns are the unknowns' and then any number of right-hand sides. */
typedef struct least_squares {
    int unknowns, columns;
    double triangle[SQUARES_MAX_COLUMNS][SQUARES_MAX_COLUMNS];
    double rest[SQUARES_MAX_COLUMNS]; /* the sum of squares that no unknown explains, by column */
} least_squares;

static inline void squares_start(least_squares *self, int unknowns, int sides) {
    memset(self, 0, sizeof *self);
    self->unknowns = unknowns;
    self->columns = unknowns + sides;
}

/* Uses up `row`. */
static inline void squares_add(least_squares *self, double *row) {
    for (int i = 0; i < self->unknowns; i++) {
        double *kept = self->triangle[i], length = sqrt(kept[i] * kept[i] + row[i] * row[i]);
        if (row[i] == 0 || length == 0)
            continue;
        double cosine = kept[i] / length, sine = row[i] / length;
        for (int j = i; j < self->columns; j++) {
            double turned = cosine * kept[j] + sine * row[j];
            row[j] = cosine * row[j] - sine * kept[j];
            kept[j] = turned;
        }
    }
    for (int j = self->unknowns; j < self->columns; j++)
        self->rest[j] += row[j] * row[j];
}

/* The best values of the first `used` unknowns, with the others at 0. One that no row holds is 0.
 */
static inline void squares_solve(const least_squares *self, int side, int used, double *value) {
    for (int i = used - 1; i >= 0; i--) {
        double sum = self->triangle[i][self->unknowns + side];
        for (int j = i + 1; j < used; j++)
            sum -= self->triangle[i][j] * value[j];
        value[i] = self->triangle[i][i] != 0 ? sum / self->triangle[i][i] : 0;
    }
}

#endif

/* A figure is a description of how to draw a table: every text here but a label or heading names a
 * column.
 *
 *     figure drawn = {.x = {"drag", .log = true}, .y = {"max_ulp", .log = true},
 *                     .series = "solver", .panel = "precision", .failed = "failures"};
 *
 * All figures are one journal column wide. On a logarithmic y axis, zeros are drawn on a row of
 * their own below the scale, and failures on rows above it. A NaN leaves a gap in its line. */
#ifndef REPORTS_FIGURE_H
#define REPORTS_FIGURE_H

#include "reports/table.h"

typedef struct axis {
    const char *column; /* of numbers; on the y axis, texts make a row each */
    const char *label;  /* nullptr: the column's label and unit */
    bool log;
    double low, high; /* values beyond these limits are drawn on them; 0: no limit */
} axis;

/* What a cell of the `mark` column may hold. Any other series is a line with a few markers. */
#define MARK_POINTS "points" /* markers alone */
#define MARK_GUIDE "guide"   /* a plain grey line: a bound, a fit, a prediction */
#define MARK_RULE "rule"     /* a vertical grey line at each row's x */

typedef struct figure {
    axis x, y;
    axis colour;        /* with a column, a heat map: each panel has a row for every x and y */
    const char *series; /* texts; rows with the same one make a line, in the order they come */
    const char *panel;  /* texts; rows with the same one make a panel. Panels share their scales. */
    const char *mark;   /* texts; read from the first row of each series */
    const char *failed; /* numbers; above 0 marks the row as failed, as an infinite y does */
    bool free_y;        /* each panel has a y scale of its own */
    bool named;         /* a series has its name beside its last point, and not in the key */
    const char *heading; /* a line above the panels that says what they show, or nullptr */
} figure;

/* A series named in `palette` (nullptr, or ending in nullptr) looks the same in every figure. */
typedef const char *const *palette;

/* Writes NAME.csv and the gnuplot script NAME.gp that draws it into `folder`. `name` holds only
 * letters, digits, - and _. */
void figure_write(const figure *drawn, const table *data, palette names, const char *folder,
                  const char *name);

/* Runs that script, for NAME.svg, NAME.pdf and NAME.png. Threads may call it at once, so it does
 * not stop: it returns what went wrong, to be freed, or nullptr. */
char *figure_render(const char *folder, const char *name);

/* Stops unless figure_save could write `path`; call it before long work. */
void figure_reserve(const char *path);
/* Writes one picture, atomically, in the format that the end of `path` names. */
void figure_save(const figure *drawn, const table *data, const char *path);

/* Stops if gnuplot is missing; call it before long work. */
void figure_require_gnuplot(void);

#endif

/* Where the two solvers differ, over the two traits that show it best. */
#include <math.h>

#include "bench/commands/compare/compare.h"
#include "bench/io/words.h"

constexpr size_t BINS = 32;

/* Fewer shots than a cell's own are enough to tell which traits matter. */
constexpr size_t COARSE_BINS = 8;

typedef struct side {
    input_id id;
    span span;
} side;

typedef struct map_cell {
    double shots, factor[2], lost[2]; /* by who is behind */
} map_cell;

static size_t bin_of(const survey *both, side along, size_t index, size_t bins) {
    return along.id == INPUT_COUNT ? 0 : span_bin(along.span, both->trait[along.id][index], bins);
}

/* Greatest where the marked shots crowd into few cells. */
static double crowding(const survey *both, side x, side y, const mark *marks) {
    double counts[COARSE_BINS][COARSE_BINS] = {}, squares = 0;
    for (size_t i = 0; i < both->count; i++)
        if (marks[i] == MARK_BAD)
            squares += counts[bin_of(both, x, i, COARSE_BINS)][bin_of(both, y, i, COARSE_BINS)]++;
    return squares;
}

static void choose_sides(const survey *both, const mark *marks, side *x, side *y) {
    const region *area = &both->trial->sampler.region;
    double most = -1;
    *x = *y = (side){.id = INPUT_COUNT};
    for (input_id first = 0; first < INPUT_COUNT; first++) {
        if (!region_varies(area, first))
            continue;
        side across = {first, area->span[first]};
        *x = x->id == INPUT_COUNT ? across : *x;
        for (input_id second = first + 1; second < INPUT_COUNT; second++) {
            side up = {second, area->span[second]};
            double here = region_varies(area, second) ? crowding(both, across, up, marks) : -1;
            if (here > most) {
                most = here;
                *x = across;
                *y = up;
            }
        }
    }
}

static void fill_cells(const survey *both, side x, side y, const mark *const *marks,
                       map_cell *cells) {
    for (size_t i = 0; i < both->count; i++) {
        map_cell *in = &cells[bin_of(both, x, i, BINS) * BINS + bin_of(both, y, i, BINS)];
        in->shots++;
        for (size_t who = 0; who < 2; who++) {
            double ratio = marks[who][i] == MARK_BAD ? error_ratio(both, who, i) : 0;
            if (isinf(ratio))
                in->lost[who]++;
            else
                in->factor[who] = fmax(in->factor[who], ratio);
        }
    }
}

static void add_rows(comparison *self, side x, side y, const map_cell *cells, size_t who) {
    const char *title = interned("where %s is worse", self->name[who]);
    for (size_t across = 0; across < BINS; across++)
        for (size_t up = 0; up < (y.id == INPUT_COUNT ? 1 : BINS); up++) {
            const map_cell *in = &cells[across * BINS + up];
            table_add_row(self->map, cell_text(title),
                          cell_f64(span_at(x.span, ((double)across + 0.5) / BINS)),
                          cell_f64(span_at(y.span, ((double)up + 0.5) / BINS)),
                          in->shots > 0 ? cell_f64(fmax(in->factor[who], 1)) : cell_empty(),
                          cell_f64(in->lost[who]));
        }
}

static axis axis_of(const task *asked, side along, const char *column) {
    const input *shown = &inputs[along.id];
    return (axis){column,
                  *shown->unit
                      ? interned("%s (%s)", shown->name, unit_under(&asked->rule, shown->unit))
                      : shown->name,
                  .log = along.span.log && along.span.low > 0};
}

void comparison_draw(comparison *self, const survey *both, const mark *worse, const mark *better) {
    side x, y;
    choose_sides(both, self->worse.shots ? worse : better, &x, &y);
    if (x.id == INPUT_COUNT)
        stop("--figure needs an input that varies");
    map_cell cells[BINS * BINS] = {};
    fill_cells(both, x, y, (const mark *[]){[FIRST] = better, [SECOND] = worse}, cells);
    self->map = table_new();
    table_add_named_columns(self->map, "panel", "x", "y", "factor", "lost");
    add_rows(self, x, y, cells, SECOND);
    add_rows(self, x, y, cells, FIRST);

    axis factor = {"factor", "its error over the other's, at most", .log = true, .low = 1};
    self->figure = (figure){.x = axis_of(&self->trial.task, x, "x"), .y = factor, .failed = "lost"};
    if (y.id == INPUT_COUNT) {
        self->figure.series = "panel";
        return;
    }
    self->figure.y = axis_of(&self->trial.task, y, "y");
    self->figure.colour = factor;
    self->figure.panel = "panel";
}

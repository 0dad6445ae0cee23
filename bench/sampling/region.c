#include "bench/sampling/region.h"

#include <math.h>
#include <string.h>

#include "bench/io/words.h"
#include "reports/number.h"

static bool is_drawn(const region *self, const task *asked, input_id id) {
    const problem *posed = asked->problem;
    if ((id == INPUT_HEIGHT && self->is_format_1) || (id == INPUT_DRAG && task_fixes_drag(asked)))
        return false;
    return (posed->drawn | INPUT_BIT(INPUT_DRAG)) & INPUT_BIT(id) &&
           !(self->given & (input_and_twin(id) | posed->drawn_unless[id]));
}

region region_for(const region *self, const task *asked) {
    region cut = {.name = self->name, .is_format_1 = self->is_format_1};
    input_set given = self->given & problem_inputs(asked->problem);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (given & INPUT_BIT(id) || is_drawn(self, asked, id)) {
            cut.given |= INPUT_BIT(id);
            cut.span[id] = given & INPUT_BIT(id)                       ? self->span[id]
                           : self->is_format_1 && !asked->rule.damping ? inputs[id].ordinary
                                                                       : task_ordinary(asked, id);
        }
    /* Where all else is set, the region is one shot, which starts as it does in `solve`. */
    if (region_varied(&cut) == INPUT_BIT(INPUT_HEIGHT) && !(given & INPUT_BIT(INPUT_HEIGHT)))
        cut.span[INPUT_HEIGHT] = (span){};
    return cut;
}

const char *region_objection(const region *self, const task *asked) {
    point farthest = region_corner(self); /* from 0, which often means "none" */
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (self->given & INPUT_BIT(id) && self->span[id].high != 0)
            farthest.input[id] = self->span[id].high;
    return task_settle(asked, &farthest, 0);
}

region region_in_full(const region *self, const task *asked) {
    region full = *self;
    point corner = region_corner(self), shot = task_unrounded_shot(asked, &corner);
    const input_id defaulted[] = {INPUT_GRAVITY, INPUT_DRAG, INPUT_DT, INPUT_HEIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(defaulted); i++) {
        input_id id = defaulted[i];
        if (!(self->given & INPUT_BIT(id)) && !isnan(shot.input[id])) {
            full.given |= INPUT_BIT(id);
            full.span[id] = (span){shot.input[id], shot.input[id], false};
        }
    }
    return full;
}

const char *region_text(const region *self, const task *asked) {
    region full = region_in_full(self, asked);
    g_autoptr(GString) text = g_string_new(nullptr);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (full.given & INPUT_BIT(id))
            g_string_append_printf(text, " %s", span_text(id, full.span[id]));
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(asked, keys); i < count; i++)
        g_string_append_printf(text, " %s=%s", keys[i].name, keys[i].value);
    return g_intern_string(g_strchug(text->str));
}

bool region_varies(const region *self, input_id id) {
    return self->given & INPUT_BIT(id) && self->span[id].low != self->span[id].high;
}

input_set region_varied(const region *self) {
    input_set varied = 0;
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (region_varies(self, id))
            varied |= INPUT_BIT(id);
    return varied;
}

point region_corner(const region *self) {
    point corner = point_empty();
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (self->given & INPUT_BIT(id))
            corner.input[id] = self->span[id].low;
    return corner;
}

static double along_scale(span self, double value) {
    return self.log ? log(fabs(value)) : value / 2;
}

double span_share(span self, double value) {
    double start = along_scale(self, self.low), width = along_scale(self, self.high) - start;
    return width == 0 ? 0 : (along_scale(self, value) - start) / width;
}

size_t span_bin(span self, double value, size_t bins) {
    return MIN((size_t)(fmax(span_share(self, value), 0) * (double)bins), bins - 1);
}

static double read_end(input_id id, char *text, origin where) {
    double value = read_number(inputs[id].name, g_strstrip(text), where);
    input_check(id, value, where);
    return value;
}

input_id span_read(const char *text, span *read, origin where) {
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    g_auto(GStrv) parts = g_strsplit(sides[0] && sides[1] ? sides[1] : "", ":", 4);
    guint count = g_strv_length(parts);
    read->log = count == 3 && same_name(g_strstrip(parts[2]), "log");
    if (count != 2 && !read->log)
        stop_at(where, "cannot vary '%s'; write NAME=LO:HI or NAME=LO:HI:log, as in speed=5:100",
                text);

    input_id id = input_read_name(g_strstrip(sides[0]), where);
    read->low = read_end(id, parts[0], where);
    read->high = read_end(id, parts[1], where);
    if (read->low > read->high || isinf(read->high))
        stop_at(where, "cannot vary '%s'; give two finite ends, the lower first", text);
    if (read->log && read->low <= 0 && read->high >= 0)
        stop_at(where,
                "cannot vary '%s', as a log scale never reaches 0; start above 0 or drop :log",
                text);
    return id;
}

const char *span_text(input_id id, span self) {
    g_autoptr(GString) text = g_string_new(nullptr);
    g_string_printf(text, "%s=%s", inputs[id].name, number_exact(self.low).text);
    if (self.low != self.high)
        g_string_append_printf(text, ":%s%s", number_exact(self.high).text, self.log ? ":log" : "");
    return g_intern_string(text->str);
}

/* Output number `index` of the generator SplitMix64 (Steele, Lea and Flood), started at `state`. */
static uint64_t split_mix(uint64_t state, uint64_t index) {
    uint64_t bits = state + (index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

double random_share(uint64_t seed, uint64_t stream, uint64_t index) {
    return (double)(split_mix(split_mix(seed, stream), index) >> 11) * 0x1p-53;
}

static void draw_inputs(const sampler *self, input_set which, uint64_t index, point *drawn) {
    for (input_id id = 0; which >> id; id++)
        if (which & INPUT_BIT(id))
            drawn->input[id] =
                span_at(self->region.span[id], random_share(self->seed, inputs[id].stream, index));
}

void sampler_draw(const sampler *self, uint64_t first, size_t count, point *points) {
    input_set varied = region_varied(&self->region);
    input_set of_world = varied & (INPUT_BIT(WORLD_INPUTS) - 1), of_shot = varied & ~of_world;
    uint64_t sharing = of_shot ? self->shots_per_world : 1;
    point drawn = region_corner(&self->region);
    for (uint64_t index = first; index < first + count; index++) {
        if (index == first || index % sharing == 0)
            draw_inputs(self, of_world, index / sharing, &drawn);
        draw_inputs(self, of_shot, index, &drawn);
        points[index - first] = drawn;
    }
}

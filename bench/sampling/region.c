#include "bench/sampling/region.h"

#include <math.h>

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
    g_string_append(text, task_keys_text(asked));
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

#include "bench/commands/replay.h"

#include <math.h>
#include <stdlib.h>

#include "bench/io/words.h"
#include "reports/number.h"

/* Options are read as doubles, and a float's shortest digits do not always survive that. */
static number_text exact_text(double value, drag_precision precision) {
    number_text brief = number_exactf((float)value);
    bool suffices = precision == DRAG_F32 && (float)strtod(brief.text, nullptr) == (float)value;
    return suffices ? brief : number_exact(value);
}

char *replay_command(const task *asked, const char *arguments, const point *shot) {
    GString *line = g_string_new(nullptr);
    g_string_printf(line, "dragbench solve %s %s --model %s --precision %s", asked->problem->name,
                    arguments, drag_model_name(asked->rule.model),
                    precision_names[asked->precision]);
    if (asked->rule.landing != DRAG_LAND_CURVE)
        g_string_append_printf(line, " --landing %s", drag_landing_name(asked->rule.landing));
    if (asked->rule.isa != DRAG_ISA_BEST)
        g_string_append_printf(line, " --isa %s", drag_isa_name(asked->rule.isa));
    task_key keys[MOST_TASK_KEYS];
    for (size_t i = 0, count = task_keys(asked, keys); i < count; i++)
        if (g_str_equal(keys[i].value, "yes"))
            g_string_append_printf(line, " --%s", keys[i].name);
        else
            g_string_append_printf(line, " --%s %s", keys[i].name, keys[i].value);
    for (input_id id = 0; id < INPUT_COUNT; id++)
        if (id != INPUT_MASS && !isnan(shot->input[id]))
            g_string_append_printf(line, " %s %s", input_option(id),
                                   exact_text(shot->input[id], asked->precision).text);
    return g_string_free(line, false);
}

static const char *replay_caveat(const peak *found) {
    const call_place *where = &found->call;
    return where->matters ? interned("as shot %u of a call of %u; other calls give other answers",
                                     where->place + 1, where->length)
                          : nullptr;
}

char *peak_replay(const task *asked, const char *arguments, const peak *found) {
    if (!found->found)
        return nullptr;
    g_autofree char *command = replay_command(asked, arguments, &found->shot);
    return g_strjoin(" # ", command, replay_caveat(found), nullptr);
}

#include "bench/commands/report/scan.h"

#include "bench/commands/flights/shot.h"
#include "bench/commands/report/plan.h"
#include "bench/commands/report/prose.h"
#include "bench/io/words.h"

scan scan_of(const study_request *asked, input_set allowed, const char *rule) {
    const setup_request *setup = &asked->trials.setup;
    input_set varied = region_varied(&setup->region);
    scan made = {.shot = shot_of_setup(setup, asked->kind, asked->from.kind.where)};
    while (made.along < INPUT_COUNT && varied != INPUT_BIT(made.along))
        made.along++;
    if (made.along == INPUT_COUNT || !(varied & allowed))
        stop_at(asked->from.kind.where, "a %s study varies %s, and sets the rest", asked->kind,
                rule);
    made.over = setup->region.span[made.along];
    region fixed = setup->region;
    made.task = scan_task(asked, setup_model(setup, 0), DRAG_F64);
    if (made.along != INPUT_DT && setup->models.count == 1) /* else defaults differ */
        fixed = region_with_defaults(&made.task, &fixed);
    fixed.given &= ~varied;
    made.setting = prose_inputs(&made.task, &fixed);
    return made;
}

point scan_at(const scan *self, double share) {
    point shot = self->shot;
    shot.input[self->along] = span_at(self->over, share);
    return shot;
}

const char *scan_words(const scan *self, double value) {
    const input *varied = &inputs[self->along];
    return text_joined(varied->name, " ",
                       prose_amount(value, 3, unit_under(&self->task.rule, varied->unit)));
}

axis scan_axis(const scan *self) {
    return (axis){inputs[self->along].name, .log = self->over.log};
}

task scan_task(const study_request *asked, drag_model model, drag_precision precision) {
    return setup_task(&asked->trials.setup, problems[DRAG_RANGE], model, precision);
}

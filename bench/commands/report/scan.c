#include "bench/commands/report/scan.h"

#include "bench/commands/flights/shot.h"
#include "bench/commands/report/prose.h"

scan scan_of(const study_request *asked, input_set allowed, const char *rule) {
    input_set varied = region_varied(&asked->trials.setup.region);
    scan made = {.shot =
                     shot_of_setup(&asked->trials.setup, 0, asked->kind, asked->from.kind.where)};
    while (made.along < INPUT_COUNT && varied != INPUT_BIT(made.along))
        made.along++;
    if (made.along == INPUT_COUNT || !(varied & allowed))
        stop_at(asked->from.kind.where, "a %s study varies %s, and sets the rest", asked->kind,
                rule);
    made.over = asked->trials.setup.region.span[made.along];
    region fixed = asked->trials.setup.region;
    fixed.given &= ~varied;
    made.setting = prose_region(&fixed);
    return made;
}

point scan_at(const scan *self, double share) {
    point shot = self->shot;
    shot.input[self->along] = span_at(self->over, share);
    return shot;
}

axis scan_axis(const scan *self) {
    return (axis){inputs[self->along].name, .log = self->over.log};
}

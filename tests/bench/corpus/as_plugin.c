/* The corpus as a plug-in, which can also be wrong in some places of a call. */
#include "solvers/drag_plugin.h"
#include "words.h"

static void range(const drag_world *world, double, const drag_shots *shots) {
    const double *height = shots->input[0], *angle = shots->input[1], *speed = shots->input[2];
    double *distance = shots->result[0], *time = shots->result[1];
    for (size_t i = 0; i < shots->count; i++) {
        size_t lane = HAS("first-lane") && i >= 4 ? i / 4 * 4 : i;
        landing found = faulty_land((shot){world->settings.gravity, world->settings.drag,
                                           height[lane], angle[i], speed[i]});
        bool is_tail = shots->count > 8 && i >= shots->count / 8 * 8;
        bool is_wrong = (HAS("from-17th") && i >= 16) || (HAS("tail") && is_tail);
        distance[i] = found.distance * (is_wrong ? 1 + 1e-9 : 1);
        time[i] = found.time;
        shots->status[0][i] = DRAG_OK;
    }
}

const drag_solver drag_plugin = {
    .version = DRAG_PLUGIN_VERSION,
    .name = "corpus",
    .summary = "whatever $SOLVER says",
    .solve[DRAG_RANGE][DRAG_F64] = range,
};

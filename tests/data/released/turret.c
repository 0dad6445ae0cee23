/* Leads a moving target from a moving turret, in an engine that steps as Unity does. */
#include <stdio.h>

#include "drag.h"
#ifndef DRAG_AIM_H /* the single header holds both */
#include "drag_aim.h"
#endif

int main(void) {
    drag_settings settings = drag_default_settings(DRAG_UNITY);
    settings.drag = 0.3;
    drag_world world;
    drag_prepare(&world, &settings);

    /* Speed, target, its velocity, the shooter's velocity, wind, and the usual gravity. */
    drag_encounterf encounter = {40, {30, 2, 10}, {0, 0, 5}, {3, 0, 0}, {0, 0, 0}, {0, 0, 0}};
    drag_hitf direct, lob;
    drag_interceptf(&world, &encounter, &direct, &lob);
    if (direct.status != DRAG_OK) {
        printf("hold fire: %s\n", drag_status_name(direct.status));
        return 1;
    }
    printf("fire at (%.3f, %.3f, %.3f) m/s to hit after %.3f s\n", (double)direct.velocity.x,
           (double)direct.velocity.y, (double)direct.velocity.z, (double)direct.time);
    return 0;
}

    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.gravity = 9.81;
    settings.drag = 0.3;
    settings.dt = 0.02;
    drag_world world;
    drag_prepare(&world, &settings);
    double height = 0, angle_rad = 0.7853981633974483, speed = 52.5;
    double distance, time;
    uint8_t status[DRAG_MAX_ARCS];
    int32_t rounds = 0;
    drag_shots shots = {1, {&height, &angle_rad, &speed}, {&distance, &time}, {status, status + 1}, &rounds};
    const drag_solver *const *solver = drag_solvers(); /* in drag_plugin.h */
    while (strcmp((*solver)->name, "newton") != 0)
        solver++;
    (*solver)->solve[DRAG_RANGE][DRAG_F64](&world, 0.1, &shots);

    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.gravity = 9.81;
    settings.drag = 0.3;
    settings.dt = 0.02;
    drag_world world;
    drag_prepare(&world, &settings);
    double height = 0, distance = 51, speed = 52.5;
    drag_arc low, high;
    drag_status status = drag_angle(&world, height, distance, speed, &low, &high);

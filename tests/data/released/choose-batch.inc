    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.gravity = 9.81;
    settings.drag = 0.3;
    settings.dt = 0.02;
    drag_world world;
    drag_prepare(&world, &settings);
    double height = 0, angle_rad = 0.7853981633974483, speed = 52.5;
    double distance, time;
    uint8_t status;
    size_t count = 1; /* for more, make each of these an array */
    drag_range_batch(&world, count, &height, &angle_rad, &speed, &distance, &time, &status);

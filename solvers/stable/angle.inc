/* `angle` in lanes: a chase of a target that stands still. */

DRAG_INLINE TYPED(lane_world) TYPED(world_for_angle)(const drag_world *world) {
    TYPED(lane_world) lanes = TYPED(world_in_lanes)(world);
    lanes.is_usual = lanes.is_usual && world->settings.landing == DRAG_LAND_CURVE &&
                     world->curve.fall >= (double)ARC_LEAST;
    return lanes;
}

DRAG_INLINE void TYPED(chase_in_plane)(const TYPED(lane_world) *world, lane height, lane distance,
                                       lane speed, TYPED(lane_chase) *chase) {
    TYPED(begin_chase)(world, speed, chase);
    chase->barrel = splat(0);
    chase->aside_squared = distance * distance;
    chase->start.at[0] = -height;
    chase->rate.at[0] = world->delta;
    chase->pull.at[0] = world->fall;
    chase->is_usual &=
        TYPED(between)(ARC_LEAST, distance, ARC_GREATEST) & TYPED(no_larger)(height, ARC_GREATEST);
}

/* Returns the lanes that fly freely. */
DRAG_INLINE lane_mask TYPED(answer_angle)(const drag_world *world, const TYPED(lane_arc) *arc,
                                          lane distance, lane speed, lane results[2]) {
    lane angle = TYPED(drag_atan2_ahead)(arc->offset.at[0], distance);
    /* The float nearest pi/2 lies above it, and would lean backwards. */
    results[0] = BY_PRECISION(greater(splat(-UPRIGHT), lesser(splat(UPRIGHT), angle)), angle);
    results[1] = arc->hit_time;
    const real *limits = BY_PRECISION(world->kernelf, world->kernel);
    return less(fused(arc->hit_time, splat(limits[WORLD_CAP_GAIN]), speed),
                splat(limits[WORLD_CAP_CLEAR])) &
           less(arc->hit_time, splat(limits[WORLD_LONGEST_TIME]));
}

DRAG_OUT_OF_LINE drag_status TYPED(solve_angle)(const drag_world *world, real height, real distance,
                                                real speed, BY_PRECISION(drag_arcf, drag_arc) * low,
                                                BY_PRECISION(drag_arcf, drag_arc) * high) {
    TYPED(lane_world) lanes = TYPED(world_for_angle)(world);
    TYPED(lane_chase) chase;
    TYPED(lane_arc) pair[2];
    TYPED(chase_in_plane)(&lanes, splat(height), splat(distance), splat(speed), &chase);
    drag_status status = TYPED(find_pair)(&lanes, &chase, IN_PLANE, pair);
    if (DRAG_RARELY(status == DRAG_FAILED))
        return BY_PRECISION(angle_in_double, angle_with_care)(world, height, distance, speed, low,
                                                              high);
    BY_PRECISION(drag_arcf, drag_arc) none = {status, (real)NAN, (real)NAN};
    if (status != DRAG_OK) {
        *low = *high = none;
        return status;
    }
    lane results[2][2], aims[2];
    unsigned free_lanes = all_lanes;
    for (int each = 0; each < TYPED(pair_size); each++) {
        free_lanes &= flags(
            TYPED(answer_angle)(world, &pair[each], splat(distance), splat(speed), results[each]));
        aims[each] = pair[each].offset.at[0];
    }
    DRAG_UNROLL
    for (int which = 0; which < 2; which++) {
        BY_PRECISION(drag_arcf, drag_arc)
        arc = {DRAG_OK, TYPED(of_arc)(&results[0][0], 2, which),
               TYPED(of_arc)(&results[0][1], 2, which)};
        if (DRAG_RARELY(free_lanes != all_lanes))
            none.status =
                status_of_arc(world, (double)distance, (double)TYPED(of_arc)(aims, 1, which),
                              (double)speed, (double)arc.time);
        *(which ? high : low) = none.status == DRAG_OK ? arc : none;
    }
    return drag_either_status(low->status, high->status);
}

DRAG_OUT_OF_LINE void TYPED(solve_angle_batch)(const drag_world *world, const drag_shots *shots,
                                               drag_solve *singly) {
    const TYPED(lane_world) lanes = TYPED(world_for_angle)(world);
    for (size_t first = 0; first < shots->count; first += (size_t)ARC_GROUPS * lane_count) {
        TYPED(lane_chase) chases[ARC_GROUPS];
        TYPED(lane_arc) arcs[2 * ARC_GROUPS];
        lane distance[ARC_GROUPS], speed[ARC_GROUPS];
        int groups = TYPED(groups_from)(shots, first);
        for (int group = 0; group < groups; group++) {
            size_t at = first + (size_t)group * lane_count;
            int count = TYPED(lanes_from)(shots, at);
            distance[group] = TYPED(load_column)(shots, 1, at, count);
            speed[group] = TYPED(load_column)(shots, 2, at, count);
            TYPED(chase_in_plane)(&lanes, TYPED(load_column)(shots, 0, at, count), distance[group],
                                  speed[group], &chases[group]);
        }
        TYPED(find_arcs)(&lanes, chases, groups, IN_PLANE, arcs);
        for (int group = 0; group < groups; group++) {
            TYPED(lane_answers) answers;
            const TYPED(lane_arc) *pair = arcs + 2 * group;
            lane_mask is_free = TYPED(answer_angle)(world, &pair[0], distance[group], speed[group],
                                                    answers.result[0]) &
                                TYPED(answer_angle)(world, &pair[1], distance[group], speed[group],
                                                    answers.result[1]);
            TYPED(store_answers)(world, shots, first + (size_t)group * lane_count, pair, is_free,
                                 ANGLE_RESULTS, singly, &answers);
        }
    }
}

/* From the arcs of a register of shots to columns of results. */

typedef struct TYPED(lane_answers) {
    lane result[2][HIT_RESULTS], status[2];
} TYPED(lane_answers);

/* A column that is not given is 0. */
DRAG_INLINE lane TYPED(load_column)(const drag_shots *shots, int column, size_t first, int count) {
    const real *from = (const real *)shots->input[column];
    return from ? TYPED(load)(from + first, count) : splat(0);
}

DRAG_INLINE int TYPED(lanes_from)(const drag_shots *shots, size_t first) {
    return shots->count - first < lane_count ? (int)(shots->count - first) : lane_count;
}

DRAG_INLINE int TYPED(groups_from)(const drag_shots *shots, size_t first) {
    size_t groups = (shots->count - first + lane_count - 1) / lane_count;
    return groups < ARC_GROUPS ? (int)groups : ARC_GROUPS;
}

/* Has `singly` answer the lanes of `rare`. Nothing is stored yet, so the inputs are intact. */
DRAG_OUT_OF_LINE void TYPED(answer_singly)(const drag_world *world, const drag_shots *shots,
                                           size_t first, unsigned rare, int results,
                                           drag_solve *singly, TYPED(lane_answers) *answers) {
    drag_shots one;
    uint8_t status[2];
    memset(&one, 0, sizeof one);
    one.count = 1;
    for (size_t i = 0; i < lane_count; i++) {
        if (!(rare >> i & 1))
            continue;
        for (int column = 0; column < DRAG_INPUT_ROOM; column++)
            if (shots->input[column])
                one.input[column] = (const real *)shots->input[column] + first + i;
        for (int arc = 0; arc < 2; arc++) {
            one.status[arc] = &status[arc];
            for (int each = 0; each < results; each++)
                one.result[arc * results + each] = (real *)&answers->result[arc][each] + i;
        }
        singly(world, 0, &one);
        for (int arc = 0; arc < 2; arc++)
            ((real *)&answers->status[arc])[i] = status[arc];
    }
}

/* `answers` holds the results for the lanes that hit, and `is_free` says where those stand. A
 * column of results may be NULL. */
DRAG_INLINE void TYPED(store_answers)(const drag_world *world, const drag_shots *shots,
                                      size_t first, const TYPED(lane_arc) pair[2],
                                      lane_mask is_free, int results, drag_solve *singly,
                                      TYPED(lane_answers) *answers) {
    int count = TYPED(lanes_from)(shots, first);
    lane_mask is_missed = pair[0].is_missed | pair[1].is_missed;
    DRAG_UNROLL
    for (int arc = 0; arc < 2; arc++) {
        answers->status[arc] = pick(is_missed, splat(DRAG_UNREACHABLE), splat(DRAG_OK));
        DRAG_UNROLL
        for (int each = 0; each < results; each++)
            answers->result[arc][each] =
                pick(is_missed, splat((real)NAN), answers->result[arc][each]);
    }
    unsigned done = flags(is_missed | (pair[0].is_hit & pair[1].is_hit & is_free));
    unsigned rare = ~done & ((1u << count) - 1);
    if (DRAG_RARELY(rare))
        TYPED(answer_singly)(world, shots, first, rare, results, singly, answers);
    DRAG_UNROLL
    for (int arc = 0; arc < 2; arc++) {
        TYPED(store_bytes)(shots->status[arc] + first, answers->status[arc], count);
        DRAG_UNROLL
        for (int each = 0; each < results; each++) {
            real *to = (real *)shots->result[arc * results + each];
            if (to)
                TYPED(store)(to + first, answers->result[arc][each], count);
        }
    }
}

/* One arc's value from the registers of find_pair. */
DRAG_INLINE real TYPED(of_arc)(const lane *values, int stride, int arc) {
    real both[lane_count];
    TYPED(store)(both, values[lane_count == 1 ? arc * stride : 0], lane_count);
    return both[lane_count == 1 ? 0 : arc];
}

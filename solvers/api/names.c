#include "../drag.h"

#define NAME_IN(names, value)                                                                      \
    ((size_t)(value) < sizeof(names) / sizeof *(names) ? (names)[value] : NULL)

const char *drag_status_name(drag_status status) {
    static const char *const names[DRAG_STATUS_COUNT] = {
        "ok", "unreachable", "overdamped", "speed-capped", "out-of-range", "invalid", "failed"};
    return NAME_IN(names, status);
}

const char *drag_model_name(drag_model model) {
    static const char *const names[DRAG_MODEL_COUNT] = {"continuous",
                                                        "physx",
                                                        "jolt",
                                                        "box2d2",
                                                        "box2d3",
                                                        "rapier",
                                                        "godot",
                                                        "bullet",
                                                        "move-damp-gravity",
                                                        "move-gravity-damp"};
    return NAME_IN(names, model);
}

const char *drag_landing_name(drag_landing landing) {
    static const char *const names[DRAG_LANDING_COUNT] = {"curve", "chord", "step"};
    return NAME_IN(names, landing);
}

const char *drag_isa_name(drag_isa isa) {
    static const char *const names[DRAG_ISA_COUNT] = {"best", "portable", "avx2", "avx512", "neon"};
    return NAME_IN(names, isa);
}

#include "../drag.h"

#define NAME_IN(names, value)                                                                      \
    ((size_t)(value) < sizeof(names) / sizeof *(names) ? (names)[value] : NULL)

const char *drag_version(void) {
    return DRAG_VERSION;
}

const char *drag_status_name(drag_status status) {
    static const char *const names[DRAG_STATUS_COUNT] = {
        "ok",           "unreachable", "overdamped", "speed-capped",
        "out-of-range", "invalid",     "failed",     "asleep"};
    return NAME_IN(names, status);
}

const char *drag_model_name(drag_model model) {
    const drag_preset *preset = drag_model_preset(model);
    return preset ? preset->name : NULL;
}

const char *drag_order_name(drag_order order) {
    static const char *const names[DRAG_ORDER_COUNT] = {
        "continuous",        "gravity-damp-move", "damp-gravity-move", "gravity-move-damp",
        "damp-move-gravity", "move-damp-gravity", "move-gravity-damp", "custom"};
    return NAME_IN(names, order);
}

const char *drag_damping_name(drag_damping damping) {
    static const char *const names[DRAG_DAMPING_COUNT] = {
        "own",           "subtract",      "divide",          "exponential",
        "keep-per-step", "loss-per-step", "keep-per-second", "loss-per-second"};
    return NAME_IN(names, damping);
}

const char *drag_move_name(drag_move move) {
    static const char *const names[DRAG_MOVE_COUNT] = {"plain", "mean"};
    return NAME_IN(names, move);
}

const char *drag_landing_name(drag_landing landing) {
    static const char *const names[DRAG_LANDING_COUNT] = {"curve", "chord", "step"};
    return NAME_IN(names, landing);
}

const char *drag_isa_name(drag_isa isa) {
    static const char *const names[DRAG_ISA_COUNT] = {"best", "portable", "avx2", "avx512", "neon"};
    return NAME_IN(names, isa);
}

#include "bench/peers/calls.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>
#include <tgmath.h>

#include "solvers/drag_fit.h"

static constexpr int PATH_POINTS = 64;

static const char *plugin_folder;
static drag_world curved, chorded, stepped, weightless, portable, godot4, box2d3, bullet, prepared;
static drag_flight_log logged;
static drag_fit_result fitted;

static void *look_up(const char *plugin, const char *symbol) {
    g_autofree char *path = g_strdup_printf("%s/%s.so", plugin_folder, plugin);
    void *library = dlopen(path, RTLD_NOW);
    void *found = library ? dlsym(library, symbol) : nullptr;
    if (!found) {
        g_printerr("function-speed: %s\n", dlerror());
        exit(2);
    }
    return found;
}

#define REAL float
#define TYPED(name) name##f
#define PRECISION DRAG_F32
#include "bench/peers/calls.inc"

#define REAL double
#define TYPED(name) name
#define PRECISION DRAG_F64
#include "bench/peers/calls.inc"

static void prepare_world(drag_world *world, double gravity, drag_landing landing, drag_isa isa) {
    drag_settings settings = drag_default_settings(DRAG_PHYSX);
    settings.drag = 0.27;
    settings.gravity = gravity;
    settings.landing = landing;
    settings.isa = isa;
    drag_prepare(world, &settings);
}

/* The same rate of drag, in an engine with a rule that costs more. */
static void prepare_engine(drag_world *world, drag_model model, drag_isa isa) {
    drag_settings settings = drag_default_settings(model);
    settings.drag = drag_for_rate(&settings, curved.settings.drag);
    settings.isa = isa;
    drag_prepare(world, &settings);
}

/* A flight of four seconds in fine steps, printed to a millimetre. */
static void log_flight() {
    static double time[CALL_SHOTS], x[CALL_SHOTS], y[CALL_SHOTS];
    drag_settings settings = curved.settings;
    settings.dt = 4.0 / CALL_SHOTS;
    drag_world world;
    drag_prepare(&world, &settings);
    for (int i = 0; i < CALL_SHOTS; i++) {
        drag_state at;
        drag_position_at_step(&world, (drag_state){0, 2, 30, 25}, i, &at);
        time[i] = i * settings.dt;
        x[i] = round(1000 * at.x) / 1000;
        y[i] = round(1000 * at.y) / 1000;
    }
    logged = (drag_flight_log){.count = CALL_SHOTS, .time = time, .position = {x, y}};
}

const timed_call *calls_prepare(const char *folder, drag_isa isa) {
    plugin_folder = folder;
    prepare_world(&curved, 9.81, DRAG_LAND_CURVE, isa);
    prepare_world(&chorded, 9.81, DRAG_LAND_CHORD, isa);
    prepare_world(&stepped, 9.81, DRAG_LAND_STEP, isa);
    prepare_world(&weightless, 0, DRAG_LAND_CURVE, isa);
    prepare_world(&portable, 9.81, DRAG_LAND_CURVE, DRAG_ISA_PORTABLE);
    prepare_engine(&godot4, DRAG_GODOT4, isa);
    prepare_engine(&box2d3, DRAG_BOX2D3, isa);
    prepare_engine(&bullet, DRAG_BULLET, isa);
    log_flight();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < CALL_SHOTS; i++) {
        double drawn[9];
        for (size_t each = 0; each < G_N_ELEMENTS(drawn); each++)
            drawn[each] = g_rand_double(random);
        set_shot(i, drawn);
        set_shotf(i, drawn);
    }
#define LIST_CALL(name, each, call) {#name, {time_##name##f, time_##name}},
    static const timed_call calls[] = {EVERY_CALL(LIST_CALL){}};
    return calls;
}

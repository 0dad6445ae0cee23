#include "bench/peers/calls.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>
#include <tgmath.h>

#include "solvers/drag_aim.h"

static constexpr int PATH_POINTS = 64;

static const char *plugin_folder;
static drag_world curved, chorded, stepped, weightless, portable, prepared;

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

const timed_call *calls_prepare(const char *folder, drag_isa isa) {
    plugin_folder = folder;
    prepare_world(&curved, 9.81, DRAG_LAND_CURVE, isa);
    prepare_world(&chorded, 9.81, DRAG_LAND_CHORD, isa);
    prepare_world(&stepped, 9.81, DRAG_LAND_STEP, isa);
    prepare_world(&weightless, 0, DRAG_LAND_CURVE, isa);
    prepare_world(&portable, 9.81, DRAG_LAND_CURVE, DRAG_ISA_PORTABLE);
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

#include "bench/solvers/plugin.h"

#include <dlfcn.h>
#include <glib.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "bench/io/words.h"

static bool serves_a_problem(const drag_solver *solver) {
    for (int problem = 0; problem < DRAG_PROBLEM_COUNT; problem++)
        for (int precision = 0; precision < DRAG_PRECISION_COUNT; precision++)
            if (solver->solve[problem][precision])
                return true;
    return false;
}

/* --solver must be able to name it, and there a comma or an @ has a meaning. */
static bool is_usable_name(const char *name) {
    return name && *name && !strpbrk(name, ",@\n\r") && g_utf8_validate(name, -1, nullptr);
}

static const drag_solver *load_solver(const char *path, origin where) {
    /* Given a bare name, dlopen would search the system's libraries instead. */
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    void *library = dlopen(absolute, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        stop_at(where, "cannot load the plug-in %s (%s); build it with cc -shared -fPIC", path,
                dlerror());
    const drag_solver *solver = dlsym(library, "drag_plugin");
    if (!solver)
        stop("%s is not a plug-in: it must define `const drag_solver drag_plugin`, as "
             "drag_plugin.h describes",
             path);
    if (solver->version != DRAG_PLUGIN_VERSION)
        stop("%s is a version %d plug-in and this dragbench loads version %d; rebuild it with "
             "this release's drag_plugin.h and .version = DRAG_PLUGIN_VERSION",
             path, solver->version, DRAG_PLUGIN_VERSION);
    if (!is_usable_name(solver->name))
        stop("%s: drag_plugin.name must be one line of UTF-8 with no comma or @", path);
    if (!serves_a_problem(solver))
        stop("%s: drag_plugin.solve holds no function; fill in at least one", path);
    return solver;
}

static const char *crash_message;
static bool is_finished;

static void report_crash(int number) {
    (void)number;
    ssize_t written = write(STDERR_FILENO, crash_message, strlen(crash_message));
    (void)written;
    _exit(EXIT_USAGE);
}

static void report_early_exit(int status, void *unused G_GNUC_UNUSED) {
    if (status != EXIT_USAGE && !is_finished)
        report_crash(0);
}

/* The handler has a stack of its own in each thread, as the crash may be a stack overflow. */
static void watch_for_crashes(void) {
    static _Thread_local char stack[1 << 16];
#pragma omp parallel
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, nullptr);
    const struct sigaction action = {.sa_handler = report_crash, .sa_flags = SA_ONSTACK};
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &action, nullptr);
    on_exit(report_early_exit, nullptr);
}

const drag_solver *plugin_load(const char *path, origin where) {
    if (!crash_message)
        watch_for_crashes();
    crash_message = interned("dragbench: crashed or exited while running the plug-in %s; build it "
                             "with -g -fsanitize=undefined, or run this in a debugger\n",
                             path);
    return load_solver(path, where);
}

void plugins_finish(void) {
    is_finished = true;
}

static void load_folder(GPtrArray *solvers, const char *home, const char *folder) {
    g_autofree char *path = g_build_filename(home, folder, nullptr);
    g_autoptr(GDir) files = g_dir_open(path, 0, nullptr);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(path, name, nullptr);
        if (g_str_has_suffix(name, ".so"))
            g_ptr_array_add(solvers, (void *)load_solver(file, COMMAND_LINE));
    }
}

static int compare_names(const void *left, const void *right) {
    return strcmp((*(drag_solver *const *)left)->name, (*(drag_solver *const *)right)->name);
}

const drag_solver *const *plugin_peers(void) {
    static GPtrArray *peers;
    if (!peers) {
        g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
        g_autofree char *home = g_path_get_dirname(program ? program : "/");
        peers = g_ptr_array_new();
        load_folder(peers, home, "peers");
        if (peers->len == 0)
            load_folder(peers, home, "../lib/dragbench");
        g_ptr_array_sort(peers, compare_names);
        g_ptr_array_add(peers, nullptr);
    }
    return (const drag_solver *const *)peers->pdata;
}

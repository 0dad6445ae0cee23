#include "bench/solvers/plugin.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/io/words.h"
#include "bench/solvers/host.h"
#include "reports/files.h"

constexpr int MILLISECONDS_A_WAIT = 100;
constexpr int MOST_PRINTED = 4096;

struct plugin {
    const char *path, *absolute;
    drag_solver descriptor;
    GAsyncQueue *idle; /* of host */
    const char *fault; /* atomic, as is the next */
    int printed;
};

typedef struct host {
    plugin *plugin;
    GPid process;
    int socket, output;
    double timeout, waited;
    const char *fault;
} host;

static int fault_count;

static void pass_on_printing(host *self) {
    char text[MOST_PRINTED];
    ssize_t length = read(self->output, text, sizeof text);
    if (length == 0) {
        close(self->output);
        self->output = -1;
    }
    if (length <= 0 || g_atomic_int_get(&self->plugin->printed) >= MOST_PRINTED)
        return;
    if (g_atomic_int_add(&self->plugin->printed, (int)length) == 0)
        warnx("the plug-in %s prints to standard output, which holds the results; print to "
              "standard error. Its output begins:",
              self->plugin->path);
    fwrite(text, 1, (size_t)length, stderr);
}

/* Waits are short and counted one by one, so that time spent suspended is no timeout. */
static void wait_for(host *self, short event) {
    struct pollfd watched[] = {{self->socket, event, 0}, {self->output, POLLIN, 0}};
    gint64 start = g_get_monotonic_time();
    poll(watched, G_N_ELEMENTS(watched), MILLISECONDS_A_WAIT);
    if (watched[1].revents)
        pass_on_printing(self);
    self->waited +=
        MIN(1e-6 * (double)(g_get_monotonic_time() - start), 2e-3 * MILLISECONDS_A_WAIT);
}

/* Returns how it had ended, if it had. */
static const char *host_end(host *self) {
    int status = 0;
    kill(self->process, SIGKILL);
    waitpid(self->process, &status, 0);
    close(self->socket);
    close(self->output);
    self->process = 0;
    return WIFEXITED(status) ? interned("exited with status %d", WEXITSTATUS(status))
                             : interned("crashed with signal %d (%s)", WTERMSIG(status),
                                        g_strsignal(WTERMSIG(status)));
}

static bool exchange(host *self, parcel whole, bool sends) {
    for (self->waited = 0; whole.count > 0 && !self->fault;) {
        wait_for(self, sends ? POLLOUT : POLLIN);
        if (!parcel_move(&whole, self->socket, sends))
            self->fault = host_end(self);
        else if (whole.count > 0 && self->waited > self->timeout)
            self->fault = interned("timed out after %g s (if it is only slow, raise --timeout)",
                                   self->timeout);
    }
    return !self->fault;
}

static host *host_start(plugin *hosted, double timeout, host_greeting *greeting) {
    host *self = g_new(host, 1);
    *self = (host){hosted, .timeout = timeout};
    const char *arguments[] = {"/proc/self/exe", "dragbench", HOST_ARGUMENT, hosted->absolute,
                               nullptr};
    int ends[2];
    GError *error = nullptr;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 ||
        !g_spawn_async_with_pipes_and_fds(
            nullptr, arguments, nullptr, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_FILE_AND_ARGV_ZERO,
            nullptr, nullptr, -1, -1, -1, &ends[1], &(int){HOST_SOCKET}, 1, &self->process, nullptr,
            &self->output, nullptr, &error))
        stop("cannot start a process for the plug-in %s: %s; try fewer --threads", hosted->path,
             error ? error->message : g_strerror(errno));
    close(ends[1]);
    self->socket = ends[0];
    fcntl(self->socket, F_SETFL, O_NONBLOCK);
    *greeting = (host_greeting){};
    if (exchange(self, (parcel){1, {{greeting, sizeof *greeting}}}, false) && *greeting->fault)
        self->fault = g_intern_string(greeting->fault);
    return self;
}

static void host_release(host *self, const char *occasion) {
    plugin *hosted = self->plugin;
    if (!self->fault) {
        g_async_queue_push(hosted->idle, self);
        return;
    }
    if (g_atomic_pointer_compare_and_exchange(&hosted->fault, nullptr, self->fault)) {
        g_atomic_int_inc(&fault_count);
        warnx("%s %s in the plug-in %s. That is its own fault: its shots now count as failures, "
              "and other solvers are not affected",
              occasion, self->fault, hosted->path);
    }
    if (self->process)
        host_end(self);
    g_free(self);
}

/* Cores can differ in speed, so a plug-in is timed on the one that built-in solvers are. */
static void bring_to_this_core(const host *self) {
    cpu_set_t here = {};
    CPU_SET((size_t)sched_getcpu(), &here);
    sched_setaffinity(self->process, sizeof here, &here);
}

static double host_run(host *self, batch *shots, const host_request *request) {
    cpu_set_t cores;
    bool moves = request->load.kind != WORKLOAD_ANSWERS && self->process &&
                 sched_getaffinity(self->process, sizeof cores, &cores) == 0;
    if (moves)
        bring_to_this_core(self);
    host_reply reply = {};
    parcel out = {1, {{(void *)request, sizeof *request}}}, in = {1, {{&reply, sizeof reply}}};
    parcel_add_inputs(&out, shots, request);
    parcel_add_outputs(&in, shots, request->rows);
    if (exchange(self, out, true) && exchange(self, in, false) && *reply.fault)
        self->fault = interned("%.*s", (int)sizeof reply.fault, reply.fault);
    if (moves && self->process)
        sched_setaffinity(self->process, sizeof cores, &cores);
    return reply.seconds;
}

double plugin_run(plugin *self, double timeout, batch *shots, size_t calls, const workload *load) {
    const problem *posed = shots->task.problem;
    host_request request = {posed->id,       shots->task.precision, 0,     shots->count,
                            shots->answered, shots->worlds->len,    calls, *load};
    for (size_t i = 0; i < posed->input_count; i++)
        request.used |= shots->present >> i & 1 ? INPUT_BIT(posed->input[i]) : 0;
    double seconds = 0;
    if (!plugin_fault(self)) {
        host *running = g_async_queue_try_pop(self->idle);
        running = running ? running : host_start(self, timeout, &(host_greeting){});
        running->timeout = timeout;
        seconds = host_run(running, shots, &request);
        host_release(running, "a call");
    }
    if (plugin_fault(self))
        batch_reset(shots, request.rows);
    return seconds;
}

const char *plugin_fault(const plugin *self) {
    return g_atomic_pointer_get(&self->fault);
}

bool plugins_had_fault(void) {
    return g_atomic_int_get(&fault_count) > 0;
}

static const char *own_text(const char *pointer, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return pointer ? g_intern_string(valid) : nullptr;
}

static plugin *load(const char *path, const char *absolute, double timeout, origin where) {
    plugin *self = g_new(plugin, 1);
    *self = (plugin){g_intern_string(path), absolute, .idle = g_async_queue_new()};
    host_greeting greeting;
    host *first = host_start(self, timeout, &greeting);
    if (*greeting.refusal)
        stop_at(where, "%s %s", path, greeting.refusal);
    if (!*greeting.name)
        stop_at(where, "loading %s in the plug-in %s", first->fault, path);
    drag_solver *descriptor = &self->descriptor;
    *descriptor = greeting.descriptor;
    descriptor->name = own_text(descriptor->name, greeting.name);
    descriptor->summary = own_text(descriptor->summary, greeting.summary);
    descriptor->tolerance_unit = own_text(descriptor->tolerance_unit, greeting.tolerance_unit);
    host_release(first, "loading");
    return self;
}

solver solver_of_plugin(const char *path, double timeout, origin where) {
    static GData *loaded;
    file_protect(path);
    /* Given a bare name, dlopen would search the system's libraries instead. */
    g_autofree char *absolute = g_canonicalize_filename(path, nullptr);
    plugin *self = g_datalist_get_data(&loaded, absolute);
    if (!self) {
        self = load(path, g_intern_string(absolute), timeout, where);
        g_datalist_set_data(&loaded, absolute, self);
    }
    solver made = solver_of_descriptor(&self->descriptor);
    made.plugin = self;
    made.timeout = timeout;
    return made;
}

static void add_folder(solver_list *peers, const char *folder, double timeout) {
    g_autofree char *path = file_beside_program(folder);
    g_autoptr(GDir) files = g_dir_open(path, 0, nullptr);
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *file = g_build_filename(path, name, nullptr);
        if (g_str_has_suffix(name, ".so"))
            solver_list_add(peers, solver_of_plugin(file, timeout, COMMAND_LINE));
    }
}

static int compare_labels(const void *left, const void *right) {
    return strcmp(((const solver *)left)->label, ((const solver *)right)->label);
}

solver_list solver_list_peers(double timeout) {
    solver_list peers = {};
    add_folder(&peers, "peers", timeout);
    if (peers.count == 0)
        add_folder(&peers, "../lib/dragbench", timeout);
    qsort(peers.at, peers.count, sizeof *peers.at, compare_labels);
    return peers;
}

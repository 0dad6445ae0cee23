#include "bench/solvers/host.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <fenv.h>
#include <float.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

void parcel_add(parcel *self, const void *start, size_t size) {
    if (size > 0)
        self->part[self->count++] = (struct iovec){(void *)start, size};
}

void parcel_add_inputs(parcel *self, const batch *shots, const host_request *request) {
    parcel_add(self, shots->worlds->data, request->worlds * sizeof(drag_world));
    parcel_add(self, shots->calls->data, request->calls * sizeof(call));
    for (size_t i = 0; i < DRAG_INPUT_ROOM; i++)
        if (shots->columns.input[i])
            parcel_add(self, shots->columns.input[i], request->rows * shots->width);
}

void parcel_add_outputs(parcel *self, const batch *shots, size_t rows) {
    for (size_t i = 0; shots->columns.result[i]; i++)
        parcel_add(self, shots->columns.result[i], rows * shots->width);
    for (size_t arc = 0; arc < DRAG_MAX_ARCS; arc++)
        parcel_add(self, shots->columns.status[arc], rows);
    parcel_add(self, shots->columns.rounds, rows * sizeof(int32_t));
}

bool parcel_move(parcel *self, int socket, bool sends) {
    struct msghdr message = {.msg_iov = self->part, .msg_iovlen = (size_t)self->count};
    ssize_t moved = sends ? sendmsg(socket, &message, MSG_NOSIGNAL) : recvmsg(socket, &message, 0);
    if (moved <= 0)
        return moved < 0 && (errno == EAGAIN || errno == EINTR);
    struct iovec *next = self->part;
    size_t left = (size_t)moved;
    for (; self->count > 0 && left >= next->iov_len; self->count--)
        left -= next++->iov_len;
    memmove(self->part, next, (size_t)self->count * sizeof *next);
    self->part[0] =
        (struct iovec){(char *)self->part[0].iov_base + left, self->part[0].iov_len - left};
    return true;
}

static void exchange(parcel whole, bool sends) {
    while (whole.count > 0)
        if (!parcel_move(&whole, HOST_SOCKET, sends))
            _exit(EXIT_SUCCESS);
}

/* By its effects, since fegetround sees only one of x86's two control words. */
static const char *arithmetic_fault(void) {
    volatile double one = 1, small = 0x1p-60, least_normal = DBL_MIN;
    if (fegetround() != FE_TONEAREST || one + small != one || one - small != one)
        return "changed the rounding mode";
    volatile double subnormal = least_normal / 2;
    return subnormal > 0 ? nullptr : "turned on flush-to-zero, as -ffast-math can";
}

static const char *make_calls(batch *shots, drag_solve *solve, double tolerance) {
    batch_reset(shots, shots->rows);
    for (size_t i = 0; i < shots->calls->len; i++) {
        const call *made = batch_call(shots, i);
        drag_shots part = {};
        batch_slice(shots, made->first, made->count, &part);
        solve(batch_world(shots, made), tolerance, &part);
        if (!batch_is_blank(shots, made->first + made->count))
            return "wrote past its last shot";
    }
    return nullptr;
}

/* The worlds are the first part. */
static const char *input_fault(const parcel *inputs, const GByteArray *copy) {
    const guint8 *before = copy->data;
    for (int i = 0; i < inputs->count; before += inputs->part[i++].iov_len)
        if (memcmp(inputs->part[i].iov_base, before, inputs->part[i].iov_len) != 0)
            return i == 0 ? "wrote to its world" : "wrote to its inputs";
    return nullptr;
}

static host_reply answer_request(const drag_solver *plugin, const host_request *request,
                                 batch *shots, GByteArray *copy) {
    shots->capacity = request->rows;
    batch_open(shots, &(task){problems[request->problem], .precision = request->precision},
               request->used);
    shots->count = request->count;
    shots->rows = request->rows;
    g_array_set_size(shots->worlds, (guint)request->worlds);
    g_array_set_size(shots->calls, (guint)request->calls);
    parcel inputs = {};
    parcel_add_inputs(&inputs, shots, request);
    exchange(inputs, false);
    g_byte_array_set_size(copy, 0);
    for (int i = 0; i < inputs.count; i++)
        g_byte_array_append(copy, inputs.part[i].iov_base, (guint)inputs.part[i].iov_len);

    drag_solve *solve = plugin->solve[request->problem][request->precision];
    host_reply reply = {};
    const char *fault = nullptr;
    if (request->load.kind == WORKLOAD_ANSWERS)
        fault = make_calls(shots, solve, request->load.tolerance);
    else /* the process's clock counts any threads that the plug-in starts */
        reply.seconds = workload_time(&request->load, shots, solve, CLOCK_PROCESS_CPUTIME_ID);
    fault = fault ? fault : arithmetic_fault();
    fault = fault ? fault : input_fault(&inputs, copy);
    g_strlcpy(reply.fault, fault ? fault : "", sizeof reply.fault);
    return reply;
}

static bool serves_a_problem(const drag_solver *plugin) {
    for (int id = 0; id < DRAG_PROBLEM_COUNT; id++)
        if (plugin->solve[id][DRAG_F32] || plugin->solve[id][DRAG_F64])
            return true;
    return false;
}

/* --solver must be able to name it, and there a comma or an @ has a meaning. */
static bool is_usable_name(const char *name) {
    return name && *name && strlen(name) < HOST_TEXT && !strpbrk(name, ",@\n\r") &&
           g_utf8_validate(name, -1, nullptr);
}

/* The refusal, which follows the path in a message; or nullptr. */
static const char *load(const char *path, const drag_solver **plugin) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return g_strdup_printf("cannot be loaded (%s); build it with cc -shared -fPIC", dlerror());
    *plugin = dlsym(library, "drag_plugin");
    if (!*plugin)
        return "is not a plug-in: it must define `const drag_solver drag_plugin`, as drag_plugin.h "
               "describes";
    if ((*plugin)->version != DRAG_PLUGIN_VERSION)
        return g_strdup_printf(
            "is a version %d plug-in and this dragbench loads version %d; rebuild "
            "it with this release's drag_plugin.h and .version = "
            "DRAG_PLUGIN_VERSION",
            (*plugin)->version, DRAG_PLUGIN_VERSION);
    if (!is_usable_name((*plugin)->name))
        return "has no usable drag_plugin.name: it must be one short line of UTF-8 with no comma "
               "or @";
    return serves_a_problem(*plugin) ? nullptr
                                     : "has no function in drag_plugin.solve; fill in at least one";
}

static void copy_text(char into[HOST_TEXT], const char *text) {
    g_strlcpy(into, text ? text : "", HOST_TEXT);
}

static const drag_solver *greet(const char *path) {
    host_greeting greeting = {};
    const drag_solver *plugin = nullptr;
    const char *refusal = load(path, &plugin);
    copy_text(greeting.refusal, refusal);
    copy_text(greeting.fault, arithmetic_fault());
    if (plugin && !refusal) {
        greeting.descriptor = *plugin;
        copy_text(greeting.name, plugin->name);
        copy_text(greeting.summary, plugin->summary);
        copy_text(greeting.tolerance_unit, plugin->tolerance_unit);
    }
    fflush(stdout);
    exchange((parcel){1, {{&greeting, sizeof greeting}}}, true);
    return plugin;
}

/* A plug-in that hangs must not outlive the program. */
static void *end_with_parent(void *) {
    while (poll(&(struct pollfd){.fd = HOST_SOCKET}, 1, -1) <= 0) {
    }
    _exit(EXIT_SUCCESS);
}

/* Before main, so that every program that can load plug-ins can also host them. The linker takes it
 * for the sake of the parcels above, so they must stay in this file. */
[[gnu::constructor]] static void serve_if_host(int argc, char **argv) {
    if (argc != 3 || strcmp(argv[1], HOST_ARGUMENT) != 0 ||
        fcntl(HOST_SOCKET, F_SETFD, FD_CLOEXEC) != 0)
        return;
    g_thread_new("watch", end_with_parent, nullptr);
    const drag_solver *plugin = greet(argv[2]);
    batch *shots = batch_new(0);
    GByteArray *copy = g_byte_array_new();
    for (;;) {
        host_request request;
        exchange((parcel){1, {{&request, sizeof request}}}, false);
        host_reply reply = answer_request(plugin, &request, shots, copy);
        fflush(stdout);
        parcel out = {1, {{&reply, sizeof reply}}};
        parcel_add_outputs(&out, shots, request.rows);
        exchange(out, true);
    }
}

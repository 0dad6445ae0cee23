/* A plug-in runs in a host: a second copy of this program, which answers over a socket. Whatever
 * the plug-in does to its process then reaches no other solver, nor the reference. */
#ifndef BENCH_SOLVERS_HOST_H
#define BENCH_SOLVERS_HOST_H

#include <sys/uio.h>

#include "bench/solvers/workload.h"

/* A host is started with this and the plug-in's path, and with its socket at HOST_SOCKET. */
constexpr char HOST_ARGUMENT[] = "--host-plugin";
constexpr int HOST_SOCKET = 3;

constexpr int HOST_TEXT = 1024;

/* Its first words. The descriptor's pointers say only whether they are null. */
typedef struct host_greeting {
    char refusal[HOST_TEXT], fault[HOST_TEXT];
    char name[HOST_TEXT], summary[HOST_TEXT], tolerance_unit[HOST_TEXT];
    drag_solver descriptor;
} host_greeting;

/* The batch's inputs follow a request, and its outputs the reply. */
typedef struct host_request {
    drag_problem problem;
    drag_precision precision;
    input_set used;
    size_t count, rows, worlds, calls;
    workload load;
} host_request;

typedef struct host_reply {
    double seconds;
    char fault[80]; /* as "wrote to its inputs", or empty */
} host_reply;

typedef struct parcel {
    int count;
    struct iovec part[DRAG_INPUT_ROOM + 3];
} parcel;

void parcel_add(parcel *self, const void *start, size_t size);
void parcel_add_inputs(parcel *self, const batch *shots, const host_request *request);
void parcel_add_outputs(parcel *self, const batch *shots, size_t rows);

/* Moves as much as the socket lets it, and drops that from the parcel. False if it is closed. */
bool parcel_move(parcel *self, int socket, bool sends);

#endif

/* Solvers in shared libraries: a user's plug-in, and the peers that `make peers` builds. */
#ifndef BENCH_SOLVERS_PLUGIN_H
#define BENCH_SOLVERS_PLUGIN_H

#include "bench/io/origin.h"
#include "solvers/drag_plugin.h"

/* Stops the program unless the file is a plug-in for this version. It stays loaded, and a crash
 * from then on ends the program with a message that names it. */
const drag_solver *plugin_load(const char *path, origin where);

/* Until this is called, an exit that reports no error is taken for a plug-in's crash. */
void plugins_finish(void);

/* The peers beside the program or installed with it, ending in nullptr. */
const drag_solver *const *plugin_peers(void);

#endif

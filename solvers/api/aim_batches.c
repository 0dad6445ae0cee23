/* `angle` and `intercept` over arrays: the public batches, and the same as the harness calls them.
 */
#include <string.h>

#include "../drag_aim.h"
#include "../stable/arc_batches.h"
#include "columns.h"

#define PRECISION DRAG_F32
#define REAL float
#define NAMED(name) name##f
#include "aim_batches.inc"

#define PRECISION DRAG_F64
#define REAL double
#define NAMED(name) name
#include "aim_batches.inc"

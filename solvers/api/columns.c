/* `stable`'s aiming calls over columns. */
#include "columns.h"

#include <math.h>
#include <string.h>

#include "../drag_aim.h"
#include "../math/scalar.h"

#define REAL float
#define NAMED(name) name##f
#include "columns.inc"

#define REAL double
#define NAMED(name) name
#include "columns.inc"

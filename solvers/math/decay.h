/* Replaced by scalar.h. */
#include "scalar.h"

/* LANE_FILE in float and in double, for one kind of lane. */
#undef BY_PRECISION
#define BY_PRECISION(narrow, wide) narrow
#include LANE_FILE

#undef BY_PRECISION
#define BY_PRECISION(narrow, wide) wide
#include LANE_FILE

#undef LANE_KIND
#undef LANE_SUFFIX

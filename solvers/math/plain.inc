/* How the macros of instances.inc stand outside it: one lane of double, under bare names. */
#undef TYPED
#undef BY_PRECISION
#undef LANE_KIND
#define TYPED(name) name
#define BY_PRECISION(narrow, wide) wide
#define LANE_KIND LANE_PLAIN

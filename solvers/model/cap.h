/* Replaced by flight.h. */
#include "flight.h"

#define drag_cap_is_near(...) (!drag_flight_is_clear(__VA_ARGS__))
#define drag_cap_acts(...) (drag_plane_status(__VA_ARGS__) == DRAG_SPEED_CAPPED)
#define drag_cap_acts_on_shot(...) (drag_shot_status(__VA_ARGS__) == DRAG_SPEED_CAPPED)

#ifndef DRAG_COLUMNS_H
#define DRAG_COLUMNS_H

#include "../drag_plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

drag_solve drag_velocity_columns, drag_position_columns, drag_reach_columns, drag_intercept_columns;
drag_solve drag_velocity_columnsf, drag_position_columnsf, drag_reach_columnsf,
    drag_intercept_columnsf;
drag_solve drag_angle_columns, drag_angle_columnsf;

/* The same bits, many shots at a time. */
drag_solve drag_angle_batch_columns, drag_intercept_batch_columns;
drag_solve drag_angle_batch_columnsf, drag_intercept_batch_columnsf;

#ifdef __cplusplus
}
#endif

#endif

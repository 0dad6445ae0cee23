#ifndef DRAG_COLUMNS_H
#define DRAG_COLUMNS_H

#include "../drag_plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

drag_solve drag_velocity_columns, drag_position_columns, drag_reach_columns, drag_intercept_columns;
drag_solve drag_velocity_columnsf, drag_position_columnsf, drag_reach_columnsf,
    drag_intercept_columnsf;

#ifdef __cplusplus
}
#endif

#endif

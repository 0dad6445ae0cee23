#include "isa.h"

int drag_isa_available(drag_isa isa) {
    drag_isa widest = drag_widest_isa();
    return isa == DRAG_ISA_BEST || isa == DRAG_ISA_PORTABLE || isa == widest ||
           (isa == DRAG_ISA_AVX2 && widest == DRAG_ISA_AVX512);
}

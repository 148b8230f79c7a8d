/* Each of these builds, before the statement, a better way to its result, or gives none. */
#ifndef LANEWISE_IDIOMS_H
#define LANEWISE_IDIOMS_H

#include "plugin/ir/ir.h"

ir_value select_from_logic(ir_stmt stmt);
ir_value simpler_select(ir_stmt stmt);
ir_value reduction_from_lanes(ir_stmt stmt);
ir_value product_of_halves(ir_stmt stmt);
ir_value saturating_pack(ir_stmt stmt);

/* A select of values of any one size, in its simplest form: perhaps a minimum or a maximum. */
ir_value build_best_select(ir_builder at, ir_value truth, ir_value yes, ir_value no);

#endif

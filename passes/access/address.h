/* Short names for arithmetic on addresses. */
#ifndef LANEWISE_ACCESS_ADDRESS_H
#define LANEWISE_ACCESS_ADDRESS_H

#include "passes/operation/shorthand.h"
#include "plugin/ir/memory.h"

static inline unsigned address_size(void) { return ir_shape_of(ir_address_type()).size; }
static inline ir_type size_type(void) { return unsigned_type(address_size()); }

static inline ir_value advance(ir_builder at, ir_value address, ir_value bytes)
{
  return ir_build(at, IR_ADD, ir_address_type(),
                  (ir_value[]){address, convert(at, size_type(), bytes)});
}

static inline ir_value advance_by(ir_builder at, ir_value address, int64_t bytes)
{
  return bytes ? advance(at, address, ir_constant(size_type(), bytes)) : address;
}

static inline ir_value times(ir_builder at, ir_value count, unsigned size)
{
  return with_number(at, IR_MUL, convert(at, size_type(), count), size);
}

static inline ir_value element_at(ir_builder at, ir_value address, ir_value index, unsigned size)
{
  return advance(at, address, times(at, index, size));
}

#endif

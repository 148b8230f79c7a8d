/* What the workarounds in C++ share. */
#ifndef LANEWISE_WORKAROUND_STATEMENTS_H
#define LANEWISE_WORKAROUND_STATEMENTS_H

#include "plugin/ir/boundary.h"
#include "plugin/ir/expansion.h"
#include "plugin/workarounds/workarounds.h"

/* Has this GCC the fault? */
bool is_needed(const workaround &fault);

/* Any other function stays as GCC compiles it, faults included. */
inline bool is_our_function() { return ir_function_is_changed() || ir_has_vectors(); }

/* Visits each statement of one class that defines a value. */
template <typename Statement, void visit(Statement *)> void for_each_definition()
{
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    Statement *definition = safe_dyn_cast<Statement *>(SSA_NAME_DEF_STMT(name));
    if (definition && gimple_bb(definition))
      visit(definition);
  }
}

/* A copy that GCC's folder does not see through. It costs no instruction, but GCC's lowering of
   vectors would make scalars of it. */
inline ir_value emit_fence(ir_builder at, ir_value value)
{
  return ir_build(at, IR_BARRIER, ir_type_of(value), &value);
}

#endif

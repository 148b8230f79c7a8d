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

/* Visits each statement of one class, but none that a visit adds. */
template <typename Statement, void visit(Statement *)> void for_each_present_statement()
{
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  for (unsigned i = 0; i < count; i++)
    if (Statement *statement = dyn_cast<Statement *>(unwrap(statements[i])))
      visit(statement);
}

/* A copy that GCC's folder does not see through. It costs no instruction, but GCC's lowering of
   vectors would make scalars of it. */
inline ir_value emit_fence(ir_builder at, ir_value value)
{
  return ir_build(at, IR_BARRIER, ir_type_of(value), &value);
}

/* The same value in a register of the class that `constraint` names, but unknown to GCC. */
inline tree emit_hidden(ir_builder at, tree value, const char *constraint)
{
  return unwrap(emit_asm(at, "", TREE_TYPE(value), constraint, value, "0"));
}

/* Likewise for all uses of a statement's result. The statement must not end its block. */
inline void hide_result(gimple *stmt, const char *constraint)
{
  tree result = gimple_get_lhs(stmt), own = make_ssa_name(TREE_TYPE(result));
  gimple_set_lhs(stmt, own);
  update_stmt(stmt);
  gimple_stmt_iterator at = gsi_for_stmt(stmt);
  gassign *copy = gimple_build_assign(result, own);
  gsi_insert_after(&at, copy, GSI_SAME_STMT);
  gimple_assign_set_rhs1(copy, emit_hidden(ir_before({copy}), own, constraint));
  update_stmt(copy);
}

#endif

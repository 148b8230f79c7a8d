/* Makes a vector of a long integer that is only moved, as GCC writes a memcpy of 16 bytes.

     i_1 = MEM <uint128_t> [p];                    v_1 = MEM <vector> [p];
     MEM <uint128_t> [&local] = i_1;         =>    MEM <vector> [&local] = v_1;
     b_2 = BIT_FIELD_REF <i_1, 8, 24>;             b_2 = BIT_FIELD_REF <v_1, 8, 24>;

   It would otherwise pass through two integer registers, or through the stack. This declines one
   that meets no vector, local or narrow part, and all that are copied to one that is computed with.
 */
#include "passes/promote/promote.h"

#include "passes/operation/shorthand.h"
#include "plugin/ir/long_integers.h"

/* Integers that are copies of each other. */
struct web {
  ir_value *values;
  unsigned count;
  bool *is_seen; /* by id */
  bool is_declined, is_wanted;
  ir_type vector;
};

static void add_value(struct web *web, ir_value value)
{
  if (!ir_long_integer_size(value)) {
    web->is_declined |= ir_id(value) != 0;
  } else if (!web->is_seen[ir_id(value)]) {
    web->is_seen[ir_id(value)] = true;
    web->values[web->count++] = value;
  }
}

static void add_statement(struct web *web, ir_stmt stmt)
{
  enum ir_long_role role = ir_long_role_of(stmt);
  web->is_declined |= role == IR_LONG_COMPUTES;
  web->is_wanted |= role == IR_LONG_ACCESSES_LOCAL || role == IR_LONG_CASTS ||
                    (role == IR_LONG_GIVES_PART && (shape_of(ir_result(stmt)).size < 8 ||
                                                    shape_of(ir_result(stmt)).kind == IR_FLOAT));
  if (role == IR_LONG_CASTS)
    web->vector =
        ir_type_of(shape_of(ir_result(stmt)).is_vector ? ir_result(stmt) : ir_operand(stmt, 0));
  if (role != IR_LONG_COPIES)
    return;
  add_value(web, ir_result(stmt));
  for (unsigned i = ir_operand_count(stmt); i-- > 0;)
    add_value(web, ir_operand(stmt, i));
}

void retype_long_integers(const struct options *options)
{
  if (options->split != SPLIT_NATIVE || !ir_has_vectors())
    return;
  unsigned limit = ir_id_limit();
  ir_value *values = IR_NEW(ir_value, limit);
  bool *is_seen = IR_NEW(bool, limit);
  for (unsigned id = 1; id < limit; id++) {
    ir_value first = ir_value_with_id(id);
    unsigned size = IR_EXISTS(first) && !is_seen[id] ? ir_long_integer_size(first) : 0;
    if (!size || ir_is_removed(ir_definition(first)))
      continue;
    struct web web = {values, .is_seen = is_seen, .vector = chunk_type(size)};
    add_value(&web, first);
    for (unsigned i = 0; i < web.count; i++) {
      unsigned count;
      const ir_stmt *users = ir_users(values[i], &count);
      add_statement(&web, ir_definition(values[i]));
      while (count-- > 0)
        add_statement(&web, users[count]);
    }
    if (web.is_wanted && !web.is_declined && register_size(web.vector) >= BLOCK)
      ir_retype_long_integers(values, web.count, web.vector);
  }
}

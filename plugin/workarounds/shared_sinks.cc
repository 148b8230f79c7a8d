/* A scatter without branches sends its inactive lanes to a sink in the frame, by an index from the
   user's pointer. GCC takes such a store to miss the frame, and may schedule it among the last
   reads of a dead variable whose place the sink has taken. So the sink lives from the function's
   entry. Test: regress/sink-shares-no-slot.c, on riscv64. */
#include "plugin/workarounds/statements.h"

#include "plugin/ir/memory.h"

static const char sink_name[] = "lanewise_sink";

ir_value ir_stack_sink(unsigned size, unsigned alignment)
{
  ir_value address = ir_stack_bytes(size, alignment);
  DECL_NAME(TREE_OPERAND(unwrap(address), 0)) = get_identifier(sink_name);
  return address;
}

/* GCC shares places by where addresses are first mentioned. No instruction comes of this. */
static void mention_sinks()
{
  unsigned index;
  tree local;
  FOR_EACH_LOCAL_DECL(cfun, index, local)
  {
    if (!DECL_ARTIFICIAL(local) || !TREE_ADDRESSABLE(local) || !DECL_NAME(local) ||
        !id_equal(DECL_NAME(local), sink_name))
      continue;
    tree address = build_fold_addr_expr(local);
    gsi_insert_on_edge_immediate(single_succ_edge(ENTRY_BLOCK_PTR_FOR_FN(cfun)),
                                 gimple_build_assign(make_ssa_name(TREE_TYPE(address)), address));
  }
}

const workaround shared_sinks = {GCC_OLDEST, GCC_NEWEST, mention_sinks};

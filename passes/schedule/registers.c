/* Orders and spills a long stretch of vector instructions that has more values than registers.

   GCC's allocator keeps a value in a register for all its life or not at all, in whatever order
   the instructions came. Here they are ordered to finish with what is in registers before they turn
   to what is not (order.c). A value then waits in the frame only while its next use is the farthest
   (spill.c). No instruction moves further than a processor looks ahead, so independent work still
   overlaps. This leaves alone a stretch whose values fit. */
#include "passes/schedule/schedule.h"

#include "passes/schedule/graph.h"
#include "passes/target/target.h"

/* The spare registers are for copies, constants and values of other blocks. */
enum { MIN_MOVABLE = 40, SPARE_REGISTERS = 2, MIN_REACH = 32, MAX_REACH = 128 };

static void fit_stretch(const struct ir_stretch *stretch, const struct graph *graph,
                        struct slots *slots)
{
  unsigned *best = IR_NEW(unsigned, graph->count);
  for (unsigned i = 0; i < graph->count; i++)
    best[i] = i;
  unsigned least = spill_in_order(graph, best, NULL);
  if (!least)
    return;
  for (unsigned reach = MIN_REACH; reach <= MAX_REACH && least && reach < 2 * graph->count;
       reach *= 2) {
    unsigned *order = order_for_registers(graph, reach), cost = spill_in_order(graph, order, NULL);
    best = 8 * cost < 7 * least ? order : best;
    least = best == order ? cost : least;
  }
  ir_remark_on_insn(stretch->insns,
                    "ordered and spilled a stretch with more vectors than registers");
  ir_reorder_stretch(stretch, best);
  spill_in_order(graph, best, slots);
}

void fit_registers(const struct options *options)
{
  const struct target *target = current_target();
  if (options->split != SPLIT_NATIVE || !target->vector_registers || !ir_optimizing() ||
      ir_optimizing_size())
    return;
  unsigned count;
  const struct ir_stretch *stretches = ir_find_stretches(MIN_MOVABLE, &count);
  struct register_use *registers = count ? new_register_uses() : NULL;
  struct slots slots = {{NULL}};
  for (unsigned i = 0; i < count; i++) {
    struct graph graph = build_graph(&stretches[i], registers);
    graph.registers = target->vector_registers() - SPARE_REGISTERS;
    fit_stretch(&stretches[i], &graph, &slots);
  }
}

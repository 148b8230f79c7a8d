/* When the registers are full, sends to the frame the temporary that is read last. */
#include "passes/schedule/graph.h"

#include <limits.h>

/* A load that is an instruction's operand takes no place of its own in the processor's queues. */
enum { MAX_REGISTERS = 64, STORE_COST = 3, LOAD_COST = 2, OPERAND_COST = 1 };

struct free_slot {
  ir_slot slot;
  struct free_slot *next;
};

struct spilling {
  const struct graph *graph;
  struct slots *slots;
  unsigned cost;
  struct temporary {
    unsigned *reads, unread; /* the places of the reads to come, in order */
    bool is_held, is_stored;
    unsigned number; /* of the register that holds it */
    ir_slot slot;
  } * temporaries;
  unsigned held[MAX_REGISTERS], held_count;
};

static unsigned next_read(const struct spilling *spilling, unsigned index)
{
  const struct temporary *temporary = &spilling->temporaries[index];
  return temporary->unread ? temporary->reads[0] : UINT_MAX;
}

static struct free_slot **free_slots_for(const struct spilling *spilling, unsigned number)
{
  return &spilling->slots->free[__builtin_ctz(ir_register_size(number))];
}

static unsigned farthest(const struct spilling *spilling)
{
  unsigned place = 0;
  for (unsigned i = 1; i < spilling->held_count; i++)
    place = next_read(spilling, spilling->held[i]) > next_read(spilling, spilling->held[place])
                ? i
                : place;
  return place;
}

static void release(struct spilling *spilling, unsigned place)
{
  spilling->temporaries[spilling->held[place]].is_held = false;
  spilling->held[place] = spilling->held[--spilling->held_count];
}

static void make_room(struct spilling *spilling, const struct ir_insn *before)
{
  if (spilling->held_count < spilling->graph->registers)
    return;
  unsigned place = farthest(spilling);
  struct temporary *temporary = &spilling->temporaries[spilling->held[place]];
  release(spilling, place);
  if (temporary->is_stored)
    return;
  temporary->is_stored = true;
  spilling->cost += STORE_COST;
  if (!spilling->slots)
    return;
  struct free_slot **list = free_slots_for(spilling, temporary->number);
  temporary->slot = *list ? (*list)->slot : ir_new_slot(ir_register_size(temporary->number));
  *list = *list ? (*list)->next : NULL;
  ir_spill_before(before, temporary->number, temporary->slot);
}

static void hold(struct spilling *spilling, unsigned index, const struct ir_insn *before)
{
  make_room(spilling, before);
  spilling->held[spilling->held_count++] = index;
  spilling->temporaries[index].is_held = true;
}

static void fetch(struct spilling *spilling, const struct ir_insn *insn, unsigned index)
{
  struct temporary *temporary = &spilling->temporaries[index];
  unsigned original = spilling->graph->steps[index].insn->temporary;
  if (!temporary->is_held) {
    bool is_worth_holding =
        temporary->unread > 1 &&
        (spilling->held_count < spilling->graph->registers ||
         temporary->reads[1] < next_read(spilling, spilling->held[farthest(spilling)]));
    spilling->cost += is_worth_holding ? LOAD_COST : OPERAND_COST;
    if (is_worth_holding)
      hold(spilling, index, insn);
    if (!spilling->slots || (!is_worth_holding && ir_read_slot(insn, original, temporary->slot)))
      return;
    temporary->number = ir_reload_before(insn, original, temporary->slot);
  }
  if (spilling->slots && temporary->number != original)
    ir_read_register(insn, original, temporary->number);
}

static void free_slot(struct spilling *spilling, unsigned index)
{
  const struct temporary *temporary = &spilling->temporaries[index];
  if (temporary->unread || !IR_EXISTS(temporary->slot))
    return;
  struct free_slot **list = free_slots_for(spilling, temporary->number),
                   *entry = IR_NEW(struct free_slot, 1);
  *entry = (struct free_slot){temporary->slot, *list};
  *list = entry;
}

static void run_step(struct spilling *spilling, unsigned index)
{
  const struct step *step = &spilling->graph->steps[index];
  for (unsigned i = 0; i < step->operand_count; i++)
    fetch(spilling, step->insn, step->operands[i]);
  for (unsigned i = 0; i < step->operand_count; i++) {
    spilling->temporaries[step->operands[i]].reads++;
    spilling->temporaries[step->operands[i]].unread--;
  }
  for (unsigned place = spilling->held_count; place-- > 0;)
    if (!spilling->temporaries[spilling->held[place]].unread)
      release(spilling, place);
  spilling->temporaries[index].number = step->insn->temporary;
  if (step->reader_count)
    hold(spilling, index, step->insn);
  /* Only now, since that store comes before the instruction has read them. */
  for (unsigned i = 0; i < step->operand_count; i++)
    free_slot(spilling, step->operands[i]);
}

unsigned spill_in_order(const struct graph *graph, const unsigned *order, struct slots *slots)
{
  struct spilling spilling = {graph, slots, .temporaries = IR_NEW(struct temporary, graph->count)};
  for (unsigned place = 0; place < graph->count; place++) {
    const struct step *step = &graph->steps[order[place]];
    spilling.temporaries[order[place]].reads = IR_NEW(unsigned, step->reader_count);
    for (unsigned i = 0; i < step->operand_count; i++) {
      struct temporary *operand = &spilling.temporaries[step->operands[i]];
      operand->reads[operand->unread++] = place;
    }
  }
  for (unsigned place = 0; place < graph->count; place++)
    run_step(&spilling, order[place]);
  return spilling.cost;
}

#include "passes/schedule/graph.h"

/* Steps count from 1 here, so that zero is none. */
struct register_use {
  unsigned writer;
  struct link *readers;
};

struct register_use *new_register_uses(void)
{
  return IR_NEW(struct register_use, ir_register_limit());
}

static struct link *with_link(struct link *list, unsigned step)
{
  struct link *link = IR_NEW(struct link, 1);
  *link = (struct link){step, list};
  return link;
}

static void add_edge(struct step *steps, unsigned from, unsigned to)
{
  if (from == to || (steps[from].after && steps[from].after->step == to))
    return;
  steps[from].after = with_link(steps[from].after, to);
  steps[to].before = with_link(steps[to].before, from);
}

static void note_read(struct step *steps, struct register_use *use, unsigned step)
{
  if (use->writer)
    add_edge(steps, use->writer - 1, step);
  use->readers = with_link(use->readers, step);
}

static void note_write(struct step *steps, struct register_use *use, unsigned step)
{
  if (use->writer)
    add_edge(steps, use->writer - 1, step);
  for (const struct link *reader = use->readers; reader; reader = reader->next)
    add_edge(steps, reader->step, step);
  *use = (struct register_use){step + 1, NULL};
}

static void list_readers(struct step *steps, unsigned count)
{
  for (unsigned i = 0; i < count; i++) {
    steps[i].readers = IR_NEW(unsigned, steps[i].reader_count);
    steps[i].reader_count = 0;
    for (unsigned k = 0; k < steps[i].operand_count; k++) {
      struct step *maker = &steps[steps[i].operands[k]];
      maker->readers[maker->reader_count++] = i;
    }
  }
}

struct graph build_graph(const struct ir_stretch *stretch, struct register_use *registers)
{
  struct step *steps = IR_NEW(struct step, stretch->count);
  /* All memory is one register, and so is the order of what cannot move. */
  struct register_use memory = {0}, fixed = {0};
  for (unsigned i = 0; i < stretch->count; i++) {
    const struct ir_insn *insn = steps[i].insn = &stretch->insns[i];
    steps[i].operands = IR_NEW(unsigned, insn->read_count);
    for (unsigned k = 0; k < insn->read_count; k++) {
      struct register_use *use = &registers[insn->reads[k]];
      note_read(steps, use, i);
      if (use->writer && stretch->insns[use->writer - 1].temporary) {
        steps[i].operands[steps[i].operand_count++] = use->writer - 1;
        steps[use->writer - 1].reader_count++;
      }
    }
    for (unsigned k = 0; k < insn->write_count; k++)
      note_write(steps, &registers[insn->writes[k]], i);
    if (insn->stores)
      note_write(steps, &memory, i);
    else if (insn->loads)
      note_read(steps, &memory, i);
    if (!insn->is_movable)
      note_write(steps, &fixed, i);
  }
  list_readers(steps, stretch->count);
  for (const struct ir_insn *insn = stretch->insns; insn < stretch->insns + stretch->count;
       insn++) {
    for (unsigned k = 0; k < insn->read_count; k++)
      registers[insn->reads[k]] = (struct register_use){0};
    for (unsigned k = 0; k < insn->write_count; k++)
      registers[insn->writes[k]] = (struct register_use){0};
  }
  return (struct graph){steps, stretch->count, 0};
}

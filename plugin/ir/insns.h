/* Machine instructions on pseudo registers, for a pass just before register allocation. */
#ifndef LANEWISE_IR_INSNS_H
#define LANEWISE_IR_INSNS_H

#include "plugin/ir/ir.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ir_insn {
  void *handle;
  bool is_movable; /* it sets one vector pseudo register, and nothing else */
  bool loads, stores;
  unsigned read_count, write_count;
  unsigned *reads, *writes; /* register numbers, each once */
  /* The one that it writes, if that is a vector which is computed only here and read only in this
     stretch; else 0. */
  unsigned temporary;
};

/* Instructions of one block, with no call, jump or volatile one among them. */
struct ir_stretch {
  struct ir_insn *insns;
  unsigned count;
};

/* Those with at least that many movable instructions. */
struct ir_stretch *ir_find_stretches(unsigned min_movable, unsigned *count);
unsigned ir_register_limit(void);
unsigned ir_register_size(unsigned number);

/* `order` has each instruction's index once; those that are not movable keep their order. */
void ir_reorder_stretch(const struct ir_stretch *stretch, const unsigned *order);
void ir_remark_on_insn(const struct ir_insn *insn, const char *text);

/* A place in the frame. */
typedef struct {
  void *handle;
} ir_slot;

ir_slot ir_new_slot(unsigned size);
void ir_spill_before(const struct ir_insn *insn, unsigned number, ir_slot slot);
/* Gives a new register, of the mode of register `like`. */
unsigned ir_reload_before(const struct ir_insn *insn, unsigned like, ir_slot slot);
/* Has the instruction read something else for register `old`. Not every one can read memory. */
void ir_read_register(const struct ir_insn *insn, unsigned old, unsigned number);
bool ir_read_slot(const struct ir_insn *insn, unsigned old, ir_slot slot);

#ifdef __cplusplus
}
#endif
#endif

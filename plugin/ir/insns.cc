/* Machine instructions on pseudo registers. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/insns.h"

#include "df.h"
#include "insn-config.h"
#include "recog.h"
#include "rtl-iter.h"

static rtx_insn *unwrap(const ir_insn *insn) { return static_cast<rtx_insn *>(insn->handle); }

static bool is_vector_pseudo(const_rtx x)
{
  unsigned HOST_WIDE_INT size;
  return REG_P(x) && !HARD_REGISTER_P(x) && VECTOR_MODE_P(GET_MODE(x)) &&
         GET_MODE_SIZE(GET_MODE(x)).is_constant(&size) && size >= 16 && size <= 64 &&
         pow2p_hwi(size);
}

/* The allocator may need such a register itself, so its life must not grow. */
static bool names_hard_register(const_rtx pattern)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX(part, array, pattern, NONCONST)
  {
    if (REG_P(*part) && HARD_REGISTER_P(*part) && !fixed_regs[REGNO(*part)])
      return true;
  }
  return false;
}

static bool is_empty_asm(rtx pattern)
{
  rtx operands = extract_asm_operands(pattern);
  return operands && !*ASM_OPERANDS_TEMPLATE(operands) &&
         ASM_OPERANDS_INPUT_LENGTH(operands) == 1 && !contains_mem_rtx_p(pattern);
}

static bool ends_stretch(rtx_insn *insn)
{
  return !NONJUMP_INSN_P(insn) || volatile_insn_p(PATTERN(insn)) ||
         (asm_noperands(PATTERN(insn)) >= 0 && !is_empty_asm(PATTERN(insn))) ||
         can_throw_internal(insn) || RTX_FRAME_RELATED_P(insn) ||
         names_hard_register(PATTERN(insn));
}

static bool is_movable(rtx_insn *insn)
{
  rtx pattern = PATTERN(insn);
  if (GET_CODE(pattern) != SET || side_effects_p(pattern))
    return false;
  rtx target = SET_DEST(pattern);
  if (SUBREG_P(target) && !partial_subreg_p(target))
    target = SUBREG_REG(target);
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX(part, array, pattern, NONCONST)
  {
    if (REG_P(*part) && HARD_REGISTER_P(*part) && *part != frame_pointer_rtx &&
        *part != arg_pointer_rtx)
      return false;
  }
  return is_vector_pseudo(target);
}

static unsigned *registers_in(df_ref first, unsigned *count)
{
  auto_vec<unsigned, 8> found;
  for (df_ref reference = first; reference; reference = DF_REF_NEXT_LOC(reference))
    if (!found.contains(DF_REF_REGNO(reference)))
      found.safe_push(DF_REF_REGNO(reference));
  *count = found.length();
  return in_arena(found);
}

/* The allocator makes a constant anew where it needs it. */
static unsigned temporary_of(rtx_insn *insn, const ir_insn &facts, rtx_insn *last)
{
  rtx equal = find_reg_equal_equiv_note(insn), source = SET_SRC(PATTERN(insn));
  unsigned number = facts.writes[0];
  if (DF_REG_DEF_COUNT(number) != 1 || CONSTANT_P(source) ||
      (MEM_P(source) && MEM_READONLY_P(source)) || (equal && CONSTANT_P(XEXP(equal, 0))))
    return 0;
  for (df_ref use = DF_REG_USE_CHAIN(number); use; use = DF_REF_NEXT_REG(use)) {
    rtx_insn *reader = DF_REF_IS_ARTIFICIAL(use) ? nullptr : DF_REF_INSN(use);
    if (!reader || (!DEBUG_INSN_P(reader) && (BLOCK_FOR_INSN(reader) != BLOCK_FOR_INSN(insn) ||
                                              DF_INSN_LUID(reader) <= DF_INSN_LUID(insn) ||
                                              DF_INSN_LUID(reader) > DF_INSN_LUID(last))))
      return 0;
  }
  return number;
}

static ir_insn describe(rtx_insn *insn, rtx_insn *last)
{
  ir_insn facts = {};
  facts.handle = insn;
  facts.is_movable = is_movable(insn);
  facts.reads = registers_in(DF_INSN_USES(insn), &facts.read_count);
  facts.writes = registers_in(DF_INSN_DEFS(insn), &facts.write_count);
  facts.temporary = facts.is_movable ? temporary_of(insn, facts, last) : 0;
  bool sets_register =
      facts.is_movable || (GET_CODE(PATTERN(insn)) == SET && REG_P(SET_DEST(PATTERN(insn))));
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX(part, array, PATTERN(insn), NONCONST)
  {
    if (!MEM_P(*part) || MEM_READONLY_P(*part))
      continue;
    facts.loads = true;
    facts.stores = !sets_register;
  }
  return facts;
}

ir_stretch *ir_find_stretches(unsigned min_movable, unsigned *count)
{
  auto_vec<ir_stretch> found;
  auto_vec<rtx_insn *> insns;
  unsigned movable = 0;
  auto finish = [&](basic_block block) {
    if (std::exchange(movable, 0) >= min_movable && !cfun->can_throw_non_call_exceptions) {
      df_recompute_luids(block);
      ir_stretch stretch = {IR_NEW(ir_insn, insns.length()), insns.length()};
      for (unsigned i = 0; i < stretch.count; i++)
        stretch.insns[i] = describe(insns[i], insns.last());
      found.safe_push(stretch);
    }
    insns.truncate(0);
  };
  basic_block block;
  rtx_insn *insn;
  FOR_EACH_BB_FN(block, cfun)
  {
    FOR_BB_INSNS(block, insn)
    {
      if (NONDEBUG_INSN_P(insn) && ends_stretch(insn)) {
        finish(block);
      } else if (NONDEBUG_INSN_P(insn)) {
        insns.safe_push(insn);
        movable += is_movable(insn);
      }
    }
    finish(block);
  }
  *count = found.length();
  return in_arena(found);
}

unsigned ir_register_limit() { return max_reg_num(); }

unsigned ir_register_size(unsigned number)
{
  return GET_MODE_SIZE(GET_MODE(regno_reg_rtx[number])).to_constant();
}

static bool mentions(const_rtx whole, bool only_vectors)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX(part, array, whole, NONCONST)
  {
    if (only_vectors ? is_vector_pseudo(*part) : REG_P(*part) || MEM_P(*part))
      return true;
  }
  return false;
}

/* What notes and debug binds say of registers may not hold at another place. */
static void forget_places(rtx_insn *first, rtx_insn *last)
{
  for (rtx_insn *insn = first; insn != NEXT_INSN(last); insn = NEXT_INSN(insn)) {
    rtx note = NONDEBUG_INSN_P(insn) ? find_reg_note(insn, REG_EQUAL, NULL_RTX) : NULL_RTX;
    if (note && mentions(XEXP(note, 0), false))
      remove_note(insn, note);
    if (DEBUG_BIND_INSN_P(insn) && mentions(INSN_VAR_LOCATION_LOC(insn), true)) {
      INSN_VAR_LOCATION_LOC(insn) = gen_rtx_UNKNOWN_VAR_LOC();
      df_insn_rescan(insn);
    }
  }
}

void ir_reorder_stretch(const ir_stretch *stretch, const unsigned *order)
{
  rtx_insn *previous = PREV_INSN(unwrap(stretch->insns));
  forget_places(unwrap(stretch->insns), unwrap(&stretch->insns[stretch->count - 1]));
  for (unsigned i = 0; i < stretch->count; i++) {
    rtx_insn *insn = unwrap(&stretch->insns[order[i]]);
    if (stretch->insns[order[i]].is_movable && PREV_INSN(insn) != previous)
      reorder_insns(insn, insn, previous);
    previous = insn;
  }
  df_set_bb_dirty(BLOCK_FOR_INSN(previous));
}

void ir_remark_on_insn(const ir_insn *insn, const char *text)
{
  if (dump_enabled_p())
    dump_printf_loc(MSG_OPTIMIZED_LOCATIONS, unwrap(insn), "lanewise: %s\n", text);
}

ir_slot ir_new_slot(unsigned size)
{
  rtx slot = assign_stack_local(BLKmode, size, size * BITS_PER_UNIT);
  MEM_NOTRAP_P(slot) = 1;
  return {slot};
}

static rtx slot_for(ir_slot slot, unsigned number)
{
  return copy_rtx(
      adjust_address_nv(static_cast<rtx>(slot.handle), GET_MODE(regno_reg_rtx[number]), 0));
}

static void move_before(const ir_insn *insn, rtx to, rtx from)
{
  emit_insn_before_setloc(gen_rtx_SET(to, from), unwrap(insn), INSN_LOCATION(unwrap(insn)));
}

void ir_spill_before(const ir_insn *insn, unsigned number, ir_slot slot)
{
  move_before(insn, slot_for(slot, number), regno_reg_rtx[number]);
}

unsigned ir_reload_before(const ir_insn *insn, unsigned like, ir_slot slot)
{
  rtx loaded = gen_reg_rtx(GET_MODE(regno_reg_rtx[like]));
  move_before(insn, loaded, slot_for(slot, like));
  return REGNO(loaded);
}

void ir_read_register(const ir_insn *insn, unsigned old, unsigned number)
{
  PATTERN(unwrap(insn)) =
      replace_rtx(PATTERN(unwrap(insn)), regno_reg_rtx[old], regno_reg_rtx[number]);
  df_insn_rescan(unwrap(insn));
}

bool ir_read_slot(const ir_insn *insn, unsigned old, ir_slot slot)
{
  return !insn->stores && count_occurrences(PATTERN(unwrap(insn)), regno_reg_rtx[old], 1) == 1 &&
         validate_replace_rtx(regno_reg_rtx[old], slot_for(slot, old), unwrap(insn));
}

/* GCC merges an AVX-512 comparison with the zero extension of its mask, and then splits that into a
   comparison that sets only the low part. The rest is 0 in a mask register, but not on the stack or
   in a second word. So the two are parted again before GCC splits them. GCC 14.2 has the fault,
   and 14.4 has not. Test: regress/spilled-mask-bits.c. */
#include "plugin/workarounds/statements.h"

#include "explow.h"
#include "expr.h"
#include "cfgbuild.h"
#include "insn-config.h"
#include "recog.h"

#ifdef TARGET_AVX512F
static bool is_extended_comparison(rtx set)
{
  if (GET_CODE(set) != SET || GET_CODE(SET_SRC(set)) != ZERO_EXTEND)
    return false;
  rtx mask = XEXP(SET_SRC(set), 0);
  return GET_CODE(mask) == UNSPEC &&
         (XINT(mask, 1) == UNSPEC_PCMP || XINT(mask, 1) == UNSPEC_UNSIGNED_PCMP);
}

static void part_extension(rtx_insn *insn)
{
  /* A second set keeps the mask as it is. */
  rtx pattern = PATTERN(insn);
  bool has_two_sets = GET_CODE(pattern) == PARALLEL;
  rtx extension = has_two_sets ? XVECEXP(pattern, 0, 0) : pattern;
  if (!is_extended_comparison(extension))
    return;
  rtx comparison = XEXP(SET_SRC(extension), 0), mask = gen_reg_rtx(GET_MODE(comparison));
  start_sequence();
  convert_move(SET_DEST(extension), mask, true);
  if (has_two_sets)
    emit_move_insn(SET_DEST(XVECEXP(pattern, 0, 1)), mask);
  rtx_insn *uses = get_insns();
  end_sequence();
  remove_reg_equal_equiv_notes(insn);
  if (validate_change(insn, &PATTERN(insn), gen_rtx_SET(mask, comparison), false))
    emit_insn_after_setloc(uses, insn, INSN_LOCATION(insn));
}

static void part_extensions()
{
  if (!TARGET_AVX512F || !ir_function_is_changed())
    return;
  for (rtx_insn *insn = get_insns(); insn; insn = NEXT_INSN(insn))
    if (NONJUMP_INSN_P(insn) && !control_flow_insn_p(insn))
      part_extension(insn);
}
#else
static void part_extensions() {}
#endif

const workaround extended_masks = {12, 14, part_extensions};

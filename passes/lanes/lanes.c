/* Turns code that is written lane by lane into vector statements.

     for (i = 0; i < 4; i++)                        m = a < b;
       r[i] = a[i] < b[i] ? floorf (a[i]) : 0;  =>  r = m ? lanewise.floor (m ? a : 0) : 0;

     v = {a[0] + a[1], a[2] + a[3], b[0] + b[1], b[2] + b[3]};
                                                =>  v = even (a, b) + odd (a, b);

   A loop is run on terms (run.c), and a constructor, a chain of inserts or a run of stores is
   traced back to them (trace.c). The terms of neighbouring lanes are then planned as vectors
   (plan.c), and built if that costs less. What has no vector form, or may overlap in memory, is
   left as it is. */
#include "passes/lanes/lanes.h"

#include "passes/lanes/roots.h"
#include "passes/operation/shorthand.h"
#include "plugin/ir/scalars.h"
#include "plugin/ir/link.h"

void build_domain_error(ir_builder at, const struct reader *reader, struct plan *fails)
{
  /* GCC puts its own test around a call whose result is not used. */
  ir_type type = ir_type_of(ir_result(reader->root_call));
  ir_value number = build_plan(at, fails, with_integer_lanes(fails->type, IR_SIGNED));
  number = convert(at, type, number);
  ir_build_call_like(at, reader->root_call, &number);
}

/* Inlining may yet make constants of scalars, and a lane operation could not wait for it. */
bool suits_round(const struct tally *tally, enum round round)
{
  return round != ROUND_EARLY || (!tally->is_unsettled && 4 * tally->scalar_cost <= tally->cost);
}

static void widen_lanes(const struct options *options, enum round round)
{
  ir_type floats = vector_type(IR_FLOAT, 4, BLOCK / 4);
  if (options->widen == WIDEN_OFF || options->split != SPLIT_NATIVE || !ir_statements_may_move() ||
      !register_size(floats))
    return;
  if (round != ROUND_REMAINING)
    widen_lane_loops(round);
  if (!ir_has_vectors())
    return;
  unsigned count;
  const ir_stmt *statements = ir_statements(&count);
  struct trace trace = new_trace(ir_number_blocks());
  /* Until GCC has forwarded what it can, many stores are only between scalars. */
  if (round != ROUND_WRITTEN)
    widen_stores(&trace, statements, count, round);
  widen_constructors(&trace, statements, count, round);
}

void widen_early_lanes(const struct options *options)
{
  if (ir_early_code_stays_guarded())
    widen_lanes(options, ROUND_EARLY);
}

void widen_written_lanes(const struct options *options) { widen_lanes(options, ROUND_WRITTEN); }
void widen_cleaned_lanes(const struct options *options) { widen_lanes(options, ROUND_CLEANED); }
void widen_remaining_lanes(const struct options *options) { widen_lanes(options, ROUND_REMAINING); }

/* Has short loops over a local vector's lanes unrolled, so that the vector can leave memory.

     for (i = 0; i < 16; i++)                r.v[0] = max(a.v[0], b.v[0])
       r.f[i] = max(a.f[i], b.f[i])    =>    r.v[1] = max(a.v[1], b.v[1])

   GCC's vectorizer sees the loop first, and what is unrolled is whatever it leaves. This declines
   long loops, and all when size matters. */
#include "passes/local/local.h"

#include "plugin/ir/locals.h"

enum { MAX_ROUNDS = 64, MAX_UNROLLED_STATEMENTS = 1024 };

void unroll_lane_loops(const struct options *options)
{
  if (options->split == SPLIT_OFF || ir_optimizing_size())
    return;
  unsigned count;
  const struct ir_lane_loop *loops = ir_find_lane_loops(MAX_ROUNDS, &count);
  for (const struct ir_lane_loop *loop = loops; loop < loops + count; loop++) {
    if (loop->rounds * loop->statements > MAX_UNROLLED_STATEMENTS) {
      ir_missed(loop->access, "loop over lanes not unrolled: it would be over %d statements",
                MAX_UNROLLED_STATEMENTS);
    } else if (loop->rounds > 1) {
      ir_remark(loop->access, "unrolling a loop over %u lanes", loop->rounds);
      ir_request_unrolling(loop);
    }
  }
}

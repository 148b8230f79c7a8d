/* Many functions and types, with a collection at every chance: a tree that the plugin keeps without
   a root is freed and reused before the next function needs it. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "--param ggc-min-expand=0 --param ggc-min-heapsize=0" } */
/* { dg-additional-options "-march=x86-64-v3" { target x86 } } */

#define DEFINE(name, element, lanes)                                                               \
  __attribute__((noipa)) static void name(int active)                                              \
  {                                                                                                \
    typedef element vector __attribute__((vector_size(sizeof(element) * lanes)));                  \
    typedef short indices __attribute__((vector_size(2 * lanes)));                                 \
    element in[lanes], out[lanes] = {0};                                                           \
    indices index;                                                                                 \
    for (volatile int lane = 0; lane < lanes; lane++) {                                            \
      in[lane] = (element)(lane + 1);                                                              \
      index[lane] = (short)(lanes - 1 - lane);                                                     \
    }                                                                                              \
    indices mask = index < (short)active;                                                          \
    vector sum = __builtin_masked_load(mask, in) + __builtin_masked_gather(mask, index, in);       \
    __builtin_masked_compress_store(mask, sum * 2, out);                                           \
    for (volatile int lane = 0; lane < lanes; lane++)                                              \
      if (out[lane] != (lane < active ? 2 * (lanes + 1) : 0))                                      \
        __builtin_abort();                                                                         \
  }
#define CALL(name, element, lanes) name(3);

#define EACH_WIDTH(apply, name, element)                                                           \
  apply(name##4, element, 4) apply(name##8, element, 8) apply(name##16, element, 16)
#define EACH_FUNCTION(apply)                                                                       \
  EACH_WIDTH(apply, bytes, unsigned char)                                                          \
  EACH_WIDTH(apply, shorts, short)                                                                 \
  EACH_WIDTH(apply, ints, int)                                                                     \
  EACH_WIDTH(apply, longs, long long)                                                              \
  EACH_WIDTH(apply, floats, float)                                                                 \
  EACH_WIDTH(apply, doubles, double)                                                               \
  EACH_WIDTH(apply, ints_again, int)                                                               \
  EACH_WIDTH(apply, floats_again, float)

EACH_FUNCTION(DEFINE)

int main(void)
{
  EACH_FUNCTION(CALL)
  return 0;
}

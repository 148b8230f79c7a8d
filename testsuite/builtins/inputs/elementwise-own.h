/* NOLINTBEGIN(bugprone-reserved-identifier) */
static inline int __builtin_elementwise_max(int a, int b) { return a + b; }

#ifdef __cplusplus
extern "C"
#endif
    long
    __builtin_reduce_add(long a, char b);
long __builtin_reduce_add(long a, char b) { return a - b; }
/* NOLINTEND(bugprone-reserved-identifier) */

int main(void)
{
  return __builtin_elementwise_max(1, 2) != 3 || __builtin_reduce_add(5, 1) != 4 ||
         __builtin_elementwise_min(1, 2) != 1;
}

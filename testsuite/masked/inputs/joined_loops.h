/* Loops whose iterations can be joined, and then those whose cannot. LOOP takes a name, and a body
   that may use `to`, `from`, `i`, `live`, `k`, and the carried `sum` and `other`. */
typedef int ints __attribute__((vector_size(16)));
typedef short any_short __attribute__((may_alias));

#define LANE ((ints){0, 1, 2, 3})
#define FUNCTION(NAME, BODY)                                                                       \
  int NAME(__attribute__((unused)) int *to, __attribute__((unused)) const int *from, int n, int k) \
  {                                                                                                \
    ints sum = LANE, other = LANE + k;                                                             \
    for (int i = 0; i < n; i += 4) {                                                               \
      ints live = LANE < n - i;                                                                    \
      BODY;                                                                                        \
    }                                                                                              \
    return sum[k & 3] * 3 + other[0] + other[3];                                                   \
  }
#define IN LOAD(live, from + i)

LOOP(copy, STORE(live, IN + k, to + i))
LOOP(in_place, STORE(live, LOAD(live, to + i) ^ IN << (k & 3), to + i))
LOOP(reread, STORE(live, LANE + i, to + i); sum += IN)
LOOP(totals, sum -= IN; sum += LANE * k; other ^= IN)
LOOP(chosen, sum += IN & (IN > k))
LOOP(counting, STORE(live, other, to + i); other += 5)
LOOP(sparse, STORE(live &(IN > k), IN - 1, to + i))
LOOP(widened, STORE(live, __builtin_convertvector(LOAD(live, (any_short *)from + i), ints), to + i))

LOOP(running, sum += IN; STORE(live, sum, to + i))
LOOP(mixed_totals, sum = (sum + IN) ^ k)
LOOP(negated, sum = IN - sum)
LOOP(crossed, sum += other; other += IN)
LOOP(strided, STORE(live, IN, to + i / 2))

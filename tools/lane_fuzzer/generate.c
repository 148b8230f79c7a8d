/* Usage: generate SEED COUNT PLAIN
   Prints random code for one lane, with no undefined behaviour, for cases.h and compare.c. PLAIN is
   the percentage of plain loops, which GCC's own vectorizer takes before the plugin sees them. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/forms/forms.h"

FORMS(numbers, "0", "1", "2", "3", "5", "7");
FORMS(lanes, "i", "i", "i", "i", "i", "i", "i", "i", "i", "i", "N - 1 - i", "i ^ 1", "(i + 1) % N",
      "i / 2", "2 * i % N", "(2 * i + 1) % N", "0", "b[i] & (N - 1)", "(i + number) & (N - 1)",
      "number & (N - 1)");
/* Integers are of the type W, which is unsigned and no narrower than a lane or an int. */
FORMS(integer_leaves, "(W)a[$x]", "(W)b[$x]", "(W)a[i]", "(W)b[i]", "(W)a[i]", "(W)p[$x]", "(W)i",
      "(W)$n", "(W)number", "u", "(W)p[2 * i + 1]", "(W)p[(int)(number & 1) * N + i]");
FORMS(integers, "($u + $u)", "($u - $u)", "($u * $u)", "($u ^ $u)", "($u & $u)", "($u | $u)",
      "(~$u)", "(-$u)", "($u >> $n)", "($u << i % 8)", "($u << ($u & 7))",
      "(W)((S)$u >> ($u & 15))", "($u / ($n + 1))", "(W)((S)$u % 7)", "($c ? $u : $u)",
      "($c ? $u : $u)", "(W)$c", "(-(W)$c)", "quotient($u, $u & 3)", "shifted($u, $u & 127)",
      "integer($f)", "(W)(A)$u", "(W)(int8_t)$u", "(W)(uint16_t)$u", "(W)clamped((S)$u, -128, 127)",
      "(W)clamped((S)$u, 0, 255)", "(W)narrowed(int8_t, (S)$u, -128, 127)",
      "(W)narrowed(uint8_t, $u, $n, 250 + $n)", "(W)narrowed(int16_t, (A)$u, -$n, $n)",
      "(W)llabs((int16_t)$u)", "(W)__builtin_popcount((U)$u)", "(W)__builtin_popcountll($u)",
      "(W)__builtin_clz((uint8_t)$u | 1)", "(W)(63 - __builtin_clzll($u | 1))", "lowest($u)",
      "(W)__builtin_bswap32($u)", "(W)__builtin_bswap16($u)", "(W)__builtin_bswap64($u)",
      "rotated($u, $u)", "(W)((int16_t)a[$x] * (int16_t)b[$x])", "(W)bytes[$u & 15]",
      "(i < (int)number % N ? (W)part[i] : $u)", "bits_of(f[$x])");
FORMS(float_leaves, "f[$x]", "g[$x]", "f[i]", "g[i]", "(F)$n", "(F)0.1", "real", "h", "(F)i");
FORMS(floats, "($f + $f)", "($f - $f)", "($f * $f)", "($f / $f)", "($c ? $f : $f)",
      "($c ? $f : $f)", "(F)(int)$u", "(F)(A)$u", "(F)(float)$f", "(F)((double)$f * 0.3)",
      "CALL(fabs, $f)", "(-$f)", "CALL(sqrt, $f)", "(CALL(fmin, $f, $f) + 0)",
      "(CALL(fmax, $f, $f) + 0)", "WHOLE(floor, $f)", "WHOLE(ceil, $f)", "WHOLE(trunc, $f)",
      "WHOLE(round, $f)", "CALL(nearbyint, $f)", "CALL(rint, $f)", "CALL(copysign, $f, g[$x])",
      "(i & 1 ? f[i] + g[i] : f[i] - g[i])");
FORMS(condition_leaves, "(a[i] < b[i])", "(a[$x] == b[$x])", "(f[i] < g[i])", "(a[i] > 0)",
      "(b[i] & 1)", "(number >> i % 8 & 1)", "(i < N / 2)", "(number > 99)", "flags[i]");
FORMS(conditions, "($u < $u)", "((S)$u > $n)", "(($u & 3) == 1)", "($f < $f)", "($f >= 0)",
      "($f == $f)", "($c && $c)", "($c || $c)", "(!$c)", "(!$c == !$c)", "(!$c & !$c)",
      "isless($f, $f)", "(!isgreaterequal($f, $f))", "(!isnan($f))", "(!signbit(f[$x]))");
FORMS(statement_leaves, "SET(r[i], $u);", "SET(r[i], $u);", "SET(r[i], $u);", "e[i] = $f;",
      "e[i] = $f;", "e[i] = $f;", "SET(r[N - 1 - i], $u);", "SET(a[i], $u);", "f[i] = $f;",
      "SET(out[i], $u);", "SET(r[i & ~1], $u);", "SET(r[i], r[$x] + $u);",
      "SET(out[2 * i], $u); SET(out[2 * i + 1], $u);", "SET(q[i], $u);", "SET(r[$x], $u);",
      "if ($c) seen = 1;", "all &= !$c;", "total += $u;");
FORMS(statements, "$t", "$t", "$t", "$t", "$t", "$t", "if ($c) { $t }",
      "if ($c) { $t } else { $t }", "if ($c) e[i] = $f; else if ($c) e[i] = $f; else e[i] = $f;",
      "if ($c) SET(out[i], $u); else SET(out[i], $u);", "u = $u; $t", "h = $f; $t", "$t $t",
      "if ($c) goto found;", "if ($c) goto found; $t", "for (int j = 0; j < 2; j++) u += $u; $t");

/* Plain loops compute as C does, in the signed type S, which has twice a lane's bits or more. GCC
   narrows that by the values' ranges. A small value fits a lane, and a medium one a few bits more.
 */
FORMS(places, "i", "i", "i", "i", "i", "i", "i", "i", "i", "N - 1 - i");
FORMS(counts, "1", "2", "4", "7", "8", "9", "14", "15", "16", "31", "(8 * sizeof(S) - 3)",
      "(number & 7)", "(number & 15)", "amount", "amount", "(amount & 15)",
      "(number % (8 * sizeof(S)))", "(b[i] & 7)", "(b[i] & 15)", "(b[i] & 31)",
      "(b[i] & (8 * sizeof(S) - 1))", "(i & 15)");
FORMS(constants, "1", "2", "3", "7", "10", "15", "64", "127", "128", "255", "256", "(-1)",
      "(-128)");
FORMS(small_leaves, "(S)a[$p]", "(S)b[$p]", "(S)a[i]", "(S)b[i]", "(S)a[i]", "(S)b[i]", "(S)p[i]",
      "(S)(U)a[i]", "(S)p[2 * i]", "(S)p[2 * i + 1]", "(S)(A)number", "(S)(A)$K", "(S)flags[i]");
FORMS(smalls, "$l", "$l", "$l", "(S)(A)$w", "(S)(U)$w", "(S)(int8_t)$w", "(S)(uint8_t)$w",
      "(S)(A)clamped($w, 0, 255)", "(S)(A)clamped($w, -128, 127)",
      "(S)(A)clamped($w, -32768, 32767)", "(S)(A)clamped($w, 0, 65535)", "(S)$b", "(-(S)$b)");
FORMS(mediums, "$a", "($m + $m)", "($m - $m)", "($m + $K)", "($m & $m)", "($m | $m)", "($m ^ $m)",
      "($m & $K)", "(~$m)", "(-$m)", "($m >> $k)", "($a >> $k)", "($a >> $k)", "($a * $K)",
      "(($a + $a) >> 1)", "(($a + $a + 1) >> 1)", "(($a + 8) >> 4)", "($m / $K)", "($m % $K)",
      "(S)llabs($a - $a)", "(S)llabs($m)", "least($m, $m)", "most($m, $m)", "most($a - $a, 0)",
      "($b ? $m : $m)", "(S)__builtin_popcount((U)$a)", "(S)(U)__builtin_bswap16($a)",
      "(S)(U)((U)$a << 3 | (U)$a >> (8 * sizeof(U) - 3))", "(S)bytes[$a & 15]",
      "(S)((F)(int8_t)$a * (F)0.75)");
FORMS(wides, "$m", "$m", "$m", "$m", "times($a, $a)", "(times($a, $a) >> $k)",
      "((times($a, $a) / 2 + 0x2000) >> 14)", "((times($a, $a) >> 14) + 1 >> 1)",
      "(times($a, $a) / 255)", "(S)((W)times($a, $a) + times($a, $a))", "(S)((W)$a << $k)",
      "(S)((W)$a >> $k)", "(S)((W)$a << $k | (W)$a >> $k)");
FORMS(test_leaves, "(a[i] < b[i])", "(a[i] == b[i])", "(a[i] > $K)", "flags[i]", "(number > 99)",
      "(b[i] >> 2 & 1)");
FORMS(tests, "($m < $m)", "($a == $a)", "($m >= $K)", "((W)$a > (W)$a)", "($b & $b)", "($b | $b)",
      "($b ^ $b)", "(!$b)");
FORMS(plain_statements, "SET(r[i], $w);", "SET(r[i], $w);", "SET(r[i], $w);", "SET(r[i], $a);",
      "SET(r[i], $a);", "SET(r[i], $a >> $k);", "SET(r[i], (W)r[i] + $w);", "e[i] = (F)$w;",
      "SET(out[2 * i], $w); SET(out[2 * i + 1], $w);", "if ($b) SET(out[i], $w);", "total += $w;",
      "total += $b;", "total ^= $w;", "total = most((S)total, $w);", "if ($b) total = $w;",
      "if ($b) total += $w;", "seen |= $b;", "SET(r[i], $w); total += $w;");

static const struct kind kinds[] = {
    {'p', places, places},
    {'k', counts, counts},
    {'K', constants, constants},
    {'l', small_leaves, small_leaves},
    {'a', small_leaves, smalls},
    {'m', small_leaves, mediums},
    {'w', small_leaves, wides},
    {'b', test_leaves, tests},
    {'S', plain_statements, plain_statements},
    {'n', numbers, numbers},
    {'x', lanes, lanes},
    {'u', integer_leaves, integers},
    {'f', float_leaves, floats},
    {'c', condition_leaves, conditions},
    {'t', statement_leaves, statement_leaves},
    {'s', statements, statements},
    {0, NULL, NULL},
};

static void print_case(unsigned long number, bool is_plain)
{
  FORMS(holders, "VECTOR", "VECTOR", "UNION", "UNION", "ARRAY", "POINTER");
  FORMS(walks, "LOOP", "LOOP", "LOOP", "LOOP", "LOOP_DOWN", "LOOP_SHORT", "COUNTED_LOOP", "NEST",
        "WRITTEN_OUT", "WRITTEN_OUT", "WRITTEN_OUT");
  FORMS(signs, "", "u");
  const char *walk = is_plain ? "PLAIN_LOOP" : any_of(walks);
  unsigned lane_count = is_plain ? 32 : 2u << below(walk[0] == 'W' ? 3 : 5);
  unsigned bits = 8u << below(is_plain ? 3 : 4);
  bool is_long = is_plain ? bits == 32 || below(8) == 0 : bits == 64;
  printf("CASE(case%lu, %s, %s, %u, %sint%u_t, uint%u_t, %u, ", number,
         is_plain ? "POINTER" : any_of(holders), walk, lane_count, any_of(signs), bits, bits,
         is_long ? 64 : 32);
  printf("%sint%u_t, %s,\n  ", any_of(signs), below(2) ? bits : 8u << below(4),
         below(3) ? "float" : "double");
  print_form(kinds, is_plain ? "$S)\n" : "$s)\n", is_plain ? 1 + (int)below(6) : 2 + (int)below(4));
}

int main(int argc, char **argv)
{
  if (argc != 4)
    return 2;
  seed_forms(strtoull(argv[1], NULL, 10));
  unsigned long count = strtoul(argv[2], NULL, 10), plain_percent = strtoul(argv[3], NULL, 10);
  puts("#include \"cases.h\"");
  for (unsigned long i = 0; i < count; i++)
    print_case(i, below(100) < plain_percent);
  printf("const struct test_case *const CASES[] = {");
  for (unsigned long i = 0; i < count; i++)
    printf("&case%lu_entry, ", i);
  puts("0};");
  return 0;
}

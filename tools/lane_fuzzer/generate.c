/* Usage: generate SEED COUNT
   Prints random code for one lane, with no undefined behaviour, for cases.h and compare.c. */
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

static const struct kind kinds[] = {
    {'n', numbers, numbers},
    {'x', lanes, lanes},
    {'u', integer_leaves, integers},
    {'f', float_leaves, floats},
    {'c', condition_leaves, conditions},
    {'t', statement_leaves, statement_leaves},
    {'s', statements, statements},
    {0, NULL, NULL},
};

int main(int argc, char **argv)
{
  FORMS(holders, "VECTOR", "VECTOR", "UNION", "UNION", "ARRAY", "POINTER");
  FORMS(walks, "LOOP", "LOOP", "LOOP", "LOOP", "LOOP_DOWN", "LOOP_SHORT", "NEST", "WRITTEN_OUT",
        "WRITTEN_OUT", "WRITTEN_OUT");
  FORMS(signs, "", "u");
  if (argc != 3)
    return 2;
  seed_forms(strtoull(argv[1], NULL, 10));
  unsigned long count = strtoul(argv[2], NULL, 10);
  puts("#include \"cases.h\"");
  for (unsigned long i = 0; i < count; i++) {
    const char *walk = any_of(walks);
    unsigned lane_count = 2u << below(walk[0] == 'W' ? 3 : 5), bits = 8u << below(4);
    printf("CASE(case%lu, %s, %s, %u, %sint%u_t, uint%u_t, %u, ", i, any_of(holders), walk,
           lane_count, any_of(signs), bits, bits, bits == 64 ? 64 : 32);
    printf("%sint%u_t, %s,\n  ", any_of(signs), below(2) ? bits : 8u << below(4),
           below(3) ? "float" : "double");
    print_form(kinds, "$s)\n", 2 + (int)below(4));
  }
  printf("const struct test_case *const CASES[] = {");
  for (unsigned long i = 0; i < count; i++)
    printf("&case%lu_entry, ", i);
  puts("0};");
  return 0;
}

/* Usage: generate SEED COUNT PERCENT_SHORT
   Prints random functions of one cell, with no undefined behaviour, for cases.h and compare.c. */
#include <stdio.h>
#include <stdlib.h>

#include "tools/forms/forms.h"

/* In a form, $u, $f, $d and $c stand for an unsigned, a float, a double and a condition, $n for a
   small number, $v for a vector, $s for statements, and $l for the statements of a loop. */
FORMS(digits, "0", "1", "2", "3", "4", "5", "6", "7", "8");

FORMS(unsigned_leaves, "u0", "u1", "u2", "u0", "u1", "(unsigned)x", "user->number", "$nu", "i",
      "(unsigned)h", "(unsigned)(w >> 7)");
FORMS(unsigneds, "($u + $u)", "($u - $u)", "($u * $u)", "($u ^ $u)", "($u & $u)", "($u >> $n)",
      "($u << ($u & 31))", "(unsigned)((int)$u >> ($u & 31))", "($u / ($n + 1))", "($c ? $u : $u)",
      "(unsigned)$c", "quotient($u, $u & 3)", "(unsigned)((int)$u % 7)", "whole($f)",
      "(unsigned)(int8_t)$u", "(unsigned)clamped((int)$u, -$n, 200)", "user->small[$u & 63]",
      "looked_up(user, $u & 127)", "(x < user->limit ? user->part[x] : $u)",
      "user->words[clamped((int)(x - user->start) + $n - 4, 0, user->width - 1)]",
      "user->words[(x - user->start) / 2]", "user->words[user->width - 1 - (x - user->start)]",
      "(unsigned)user->triples[x - user->start].middle",
      "(unsigned)user->triples[x - user->start].last", "($u == 0x12345679 ? *user->nowhere : $u)",
      "user->written[$u % 3]", "user->words[0]", "user->padded[x - user->start + (i & 3)]",
      "natural($f)", "user->few[$u & 7]", "user->few[$u % 5 + 2]", "user->bytes[$u % 24]",
      "constants[$u % 11]", "user->words[x > user->start ? x - user->start - 1 : 0]",
      "user->words[(unsigned)(x - user->start) / 4]",
      "user->words[(unsigned)(x - user->start + $n) % user->width]",
      "neighbours(user->table, (int)($u % 62))", "sum_of(&user->triples[$u % user->width])",
      "*(($c ? user->words : user->padded) + (x - user->start))",
      "(unsigned)__builtin_popcount($u)", "(unsigned)__builtin_clz($u | 1)",
      "__builtin_bswap32($u)", "(unsigned)__builtin_bswap16($u)",
      "(unsigned)__builtin_ctzll(w | 64)", "(unsigned)__builtin_bswap64(w + $u)",
      "(unsigned)(signbit((float)(int)$u) != 0)", "(unsigned)__builtin_parity($u)", "scrambled($u)",
      "user->words[x + 1 < user->start + user->width ? x + 1 - user->start : 0]",
      "user->padded[x == user->limit ? 1 : $c ? x - user->start : x - user->start + 2]",
      "user->padded[((int)(x - user->start) - 1) / 2 + user->number % 3]",
      "window(user->padded, (int)(x - user->start), user->number & 3)",
      "(unsigned)(x < user->limit ? x : $u)", "$v[$n % 4]", "(unsigned)((halves)$v)[$n % 8]",
      "(user->mode == MODE_ON ? $u : $u)");
FORMS(float_leaves, "f0", "f1", "f2", "f0", "f1", "user->real", "$n.5f", "user->huge");
FORMS(floats, "($f + $f)", "($f - $f)", "($f * $f)", "($f * 0.1f)", "($f + $f * $f)", "($f / $f)",
      "($c ? $f : $f)", "(float)(int)$u", "(float)$u", "(float)x", "(float)$d", "fabsf($f)",
      "(-$f)", "sqrtf($f)", "(fminf($f + 1, $f * 3) + 0.0f)", "fmaxf($f * 3, 1.5f)",
      "exactly(floorf, $f)", "exactly(ceilf, $f)", "exactly(truncf, $f)", "user->reals[$u & 63]",
      "sqrtf($f * $f)", "exactly(roundf, $f)", "fminf(fmaxf($f, 0.5f), 3)",
      "copysignf($f, (float)(int)$u)", "($c ? expf($f) : logf($f))", "fmaf($f, $f, $f)");
FORMS(vector_leaves, "((quarters){u0, u1, 7, u2})", "user->vector");
FORMS(vectors, "($v + $v)", "($v * $u)", "($v >> $n)", "((quarters)($v < ($v ^ 85)))",
      "__builtin_shuffle($v, $v, (quarters){$n, 1, $n, 6})", "((quarters){$u, $u, $u, 0})");
FORMS(double_leaves, "d0", "(double)f0", "$n.25");
FORMS(doubles, "($d + $d)", "($d * $d)", "(double)$f", "(double)(int)$u", "($c ? $d : $d)",
      "exactly(floor, $d)");
FORMS(condition_leaves, "(u0 & 1)", "(user->number & 1 << $n % 4 && 1)", "(f0 < f1)", "(u1 < u2)");
FORMS(conditions, "($u < $u)", "((int)$u > $n)", "(($u & 7) == 1)", "($f < $f)", "($f >= 0)",
      "($f == $f)", "($d > $d)", "($c && $c)", "($c || $c)", "(!$c)", "isless($f, $f)",
      "(user->number > $n)", "(x - user->start == $n)", "(!isnan($f))");
FORMS(statement_leaves, "u0 = $u;", "u1 += $u;", "u2 ^= $u;", "f0 = $f;", "f1 += $f;", "f2 = $f;",
      "u0 += $u;", "f0 -= $f;", "d0 = $d;", "h += $u;", "h = saturated((int)$u >> 20);",
      "w = w * 3 + $u;");
FORMS(statements, "if ($c) { $s }", "if ($c) { $s } else { $s }", "$s $s", "$s $s",
      "if ($c) goto done;", "for (unsigned i = 0, n = $u & 7; i < n; i++) { $l }", "REPEAT { $l }",
      "switch ($u & 7) { case 0: $s break; case 2: case 3: $s case 5: $s break; default: $s }",
      "{ unsigned t[5] = {u0, u1}; t[$u % 5] += $u; $s if ($c) t[i % 5] = $u; u2 += t[$u % 5]; }",
      "{ float t[4] = {0}; REPEAT { t[i & 3] += $f; $l } f1 = t[u1 & 3]; }",
      "for (unsigned i = 0; i < 9 && f0 < 50; i++) { f0 = f0 * f0 + $f; u1++; }",
      "REPEAT { $l f1 = f1 * $f + 1; }");
FORMS(loop_bodies, "$s", "$s if ($c) break; $s", "if ($c) continue; $s",
      "$s if ($c) { $s break; }");

static const struct kind kinds[] = {{'n', digits, digits},
                                    {'u', unsigned_leaves, unsigneds},
                                    {'f', float_leaves, floats},
                                    {'d', double_leaves, doubles},
                                    {'c', condition_leaves, conditions},
                                    {'v', vector_leaves, vectors},
                                    {'s', statement_leaves, statements},
                                    {'l', loop_bodies, loop_bodies},
                                    {0, NULL, NULL}};

int main(int argc, char **argv)
{
  FORMS(wrappers, "WORD", "WORD", "REAL", "BYTE", "PAIR", "TRIPLE", "LONG", "SOMETIMES", "VECTOR",
        "COPY", "SIMD", "SIMD", "SCATTER");
  if (argc != 4)
    return 2;
  seed_forms(strtoull(argv[1], NULL, 10));
  unsigned long count = strtoul(argv[2], NULL, 10), short_ones = strtoul(argv[3], NULL, 10);
  puts("#include \"cases.h\"");
  for (unsigned long i = 0; i < count; i++) {
    const char *wrapper = below(100) < short_ones ? "SHORT" : any_of(wrappers);
    printf("%s_CASE(case%lu, %s,\n  ", wrapper, i, below(3) ? "size_t" : "uint32_t");
    print_form(kinds, below(3) ? "$s)\n" : "$s\n  $s)\n", 3 + (below(4) == 0));
  }
  printf("const struct test_case CASES[] = {");
  for (unsigned long i = 0; i < count; i++)
    printf("ENTRY(case%lu), ", i);
  puts("{0}};");
  return 0;
}

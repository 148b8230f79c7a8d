/* Usage: generate SEED COUNT
   Prints random functions of one cell, with no undefined behaviour, for cases.h and compare.c. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* In a form, $u, $f, $d and $c stand for an unsigned, a float, a double and a condition, $n for a
   small number, $s for statements, and $l for the statements of a loop. */
#define FORMS(name, ...) static const char *const name[] = {__VA_ARGS__, NULL}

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
      "natural($f)");
FORMS(float_leaves, "f0", "f1", "f2", "f0", "f1", "user->real", "$n.5f", "user->huge");
FORMS(floats, "($f + $f)", "($f - $f)", "($f * $f)", "($f * 0.1f)", "($f + $f * $f)", "($f / $f)",
      "($c ? $f : $f)", "(float)(int)$u", "(float)$u", "(float)x", "(float)$d", "fabsf($f)",
      "(-$f)", "sqrtf($f)", "(fminf($f + 1, $f * 3) + 0.0f)", "fmaxf($f * 3, 1.5f)",
      "exactly(floorf, $f)", "exactly(ceilf, $f)", "exactly(truncf, $f)", "user->reals[$u & 63]");
FORMS(double_leaves, "d0", "(double)f0", "$n.25");
FORMS(doubles, "($d + $d)", "($d * $d)", "(double)$f", "(double)(int)$u", "($c ? $d : $d)",
      "exactly(floor, $d)");
FORMS(condition_leaves, "(u0 & 1)", "(user->number & 1 << $n % 4 && 1)", "(f0 < f1)", "(u1 < u2)");
FORMS(conditions, "($u < $u)", "((int)$u > $n)", "(($u & 7) == 1)", "($f < $f)", "($f >= 0)",
      "($f == $f)", "($d > $d)", "($c && $c)", "($c || $c)", "(!$c)", "isless($f, $f)",
      "(user->number > $n)", "(x - user->start == $n)", "(!isnan($f))");
FORMS(statement_leaves, "u0 = $u;", "u1 += $u;", "u2 ^= $u;", "f0 = $f;", "f1 += $f;", "f2 = $f;",
      "u0 += $u;", "f0 -= $f;", "d0 = $d;", "h += $u;", "w = w * 3 + $u;");
FORMS(statements, "if ($c) { $s }", "if ($c) { $s } else { $s }", "$s $s", "$s $s",
      "if ($c) goto done;", "for (unsigned i = 0, n = $u & 7; i < n; i++) { $l }",
      "for (unsigned i = 0; i < user->number; i++) { $l }",
      "switch ($u & 7) { case 0: $s break; case 2: case 3: $s case 5: $s break; default: $s }");
FORMS(loop_bodies, "$s", "$s if ($c) break; $s", "if ($c) continue; $s",
      "$s if ($c) { $s break; }");

static uint64_t state;

static unsigned below(unsigned limit)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (unsigned)(state >> 33) % limit;
}

static const char *any_of(const char *const *forms)
{
  unsigned count = 0;
  while (forms[count])
    count++;
  return forms[below(count ? count : 1)];
}

static void print(const char *form, int depth, int nesting)
{
  for (; *form; form++) {
    if (*form != '$') {
      putchar(*form);
      continue;
    }
    bool ends = depth <= 0 || below(3) == 0;
    switch (*++form) {
    case 'u': print(any_of(ends ? unsigned_leaves : unsigneds), depth - 1, 0); break;
    case 'f': print(any_of(ends ? float_leaves : floats), depth - 1, 0); break;
    case 'd': print(any_of(ends ? double_leaves : doubles), depth - 1, 0); break;
    case 'c': print(any_of(ends ? condition_leaves : conditions), depth - 1, 0); break;
    case 'l': print(any_of(loop_bodies), depth, nesting); break;
    case 's':
      print(any_of(nesting <= 0 || below(4) == 0 ? statement_leaves : statements), 2, nesting - 1);
      break;
    default: printf("%u", below(9)); break;
    }
  }
}

int main(int argc, char **argv)
{
  FORMS(kinds, "WORD", "WORD", "REAL", "BYTE", "PAIR", "TRIPLE", "LONG", "SOMETIMES", "SIMD");
  if (argc != 3)
    return 2;
  state = strtoull(argv[1], NULL, 10) * 0x9e3779b97f4a7c15u;
  unsigned long count = strtoul(argv[2], NULL, 10);
  puts("#include \"cases.h\"");
  for (unsigned long i = 0; i < count; i++) {
    printf("%s_CASE(case%lu, %s,\n  ", any_of(kinds), i, below(3) ? "size_t" : "uint32_t");
    print("$s\n  $s)\n", 2, 1 + (int)below(3));
  }
  printf("const struct test_case CASES[] = {");
  for (unsigned long i = 0; i < count; i++)
    printf("ENTRY(case%lu), ", i);
  puts("{0}};");
  return 0;
}

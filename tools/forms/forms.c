#include "tools/forms/forms.h"

#include <stdio.h>

static uint64_t state;

void seed_forms(uint64_t seed) { state = seed * 0x9e3779b97f4a7c15u; }

unsigned below(unsigned limit)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (unsigned)(state >> 33) % limit;
}

const char *any_of(const char *const *forms)
{
  unsigned count = 1;
  while (forms[count])
    count++;
  return forms[below(count)];
}

void print_form(const struct kind *kinds, const char *form, int depth)
{
  for (; *form; form++) {
    if (*form != '$') {
      putchar(*form);
      continue;
    }
    const struct kind *kind = kinds;
    for (form++; kind->letter != *form;)
      kind++;
    print_form(kinds, any_of(depth <= 0 || below(4) == 0 ? kind->leaves : kind->forms), depth - 1);
  }
}

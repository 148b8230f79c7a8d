/* Prints random text from a grammar. In a form, `$` and a letter stand for a form of that kind. */
#ifndef FORMS_H
#define FORMS_H

#include <stddef.h>
#include <stdint.h>

#define FORMS(name, ...) static const char *const name[] = {__VA_ARGS__, NULL}

/* A list of kinds ends with a null letter. Near the greatest depth, only leaves are taken. */
struct kind {
  char letter;
  const char *const *leaves, *const *forms;
};

void seed_forms(uint64_t seed);
unsigned below(unsigned limit);
const char *any_of(const char *const *forms);
void print_form(const struct kind *kinds, const char *form, int depth);

#endif

/* Constant permute masks, most of them with the structure that real code has. */
#ifndef GENERATOR_SELECTORS_H
#define GENERATOR_SELECTORS_H

/* For two inputs of `lanes` lanes. Taken modulo `lanes`, it serves for one. */
void random_selector(int *selector, int lanes);
/* A selector that takes each lane of one input once, and the one that undoes it. */
void random_bijection(int *selector, int *inverse, int lanes);

#endif

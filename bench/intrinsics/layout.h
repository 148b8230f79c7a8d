/* Each argument of a timed function has an array, with an element for each call. */
#ifndef INTRINSICS_LAYOUT_H
#define INTRINSICS_LAYOUT_H

/* The gap keeps the arrays out of each other's cache sets. */
enum { CALLS = 64, MAX_ARGUMENTS = 8, ELEMENT_SIZE = 64, ARRAY_SIZE = (CALLS + 3) * ELEMENT_SIZE };

#endif

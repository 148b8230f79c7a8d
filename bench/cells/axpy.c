/* Scales one image and adds another: any vectorizer manages this. */
#include "cells.h"

typedef float In;
typedef float Out;
struct params {
  float gain;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user) { return a * user->gain + b; }

#ifndef ISPC
static In sample(void) { return between(-1, 1); }
static void setup(struct params *p) { p->gain = 0.75f; }
#endif
#include "run.h"

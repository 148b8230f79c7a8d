/* A particle in a struct cell falls, and bounces off the floor. */
#include "cells.h"

struct particle {
  float height, speed;
};
typedef struct particle In;
typedef struct particle Out;
struct params {
  float step, gravity, damping;
};

KERNEL Out cell(In a, In b, COLUMN x, ROW y, USER user)
{
  Out out;
  out.speed = a.speed - user->gravity * user->step;
  out.height = a.height + out.speed * user->step;
  if (out.height < 0.0f) {
    out.height = -out.height * user->damping;
    out.speed = -out.speed * user->damping;
  }
  return out;
}

#ifndef ISPC
static In sample(void) { return (In){between(0, 1), between(-8, 2)}; }
static void setup(struct params *p) { *p = (struct params){0.1f, 9.8f, 0.7f}; }
#endif
#include "run.h"

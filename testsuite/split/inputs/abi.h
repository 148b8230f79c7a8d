#include "split/plain.h"

typedef VECTOR(i32, 16) wide;
typedef VECTOR(f32, 4) quad;
typedef VECTOR(u8, 4) tiny;

struct mixed {
  quad floats;
  tiny bytes;
};

extern wide shared;
wide combine(wide a, int between, quad b, tiny c, wide d);
struct mixed step(struct mixed m);
quad sum_all(int count, ...);
void call_back(wide (*function)(wide));

// Eigen's small fixed-size types, whose products, inverses and transposes are full of shuffles.
#include "../bench.h"
#include <Eigen/Geometry>

enum { COUNT = 256 };
static Eigen::Matrix4f pose[COUNT], relative[COUNT];
static Eigen::Quaternionf turn[COUNT], composed[COUNT];

void kernel_init(void)
{
  uint32_t seed = 32;
  for (int i = 0; i < COUNT; i++) {
    for (int cell = 0; cell < 16; cell++)
      pose[i](cell) = rndf(&seed) + (cell % 5 == 0 ? 4.0f : 0.0f);
    for (int part = 0; part < 4; part++)
      turn[i].coeffs()[part] = rndf(&seed);
  }
}

void kernel_run(void)
{
  for (int i = 1; i < COUNT; i++) {
    Eigen::Matrix4f step = pose[i - 1].inverse() * pose[i];
    relative[i] = step.transpose();
    composed[i] = turn[i - 1].conjugate() * turn[i];
  }
}

uint64_t kernel_checksum(void)
{
  return hash_bytes(relative, sizeof relative) ^ hash_bytes(composed, sizeof composed);
}

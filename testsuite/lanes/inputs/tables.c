/* A variable that is longer than its type. */
#include "split/plain.h"

struct flexible {
  i32 head[4], rest[];
} flexible = {{1, 2, 3, 4}, {5, 6, 7, 8}};

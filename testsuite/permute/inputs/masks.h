/* What the generated permutes and their driver share. masks.tcl defines LANE and LANES. */
#include <stdint.h>

#ifndef LANE
#define LANE float
#define LANES 4
#endif

typedef LANE vector __attribute__((vector_size(LANES * sizeof(LANE))));
typedef __typeof__(((vector){0} < (vector){0})[0]) index_lane;
typedef index_lane selector __attribute__((vector_size(sizeof(vector))));

struct mask_case {
  vector (*permute)(vector a, vector b);
  unsigned char source[LANES];
};

/* Ends with a null function. */
extern const struct mask_case cases[];

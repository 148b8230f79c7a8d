#ifndef LANEWISE_MASKED_FORWARD_H
#define LANEWISE_MASKED_FORWARD_H

/* Removes the accesses and blends that others of the same block make needless. */
void forward_masked_values(void);

#endif

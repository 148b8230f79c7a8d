#ifndef LANEWISE_NARROW_H
#define LANEWISE_NARROW_H

#include <stdbool.h>

/* Returns whether it changed anything. */
bool narrow_phi_webs(void);

#endif

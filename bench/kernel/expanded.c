/* Built with the plugin at -O2. */
#include "cells.h"

#define EXPAND(name) LANEWISE_EXPAND(name);
EACH_KERNEL(EXPAND)

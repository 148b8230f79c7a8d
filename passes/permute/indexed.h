#ifndef LANEWISE_INDEXED_H
#define LANEWISE_INDEXED_H

void simplify_indexed_lanes(void);

#endif

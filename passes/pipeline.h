/* The passes, and where GCC runs them. */
#ifndef LANEWISE_PIPELINE_H
#define LANEWISE_PIPELINE_H

#include "passes/options.h"
#include "plugin/workarounds/workarounds.h"

#ifdef __cplusplus
extern "C" {
#endif

/* GCC's lists of passes: the early optimizations; those after inlining; the part of those that
   follows its lowering of vectors; and those on machine instructions. */
enum anchor_list { LIST_EARLY, LIST_LATE, LIST_LOWERED, LIST_INSNS };
enum pass_side { RUN_BEFORE, RUN_AFTER };

enum { EVERY_OCCURRENCE = 0 };

/* One of GCC's passes: its name, and which of that name in the list, from 1. */
struct pass_position {
  enum pass_side side;
  enum anchor_list list;
  const char *anchor;
  unsigned occurrence;
};

struct pipeline_entry {
  const char *name; /* as dump=NAME takes it */
  void (*run)(const struct options *options);
  const struct pass_position *position;
  const struct workaround *workaround; /* in place of `run` */
};

/* Entries before one anchor run in the table's order. The last entry has no name. */
/* NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is defined in C */
extern const struct pipeline_entry pipeline[];

#ifdef __cplusplus
}
#endif
#endif

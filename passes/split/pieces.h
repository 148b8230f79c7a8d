/* The splitter's table from a value to its pieces, and the widths that it cuts to. */
#ifndef LANEWISE_PIECES_H
#define LANEWISE_PIECES_H

#include "passes/analysis/origin.h"
#include "passes/options.h"

struct slice;

/* The pieces of a truth vector are masks. */
struct pieces {
  bool is_original; /* GCC reuses numbers, so a new value's may lie within the table */
  bool is_replaced; /* its definition goes when the pass ends */
  unsigned count;   /* 0 if the value has none of its own */
  ir_value *piece;
  struct slice *slices;     /* cut on demand */
  struct ir_indexed insert; /* what a load really is, if its vector exists */
};

struct splitter {
  const struct options *options;
  unsigned table_size;
  struct pieces *table; /* by ir_id */
};

/* Null for a constant, and for a value that this pass made. */
struct pieces *pieces_of(const struct splitter *splitter, ir_value value);
bool is_replaced(const struct splitter *splitter, ir_value value);
/* Marks the statement's result as made of `count` equal pieces, which the caller fills in. */
ir_value *define_pieces(const struct splitter *splitter, ir_stmt stmt, unsigned count);

/* Do the options cut this type by themselves, whatever the target can do? */
bool is_forced(const struct splitter *splitter, ir_type type);
/* The lanes in each piece of `type`; all of them if it stays whole. */
unsigned piece_lanes(const struct splitter *splitter, ir_type type);

/* Some lanes of any vector; one is a scalar. `first` is a multiple of `lanes`. */
ir_value slice_of(const struct splitter *splitter, ir_builder at, ir_value value, unsigned first,
                  unsigned lanes);
/* Makes the mapped bytes from the pieces that hold them. */
ir_value assemble_from_pieces(const struct splitter *splitter, ir_builder at, struct byte_map map,
                              ir_type type);
/* The whole of a replaced value, in its own type. */
ir_value join_pieces(const struct splitter *splitter, ir_builder at, ir_value value);

#endif

/* The objects that accesses go to: variables, and what pointers point to. */
#ifndef LANEWISE_IR_OBJECTS_H
#define LANEWISE_IR_OBJECTS_H

#include "plugin/ir/memory.h"

#ifdef __cplusplus
extern "C" {
#endif

struct ir_object {
  void *handle;
  unsigned size; /* of a variable, if it is known; else 0 */
  bool is_local; /* a variable in the function's frame */
  bool is_parameter;
  bool is_private;  /* one that no pointer reaches */
  bool has_vectors; /* a variable that is made of vectors, or is a union with one */
};

/* For a computed pointer, or an address within a variable. */
bool ir_reads_object(ir_value address, struct ir_object *object, int64_t *offset);

/* What a load or store says of its memory. */
struct ir_footprint {
  ir_type alias;           /* as in ir_memory */
  unsigned base_alignment; /* of the address at `base_offset` from the base of its ir_address */
  int64_t base_offset;
  /* Two accesses that have different ones, above 0, are kept apart by `restrict`. */
  unsigned restriction;
  bool indexes_vector; /* by a variable: a vector itself, or a union with one */
};
struct ir_footprint ir_footprint_of(ir_stmt access);

bool ir_objects_may_overlap(const struct ir_object *a, const struct ir_object *b);
/* May a load with one of these aliases read what a store with the other wrote? */
bool ir_aliases_conflict(ir_type a, ir_type b);
/* Both disregard the `count` stores at `others`. Does the memory that `load` reads hold the same
   just before `later`? Could `store` wait until `later`, in its block? */
bool ir_load_holds_at(ir_stmt load, ir_stmt later, const ir_stmt *others, unsigned count);
bool ir_store_may_sink(ir_stmt store, ir_stmt later, const ir_stmt *others, unsigned count);

/* Bytes at a fixed place in an object. */
struct ir_span {
  struct ir_object object;
  int64_t offset;
  unsigned size;
};
/* For a load or a copy; and for any assignment or call. */
bool ir_span_read(ir_stmt stmt, struct ir_span *span);
bool ir_span_written(ir_stmt stmt, struct ir_span *span);
/* What last wrote any memory before a statement that reads or writes some. None where paths have
   met since, or if it `is_first` in the function. */
ir_stmt ir_earlier_store(ir_stmt stmt, bool *is_first);
bool ir_may_clobber(ir_stmt store, ir_stmt load);
/* Lists the variables that a call or a return passes by value, up to `room`. Gives how many. */
unsigned ir_variables_passed_by(ir_stmt stmt, struct ir_object *variables, unsigned room);
/* If a struct like this variable is passed in several registers, the type of one; else none. */
ir_type ir_part_passed_in_register(const struct ir_object *variable);
/* Does the statement only end a lifetime? The object is a null one unless it is a variable. */
bool ir_ends_life(ir_stmt stmt, struct ir_object *object);

/* A local of up to so many bytes shares its place in the frame with no other, once we take its
   address. A larger one is not for a `distance`. */
enum { IR_MAX_ADDRESSED_LOCAL = 512 };
/* `distance` is in bytes, or none. */
ir_value ir_build_object_address(ir_builder at, const struct ir_object *object, ir_value distance);
/* A variable that is accessed at no `distance` can stay out of reach of pointers. */
ir_value ir_build_object_load(ir_builder at, ir_type type, const struct ir_object *object,
                              ir_value distance, int64_t offset, struct ir_memory memory);
void ir_build_object_store(ir_builder at, ir_value value, const struct ir_object *object,
                           ir_value distance, int64_t offset, struct ir_memory memory);
/* Enters the store that was just built before `store` into the order of memory, so that the
   functions above see it. */
void ir_take_place_of_stores(ir_stmt store);

#ifdef __cplusplus
}
#endif
#endif

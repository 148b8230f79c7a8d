/* The small vector IR that the passes see: GIMPLE behind typed handles.

   Handles and arena memory live for one run of one pass. A null handle means "none".
   Lanes and byte offsets count in memory order, on either endianness. Debug statements are
   invisible here, so -g cannot change what a pass does. */
#ifndef LANEWISE_IR_H
#define LANEWISE_IR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "plugin/ir/opcode.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  void *handle;
} ir_value;

typedef struct {
  void *handle;
} ir_type;

typedef struct {
  void *handle;
} ir_stmt;

typedef struct {
  void *handle;
} ir_block;

/* Where new statements go, in the order of their making, and the source line that they claim. */
typedef struct {
  ir_block block;
  ir_stmt before; /* none: the block's end */
  uint64_t location;
} ir_builder;

#define IR_EXISTS(x) ((x).handle != NULL)
#define IR_SAME(a, b) ((a).handle == (b).handle)

/* ---- The function being compiled ---- */

/* Zeroed memory that is freed when the pass ends. */
void *ir_allocate(size_t count, size_t size);
#define IR_NEW(type, count) ((type *)ir_allocate(count, sizeof(type)))
/* Frees an allocation, and all that came after it. */
void ir_free_from(void *allocation);
/* Zeroed memory that only the end of the pass frees. */
void *ir_allocate_lasting(size_t count, size_t size);
#define IR_NEW_LASTING(type, count) ((type *)ir_allocate_lasting(count, sizeof(type)))

bool ir_optimizing(void);
bool ir_optimizing_size(void);
/* -ftrapping-math: a floating-point operation must not be fed values that the source never had. */
bool ir_float_traps(void);
/* False under options that let GCC take -0.0 for 0.0, assume that nothing is a NaN, or regroup. */
bool ir_floats_keep_bits(void);
bool ir_has_vectors(void);

/* Every reachable PHI and statement; a definition precedes its uses, but for PHI arguments. */
ir_stmt *ir_statements(unsigned *count);

/* For -fopt-info-vec and -fopt-info-vec-missed, and the pass's dump. */
void ir_remark(ir_stmt at, const char *format, ...) __attribute__((format(printf, 2, 3)));
void ir_missed(ir_stmt at, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* ---- Types ---- */

enum ir_kind { IR_UNKNOWN, IR_SIGNED, IR_UNSIGNED, IR_FLOAT, IR_TRUTH, IR_POINTER };

/* The most lanes that a vector may have; a longer one is of unknown kind. */
enum { IR_MAX_LANES = 256 };

/* A scalar has one lane. A truth vector has the lane size of ir_truth_lanes_type. */
struct ir_shape {
  enum ir_kind kind;
  bool is_vector;
  unsigned lanes;
  unsigned lane_size; /* 1, 2, 4 or 8 bytes */
  unsigned size;
};

struct ir_shape ir_shape_of(ir_type type);
ir_type ir_lane_type(ir_type type);
ir_type ir_vector_type(ir_type lane, unsigned lanes);
/* An integer of 1 to 8 bytes, or a float of 4 or 8. */
ir_type ir_scalar_type(enum ir_kind kind, unsigned size);
/* What comparing two values of `type` gives. */
ir_type ir_truth_type(ir_type type);
/* The signed integer vector that has the lanes of the truth vector `type`. Its comparison gives
   that type, unless the function was first compiled for another target. */
ir_type ir_truth_lanes_type(ir_type type);
/* Is a truth vector one bit a lane, rather than the bytes of those integers? */
bool ir_truth_is_packed(ir_type type);
/* May a value of one type stand where the other is expected? */
bool ir_types_match(ir_type a, ir_type b);

/* ---- Values ---- */

ir_type ir_type_of(ir_value value);
/* A number above 0 and below ir_id_limit for a computed value or a parameter, else 0. */
unsigned ir_id(ir_value value);
unsigned ir_id_limit(void);
/* None if no value has that number. */
ir_value ir_value_with_id(unsigned id);
ir_stmt ir_definition(ir_value value);
bool ir_is_undefined(ir_value value);
/* The same computed value, or constants with the same type and bits. */
bool ir_values_match(ir_value a, ir_value b);
/* The number of operands that read `value`, counted no further than `limit`. */
unsigned ir_use_count(ir_value value, unsigned limit);
/* The statements that read `value`, each once. */
ir_stmt *ir_users(ir_value value, unsigned *count);

/* Is each reader a comparison or a branch that asks only whether the scalar is zero? */
bool ir_only_tested_for_zero(ir_value value);

/* A number, or a vector of numbers; not an address. */
bool ir_is_constant(ir_value value);
/* A constant's lane, extended by its signedness; a float gives its bits, and true is -1. */
int64_t ir_constant_lane(ir_value constant, unsigned lane);
/* A constant's bytes in memory order. Not for truth values. */
void ir_constant_bytes(ir_value constant, uint8_t *bytes);
ir_value ir_constant_from_bytes(ir_type type, const uint8_t *bytes);
/* A constant with each lane's bits, or with the same bits in all lanes. */
ir_value ir_constant_from_lanes(ir_type type, const int64_t *lanes);
ir_value ir_constant(ir_type type, int64_t bits);

/* ---- Reading statements ---- */

enum ir_op ir_opcode(ir_stmt stmt);
/* What an opaque statement computes, if it may throw; else IR_OPAQUE. Its operands may be read, and
   replaced by equal values. */
enum ir_op ir_throwing_opcode(ir_stmt stmt);
/* Why a statement on vectors is opaque, in words; null if there is nothing to tell. */
const char *ir_why_opaque(ir_stmt stmt);
ir_value ir_result(ir_stmt stmt);
/* Operands, as opcode.h lists them. Not for opaque statements. */
unsigned ir_operand_count(ir_stmt stmt);
ir_value ir_operand(ir_stmt stmt, unsigned index);
/* The byte offset of an IR_EXTRACT or IR_INSERT. */
unsigned ir_offset(ir_stmt stmt);
/* The name of an IR_TARGET_CALL's builtin. */
const char *ir_callee_name(ir_stmt stmt);
/* -frounding-math: may this operation's result depend on which calls come before it? */
bool ir_reads_rounding_mode(ir_stmt stmt);
ir_block ir_block_of(ir_stmt stmt);
bool ir_is_removed(ir_stmt stmt);
/* Do both run in the same innermost loop, or both in none? */
bool ir_same_loop(ir_stmt a, ir_stmt b);
/* Is `value` made outside the loop that `user` runs in, and in no other loop beside it? */
bool ir_is_invariant(ir_value value, ir_stmt user);

/* The function's lane operations, even those that are opaque; and with `with_gccs_own`, also those
   on vectors that GCC has statements for. */
ir_stmt *ir_lane_operations(bool with_gccs_own, unsigned *count);
enum ir_op ir_lane_operation_of(ir_stmt stmt);

/* If `stmt` casts an integer of over 8 bytes to a vector, the plain load of that integer, which
   ir_build_load_part takes. Both are opaque. */
ir_stmt ir_long_integer_load_behind(ir_stmt stmt);

/* `truth ? op(operands) : otherwise` as one statement, which is opaque. GCC may have folded a
   bitcast into it, so that the operands' type is not the result's. */
struct ir_conditional {
  enum ir_op op;
  ir_value truth, operands[2], otherwise;
};
bool ir_reads_conditional(ir_stmt stmt, struct ir_conditional *conditional);
bool ir_target_supports_conditional(enum ir_op op, ir_type type);
ir_value ir_build_conditional(ir_builder at, const struct ir_conditional *conditional);

/* GCC indexes a vector by a variable through a temporary in memory. These see such a load as
   `vector[index]`, or as `vector` after `vector[index] = scalar`. */
struct ir_indexed {
  ir_value vector, index, scalar;
};
bool ir_reads_indexed_lane(ir_stmt stmt, struct ir_indexed *access);
bool ir_reads_indexed_insert(ir_stmt stmt, struct ir_indexed *access);
/* Does the memory that `load` read still hold the same at the later load `at`, in a form that
   ir_build_load_lane can index? */
bool ir_can_load_lane(ir_stmt load, ir_stmt at);

/* ---- Building. It never fails; what the target lacks, GCC's own lowering turns into scalars,
   provided that it has yet to run. ---- */

/* False for a PHI, and for a call that must begin its block. */
bool ir_can_build_before(ir_stmt stmt);
ir_builder ir_before(ir_stmt stmt);
/* The first place at which `value` is available. */
ir_builder ir_after_definition(ir_value value);

/* For a permute, or an operation on lanes or across them. A lane operation that the target lacks
   must meet the pass that lowers them. */
ir_value ir_build(ir_builder at, enum ir_op op, ir_type type, const ir_value *operands);
/* Costs nothing where the types match already. */
ir_value ir_build_bitcast(ir_builder at, ir_type type, ir_value value);
/* From equal parts, scalars or vectors, of the result's lane type. */
ir_value ir_build_construct(ir_builder at, ir_type type, const ir_value *parts, unsigned count);
ir_value ir_build_extract(ir_builder at, ir_type type, ir_value vector, unsigned offset);
/* GCC cannot lower this one: the vector must fit a register, or 8 bytes. */
ir_value ir_build_insert(ir_builder at, ir_value vector, ir_value part, unsigned offset);
/* These access part of what a load or store does, at its place, with its alias data and the
   alignment that the offset leaves. */
ir_value ir_build_load_part(ir_stmt load, ir_type type, unsigned offset);
void ir_build_store_part(ir_stmt store, ir_value value, unsigned offset);
/* Reads from memory, just before the load `at`, a lane of a constant or of a load's result, taken
   as a `vector`. The index is in range. */
ir_value ir_build_load_lane(ir_stmt at, ir_value source, ir_type vector, ir_value index);
/* Reads `table[indices[i]]` into each `results[i]`, through a temporary that holds the equal
   `parts`. The indices are in range. */
void ir_build_lookups(ir_builder at, const ir_value *parts, unsigned part_count,
                      const ir_value *indices, ir_value *results, unsigned count);
/* A PHI beside `like`, whose operands are then set one by one, in the order of `like`'s. */
ir_value ir_build_phi(ir_stmt like, ir_type type);
void ir_set_phi_operand(ir_value phi, ir_stmt like, unsigned index, ir_value operand);

/* ---- Changing statements ---- */

/* Gives the readers of the statement's result `value`, of a matching type, and removes the
   statement. At -O0 a copy keeps the user's variable. */
void ir_replace(ir_stmt stmt, ir_value value);
void ir_replace_operand(ir_stmt user, ir_value old, ir_value value);
/* Removes a store, or a statement whose result nothing reads. */
void ir_remove(ir_stmt stmt);
/* Hides a value from the debugger, before lanes that nothing reads are changed. */
void ir_forget_debug_value(ir_value value);

/* ---- The function's target ---- */

/* Equal for functions that are compiled for the same instruction set and tuning. */
unsigned ir_target_id(void);
bool ir_big_endian(void);
/* Does a value of this type live in one register? One that is wider than the target prefers counts
   only in a function that has such vectors of its own. */
bool ir_target_holds(ir_type type);
/* False where scalar floats have excess precision, and so differ from a vector's lanes. */
bool ir_target_floats_exact(void);
/* Would arithmetic on `type` also run on the rest of its register, and raise exceptions there? */
bool ir_target_traps_on_spare_lanes(ir_type type);
/* Has the target an instruction, or a sequence of its own, for `op`? `operand` is the type of a
   shift's count or a select's condition, and otherwise of the first operand. For IR_PERMUTE this
   asks about a variable selector. */
bool ir_target_supports(enum ir_op op, ir_type result, ir_type operand);

/* Will GCC's lowering leave this constant IR_PERMUTE, or this IR_CONVERT, as it is? */
bool ir_survives_lowering(ir_stmt stmt);

/* What the target emits for a constant permute. */
struct ir_expansion {
  unsigned operations; /* not counting copies and loads */
  unsigned constants;  /* loaded from memory */
  bool changes_type;   /* it works on other lanes than it was asked to */
};
enum ir_permute_inputs { IR_ONE_INPUT, IR_TWO_INPUTS, IR_SECOND_ZERO, IR_FIRST_ZERO };
/* False if the target cannot do it. Only for passes after the interprocedural ones. */
bool ir_target_expands_permute(ir_type type, const int64_t *indices, enum ir_permute_inputs inputs,
                               struct ir_expansion *expansion);

#ifdef __cplusplus
}
#endif
#endif

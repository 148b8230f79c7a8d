/* Types, values and constants. */
#include "plugin/ir/boundary.h"

static ir_kind scalar_kind(tree type)
{
  if (TREE_CODE(type) == BOOLEAN_TYPE)
    return TYPE_PRECISION(type) == 1 && TYPE_UNSIGNED(type) ? IR_TRUTH : IR_UNKNOWN;
  HOST_WIDE_INT size = int_size_in_bytes(type);
  if (size < 1 || size > 8 || !pow2p_hwi(size))
    return IR_UNKNOWN;
  if (POINTER_TYPE_P(type))
    return IR_POINTER;
  if (SCALAR_FLOAT_TYPE_P(type))
    return DECIMAL_FLOAT_TYPE_P(type) ? IR_UNKNOWN : IR_FLOAT;
  if (!INTEGRAL_TYPE_P(type) || TYPE_PRECISION(type) != size * BITS_PER_UNIT)
    return IR_UNKNOWN;
  return TYPE_UNSIGNED(type) ? IR_UNSIGNED : IR_SIGNED;
}

ir_type ir_truth_lanes_type(ir_type type)
{
  tree truth = unwrap(type);
  unsigned lanes = TYPE_VECTOR_SUBPARTS(truth).to_constant();
  /* A packed truth vector does not say how wide the compared lanes were. */
  for (unsigned size : {4, 8, 2, 1}) {
    ir_type candidate = ir_vector_type(ir_scalar_type(IR_SIGNED, size), lanes);
    if (types_compatible_p(truth, unwrap(ir_truth_type(candidate))))
      return candidate;
  }
  /* A function that is cloned or inlined for another target keeps the types that it had. */
  unsigned bits = TYPE_PRECISION(TREE_TYPE(truth));
  bool is_lane_wide = bits >= BITS_PER_UNIT && bits <= 64 && pow2p_hwi(bits) &&
                      int_size_in_bytes(truth) * BITS_PER_UNIT == bits * lanes;
  return is_lane_wide ? ir_vector_type(ir_scalar_type(IR_SIGNED, bits / BITS_PER_UNIT), lanes)
                      : ir_type{};
}

ir_shape ir_shape_of(ir_type type)
{
  tree whole = unwrap(type);
  bool is_vector = VECTOR_TYPE_P(whole);
  const ir_shape unknown = {IR_UNKNOWN, is_vector, 0, 0, 0};
  unsigned HOST_WIDE_INT lanes = 1;
  if (is_vector && (!TYPE_VECTOR_SUBPARTS(whole).is_constant(&lanes) || lanes > IR_MAX_LANES))
    return unknown;

  tree lane = is_vector ? TREE_TYPE(whole) : whole;
  ir_kind kind = scalar_kind(lane);
  if (VECTOR_BOOLEAN_TYPE_P(whole)) {
    ir_type stand_in = ir_truth_lanes_type(type);
    if (!IR_EXISTS(stand_in))
      return unknown;
    lane = TREE_TYPE(unwrap(stand_in));
    kind = IR_TRUTH;
  } else if (kind == IR_UNKNOWN ||
             (is_vector && (kind == IR_POINTER || TREE_CODE(lane) == ENUMERAL_TYPE))) {
    return unknown;
  }
#ifdef TARGET_SVE
  /* The vectorizer's partial vectors have spaced lanes, and match no type that we could name. */
  if (TARGET_SVE && is_vector && kind != IR_TRUTH &&
      !ir_types_match(type, ir_vector_type({lane}, lanes)))
    return unknown;
#endif
  unsigned lane_size = int_size_in_bytes(lane);
  return {kind, is_vector, unsigned(lanes), lane_size, unsigned(lanes) * lane_size};
}

bool ir_truth_is_packed(ir_type type)
{
  tree truth = unwrap(type);
  return TYPE_PRECISION(TREE_TYPE(truth)) != ir_shape_of(type).lane_size * BITS_PER_UNIT ||
         GET_MODE_CLASS(TYPE_MODE(truth)) == MODE_VECTOR_BOOL;
}

ir_type ir_lane_type(ir_type type)
{
  tree whole = unwrap(type);
  return {TYPE_MAIN_VARIANT(VECTOR_TYPE_P(whole) ? TREE_TYPE(whole) : whole)};
}

/* GCC allocates and lays out a vector type each time, only to find that it has it already. The
   garbage collector does not know this table, so only passes use it, and it is emptied after each.
 */
struct made_type {
  tree from;
  unsigned lanes; /* 0 for the truth type */
  tree type;
};
static made_type made_types[127];
static bool has_made_types;

void forget_made_types()
{
  if (std::exchange(has_made_types, false))
    memset(made_types, 0, sizeof made_types);
}

static ir_type type_made_from(tree from, unsigned lanes)
{
  made_type &made = made_types[(TYPE_UID(from) * 31 + lanes) % ARRAY_SIZE(made_types)];
  if (made.from != from || made.lanes != lanes)
    made = {from, lanes, lanes ? build_vector_type(from, lanes) : truth_type_for(from)};
  has_made_types = true;
  return {made.type};
}

ir_type ir_vector_type(ir_type lane, unsigned lanes) { return type_made_from(unwrap(lane), lanes); }

ir_type ir_scalar_type(ir_kind kind, unsigned size)
{
  if (kind == IR_FLOAT)
    return {size == 4 ? float_type_node : double_type_node};
  return {build_nonstandard_integer_type(size * BITS_PER_UNIT, kind == IR_UNSIGNED)};
}

ir_type ir_truth_type(ir_type type)
{
  return VECTOR_TYPE_P(unwrap(type)) ? type_made_from(unwrap(type), 0) : ir_type{boolean_type_node};
}

bool ir_types_match(ir_type a, ir_type b) { return types_compatible_p(unwrap(a), unwrap(b)); }

ir_type ir_type_of(ir_value value) { return {TYPE_MAIN_VARIANT(TREE_TYPE(unwrap(value)))}; }

unsigned ir_id(ir_value value)
{
  return TREE_CODE(unwrap(value)) == SSA_NAME ? SSA_NAME_VERSION(unwrap(value)) : 0;
}

unsigned ir_id_limit() { return num_ssa_names; }

ir_value ir_value_with_id(unsigned id) { return {ssa_name(id)}; }

ir_stmt ir_definition(ir_value value)
{
  tree name = unwrap(value);
  if (TREE_CODE(name) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF(name) || SSA_NAME_IN_FREE_LIST(name))
    return {};
  return {SSA_NAME_DEF_STMT(name)};
}

bool ir_is_undefined(ir_value value)
{
  tree name = unwrap(value);
  return TREE_CODE(name) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF(name) &&
         VAR_P(SSA_NAME_VAR(name)) && !DECL_HARD_REGISTER(SSA_NAME_VAR(name));
}

bool ir_values_match(ir_value a, ir_value b)
{
  if (IR_SAME(a, b))
    return true;
  if (!ir_is_constant(a) || !ir_is_constant(b) || !ir_types_match(ir_type_of(a), ir_type_of(b)))
    return false;
  /* GCC's own comparison takes -0.0 for 0.0 under -fno-signed-zeros. */
  unsigned lanes = ir_shape_of(ir_type_of(a)).lanes;
  for (unsigned lane = 0; lane < lanes; lane++)
    if (ir_constant_lane(a, lane) != ir_constant_lane(b, lane))
      return false;
  return true;
}

unsigned ir_use_count(ir_value value, unsigned limit)
{
  unsigned count = 0;
  imm_use_iterator iterator;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST(use, iterator, unwrap(value))
  {
    if (!is_gimple_debug(USE_STMT(use)) && ++count == limit)
      break;
  }
  return count;
}

ir_stmt *ir_users(ir_value value, unsigned *count)
{
  ir_stmt *users = IR_NEW(ir_stmt, ir_use_count(value, UINT_MAX));
  hash_set<gimple *> seen;
  imm_use_iterator iterator;
  use_operand_p use;
  *count = 0;
  FOR_EACH_IMM_USE_FAST(use, iterator, unwrap(value))
  {
    if (!is_gimple_debug(USE_STMT(use)) && !seen.add(USE_STMT(use)))
      users[(*count)++] = {USE_STMT(use)};
  }
  return users;
}

bool ir_only_tested_for_zero(ir_value value)
{
  unsigned count;
  const ir_stmt *users = ir_users(value, &count);
  return std::all_of(users, users + count, [](ir_stmt user) {
    gimple *test = unwrap(user);
    if (gcond *branch = dyn_cast<gcond *>(test))
      return (gimple_cond_code(branch) == EQ_EXPR || gimple_cond_code(branch) == NE_EXPR) &&
             integer_zerop(gimple_cond_rhs(branch));
    return (ir_opcode(user) == IR_EQ || ir_opcode(user) == IR_NE) &&
           integer_zerop(gimple_assign_rhs2(test));
  });
}

bool ir_is_constant(ir_value value)
{
  tree_code code = TREE_CODE(unwrap(value));
  return (code == INTEGER_CST || code == REAL_CST || code == VECTOR_CST) &&
         ir_shape_of(ir_type_of(value)).kind != IR_UNKNOWN;
}

/* Goes through bytes, since GCC's folder may decline to reinterpret a NaN. */
static tree reinterpret(tree type, tree constant)
{
  unsigned char bytes[8];
  int size = native_encode_expr(constant, bytes, sizeof bytes);
  return native_interpret_expr(type, bytes, size);
}

int64_t ir_constant_lane(ir_value constant, unsigned lane)
{
  tree whole = unwrap(constant);
  tree element = TREE_CODE(whole) == VECTOR_CST ? VECTOR_CST_ELT(whole, lane) : whole;
  tree type = TREE_TYPE(element);
  if (TREE_CODE(type) == BOOLEAN_TYPE)
    return integer_zerop(element) ? 0 : -1;
  if (TREE_CODE(element) == REAL_CST)
    element = reinterpret(unwrap(ir_scalar_type(IR_UNSIGNED, int_size_in_bytes(type))), element);
  return wi::to_widest(element).to_shwi();
}

void ir_constant_bytes(ir_value constant, uint8_t *bytes)
{
  native_encode_expr(unwrap(constant), bytes, ir_shape_of(ir_type_of(constant)).size);
}

ir_value ir_constant_from_bytes(ir_type type, const uint8_t *bytes)
{
  return {native_interpret_expr(unwrap(type), bytes, ir_shape_of(type).size)};
}

static tree scalar_constant(tree type, int64_t bits)
{
  if (!SCALAR_FLOAT_TYPE_P(type))
    return build_int_cst(type, bits);
  tree integer = unwrap(ir_scalar_type(IR_UNSIGNED, int_size_in_bytes(type)));
  return reinterpret(type, build_int_cst(integer, bits));
}

ir_value ir_constant_from_lanes(ir_type type, const int64_t *lanes)
{
  tree whole = unwrap(type);
  if (!VECTOR_TYPE_P(whole))
    return {scalar_constant(whole, lanes[0])};
  unsigned count = TYPE_VECTOR_SUBPARTS(whole).to_constant();
  tree_vector_builder builder(whole, count, 1);
  for (unsigned lane = 0; lane < count; lane++)
    builder.quick_push(scalar_constant(TREE_TYPE(whole), lanes[lane]));
  return {builder.build()};
}

ir_value ir_constant(ir_type type, int64_t bits)
{
  tree whole = unwrap(type);
  if (!VECTOR_TYPE_P(whole))
    return {scalar_constant(whole, bits)};
  return {build_vector_from_val(whole, scalar_constant(TREE_TYPE(whole), bits))};
}

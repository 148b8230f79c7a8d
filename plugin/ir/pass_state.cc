/* One run of one pass: its memory, its remarks, and facts about the function. */
#include "plugin/ir/boundary.h"

#include "plugin/ir/expansion.h"

static obstack arena, lasting_arena;
static unsigned pending_todo;
static htab_t remarks_made;

static int same_text(const void *a, const void *b)
{
  return strcmp(static_cast<const char *>(a), static_cast<const char *>(b)) == 0;
}

static bool is_at_lowering;

bool is_long_before_lowering()
{
  return !is_at_lowering && !(cfun->curr_properties & PROP_gimple_lvec);
}

void begin_instruction_pass()
{
  gcc_obstack_init(&arena);
  gcc_obstack_init(&lasting_arena);
  pending_todo = 0;
}

void begin_pass(bool stands_at_lowering)
{
  begin_instruction_pass();
  is_at_lowering = stands_at_lowering;
  limit_register_width();
  retype_booleans();
}

unsigned end_pass()
{
  obstack_free(&arena, nullptr);
  obstack_free(&lasting_arena, nullptr);
  forget_made_types();
  if (remarks_made)
    htab_empty(remarks_made);
  if (pending_todo & TODO_update_ssa_only_virtuals)
    mark_virtual_operands_for_renaming(cfun);
  /* GCC takes one kind of update at a time, and the full one covers the other. */
  return pending_todo & TODO_update_ssa ? pending_todo & ~TODO_update_ssa_only_virtuals
                                        : pending_todo;
}

void name_memory_states()
{
  if (!(pending_todo & TODO_update_ssa_only_virtuals))
    return;
  mark_virtual_operands_for_renaming(cfun);
  update_ssa(TODO_update_ssa);
}

void request_todo(unsigned flags) { pending_todo |= flags; }

/* GCC takes a function through all its late passes before it starts on the next. */
static unsigned edits, changed_function = UINT_MAX;

void note_edit() { edits++; }
unsigned count_of_edits() { return edits; }
void mark_function_changed() { changed_function = DECL_UID(cfun->decl); }
bool ir_function_is_changed() { return changed_function == DECL_UID(cfun->decl); }

void *ir_allocate(size_t count, size_t size)
{
  return memset(obstack_alloc(&arena, count * size), 0, count * size);
}

void *ir_allocate_lasting(size_t count, size_t size)
{
  return memset(obstack_alloc(&lasting_arena, count * size), 0, count * size);
}

void ir_free_from(void *allocation) { obstack_free(&arena, allocation); }

bool ir_optimizing() { return optimize > 0; }
bool ir_optimizing_size() { return optimize_size != 0; }
bool ir_float_traps() { return flag_trapping_math != 0; }

bool ir_floats_keep_bits()
{
  return flag_signed_zeros && !flag_finite_math_only && !flag_associative_math;
}

bool ir_has_vectors()
{
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME(version, name, cfun)
  {
    if (VECTOR_TYPE_P(TREE_TYPE(name)))
      return true;
  }
  /* A constant that is indexed has no other name. */
  tree local;
  FOR_EACH_LOCAL_DECL(cfun, version, local)
  {
    if (VECTOR_TYPE_P(TREE_TYPE(local)))
      return true;
  }
  return false;
}

ir_stmt *ir_statements(unsigned *count)
{
  int *order = IR_NEW(int, n_basic_blocks_for_fn(cfun));
  int blocks = pre_and_rev_post_order_compute(nullptr, order, false);
  auto_vec<ir_stmt> found;
  for (int i = 0; i < blocks; i++) {
    basic_block block = BASIC_BLOCK_FOR_FN(cfun, order[i]);
    for (gphi_iterator at = gsi_start_nonvirtual_phis(block); !gsi_end_p(at);
         gsi_next_nonvirtual_phi(&at))
      found.safe_push({at.phi()});
    for (gimple_stmt_iterator at = gsi_start_nondebug_after_labels_bb(block); !gsi_end_p(at);
         gsi_next_nondebug(&at))
      found.safe_push({gsi_stmt(at)});
  }
  *count = found.length();
  return in_arena(found);
}

/* What GCC's folder makes often has no line, though its use has one. */
static ir_stmt with_location(ir_stmt stmt)
{
  use_operand_p use;
  gimple *user;
  tree result = unwrap(ir_result(stmt));
  bool borrows = !gimple_has_location(unwrap(stmt)) && !is_a<gphi *>(unwrap(stmt)) && result &&
                 single_imm_use(result, &use, &user);
  return borrows ? with_location({user}) : stmt;
}

static void report(dump_flags_t kind, ir_stmt at, const char *format, va_list arguments)
{
  if (!dump_enabled_p())
    return;
  if (!remarks_made)
    remarks_made = htab_create(16, htab_hash_string, same_text, free);
  at = with_location(at);
  char *text = xvasprintf(format, arguments);
  /* One line of source is many statements, and PHIs and GCC's temporaries have no line. */
  expanded_location place = expand_location(gimple_location(unwrap(at)));
  char *key = xasprintf("%s:%d:%s", place.file ? place.file : "", place.line, text);
  void **slot = htab_find_slot(remarks_made, key, INSERT);
  if (place.line && !*slot)
    dump_printf_loc(kind, unwrap(at), "lanewise: %s\n", text);
  else if (dump_file)
    fprintf(dump_file, "lanewise: %s\n", text);
  free(*slot);
  *slot = key;
  free(text);
}

void ir_remark(ir_stmt at, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  report(MSG_OPTIMIZED_LOCATIONS, at, format, arguments);
  va_end(arguments);
}

void ir_missed(ir_stmt at, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  report(MSG_MISSED_OPTIMIZATION, at, format, arguments);
  va_end(arguments);
}

/* Makes each permute, insert chain, constructor and extract in the cheapest way that it finds.

     t_1 = VEC_PERM_EXPR <a, a, {3, 2, 1, 0}>
     t_2 = t_1 + {1, 2, 3, 4}                        =>    r_3 = a + {4, 3, 2, 1}
     r_3 = VEC_PERM_EXPR <t_2, t_2, {3, 2, 1, 0}>

   Each such statement is a root. Its dying set is what would die with it, and an alternative is
   another way to make its wanted bytes. An alternative replaces it when the new statements and the
   dying set's survivors cost less than the whole dying set, or the same with a shorter chain. Uses
   go before their definitions, so a chain is taken whole, at its end.

   It declines whatever would cost more, and never feeds an operation that can trap a new value. */
#include "passes/permute/permute.h"

#include "passes/analysis/values.h"
#include "passes/analysis/wanted.h"
#include "passes/permute/indexed.h"
#include "passes/permute/narrow.h"
#include "passes/permute/alternative.h"
#include "passes/operation/dead.h"
#include "passes/shuffle/plan.h"
#include "passes/target/cost.h"

/* Each sweep visits each statement once, so the pass ends whatever the costs say. */
enum { MAX_SWEEPS = 3 };
/* Of the planner's goals, in one run. An irregular shuffle of 64 bytes takes about 10,000, and the
   most intricate functions of real libraries under 20,000 in all. */
enum { MAX_SEARCHES = 50000 };

static void replace(struct dying_set *dying, ir_stmt stmt, ir_value value)
{
  unsigned count;
  ir_stmt *users = ir_users(ir_result(stmt), &count);
  for (unsigned i = 0; i < count; i++)
    if (IR_EXISTS(ir_result(users[i])))
      dying_set_forget(dying, ir_result(users[i]));
  replace_and_prune(stmt, value);
}

/* A permute's normal form reads one vector through both operands, or else begins in the first. */
static bool has_spare_operand(const struct node *root, struct byte_map map)
{
  ir_value sources[BYTE_MAP_MAX_SIZE];
  if (root->op != IR_PERMUTE || byte_map_sources(map, sources) != 1)
    return false;
  ir_value first = ir_operand(root->stmt, 0), second = ir_operand(root->stmt, 1);
  /* Where an operand is overwritten, the spare one may be what saves a copy. */
  return !IR_SAME(first, second) && ir_id(first) && ir_id(second) && !overwrites_operands();
}

static bool is_worth_it(const struct alternative *alternative, struct node *root, unsigned present)
{
  if (alternative->total < present)
    return true;
  /* A target's builtin is what its author asked for, and goes only for a gain. */
  return root->op == IR_PERMUTE && alternative->kind == ALTERNATIVE_ASSEMBLE &&
         alternative->own_cost <= node_cost(root) &&
         (alternative->statements_passed > 0 || has_spare_operand(root, alternative->map));
}

static void remark_on(const struct alternative *alternative, const struct node *root,
                      unsigned present)
{
  const char *what = !shape_of(root->value).is_vector            ? "found a lane without its vector"
                     : alternative->kind == ALTERNATIVE_ASSEMBLE ? "rebuilt a lane movement"
                     : alternative->kind == ALTERNATIVE_LOAD ? "loaded only the lanes that are used"
                                                             : "moved lanes across an operation";
  ir_remark(root->stmt, "%s (cost %u, was %u)", what, alternative->total, present);
}

/* A movement of what another has moved is what a user expects to be merged. */
static void remark_on_miss(struct dying_set *dying, const struct node *root, unsigned present)
{
  for (unsigned i = 0; root->op == IR_PERMUTE && i < 2; i++) {
    const struct node *moved = dying_set_node(dying, ir_operand(root->stmt, i));
    if (moved && moved->op == IR_PERMUTE && moved->origins.size) {
      ir_missed(root->stmt, "kept a lane movement (cost %u): %s", present,
                dying_set_has(dying, moved) ? "merging it with the one before would cost more"
                                            : "the one before has another use");
      return;
    }
  }
}

static bool is_root(const struct node *node)
{
  if (!node || !is_number(shape_of(node->value)))
    return false;
  /* A bitcast between like registers is free, and what it reads is a root of its own. */
  if (node->op == IR_BITCAST)
    return shape_of(node->value).is_vector != shape_of(ir_operand(node->stmt, 0)).is_vector;
  return node->origins.size || (ir_is_lanewise(node->op) && ir_operand_count(node->stmt) > 1);
}

/* The origins of a move's wanted bytes. */
static struct byte_map wanted_origins(const struct node *move, const struct lane_set *wanted)
{
  struct byte_map map = byte_map_copy(move->origins);
  unsigned lane_size = shape_of(move->value).lane_size;
  for (unsigned i = 0; wanted && i < map.size; i++)
    if (!lane_set_has(wanted, i / lane_size))
      map.byte[i] = (struct origin){{NULL}, ORIGIN_UNWANTED};
  return map;
}

/* Removes a statement of which no lane is wanted, or that changes none that is. */
static bool drop_if_idle(struct dying_set *dying, ir_stmt stmt, const struct lane_set *wanted)
{
  ir_value value = ir_result(stmt);
  ir_type type = ir_type_of(value);
  struct origin start = {{NULL}, 0};
  if (lane_set_count(wanted)) {
    const struct node *node =
        lane_set_count(wanted) < ir_shape_of(type).lanes ? dying_set_node(dying, value) : NULL;
    if (!node || (node->op != IR_INSERT && node->op != IR_PERMUTE) ||
        !byte_map_is_run(wanted_origins(node, wanted), &start) ||
        !ir_types_match(ir_type_of(start.source), type))
      return false;
    ir_remark(stmt, "dropped a change to lanes that nothing reads");
  }
  ir_forget_debug_value(value);
  replace(dying, stmt, IR_EXISTS(start.source) ? start.source : ir_constant(type, 0));
  return true;
}

static bool improve(struct dying_set *dying, struct node *root, const struct lane_set *wanted,
                    uint64_t last_search)
{
  struct byte_map map = wanted_origins(root, wanted);
  if (!map.size && !shared_permute(dying, root))
    return false;

  dying_set_grow(dying, root);
  unsigned present = dying_set_cost(dying, lane_set_range(0, 1));
  if (!present && root->op != IR_PERMUTE)
    return false;
  bool may_search = plan_search_count() < last_search;
  if (!may_search)
    ir_missed(root->stmt,
              "tried only single instructions: the function has too many irregular shuffles");
  struct alternative *alternative = map.size
                                        ? alternative_for_move(dying, map, present, may_search)
                                        : alternative_for_operation(dying, present, may_search);
  if (!alternative || !is_worth_it(alternative, root, present)) {
    remark_on_miss(dying, root, present);
    return false;
  }
  remark_on(alternative, root, present);
  if (wanted && lane_set_count(wanted) < shape_of(root->value).lanes)
    ir_forget_debug_value(root->value);
  replace(dying, root->stmt, alternative_build(alternative, root->stmt));
  return true;
}

static bool sweep(uint64_t last_search)
{
  struct dying_set *dying = dying_set_new();
  unsigned count;
  ir_stmt *statements = ir_statements(&count);
  const struct wanted *wanted = find_wanted_lanes(statements, count, WANT_RESULTS_AND_TRAPS);
  bool changed = false;
  /* What is idle goes first, or its cost would pass for the gain of another rewrite. */
  for (unsigned i = count; i-- > 0;) {
    ir_value value = ir_is_removed(statements[i]) ? (ir_value){NULL} : ir_result(statements[i]);
    if (IR_EXISTS(value) && wanted_lanes(wanted, value))
      changed |= drop_if_idle(dying, statements[i], wanted_lanes(wanted, value));
  }
  for (unsigned i = count; i-- > 0;) {
    ir_value value = ir_is_removed(statements[i]) ? (ir_value){NULL} : ir_result(statements[i]);
    void *scratch = IR_NEW(char, 1);
    if (IR_EXISTS(value) && shape_of(value).kind != IR_UNKNOWN &&
        is_root(dying_set_node(dying, value)))
      changed |=
          improve(dying, dying_set_node(dying, value), wanted_lanes(wanted, value), last_search);
    ir_free_from(scratch);
  }
  ir_free_from(dying);
  return changed;
}

void simplify_permutes(const struct options *options)
{
  if (options->permute == PERMUTE_OFF || !ir_has_vectors())
    return;
  simplify_indexed_lanes();
  uint64_t last_search = plan_search_count() + MAX_SEARCHES;
  bool changed = sweep(last_search);
  changed |= narrow_phi_webs();
  for (unsigned done = 1; changed && done < MAX_SWEEPS; done++)
    changed = sweep(last_search);
}

void simplify_split_permutes(const struct options *options)
{
  if (options->split == SPLIT_NATIVE || options->split == SPLIT_OFF)
    simplify_permutes(options);
}

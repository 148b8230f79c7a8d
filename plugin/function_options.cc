/* The options of one function: the command line's, then those of its `lanewise` attributes. */
#include "plugin/plugin.h"

#include "plugin/options.h"

static options defaults;

static tree check_attribute(tree *node, tree name, tree arguments, int, bool *drop)
{
  if (TREE_CODE(*node) != FUNCTION_DECL) {
    error("%qE attribute applies only to functions", name);
    *drop = true;
    return NULL_TREE;
  }
  for (tree argument = arguments; argument; argument = TREE_CHAIN(argument)) {
    tree setting = TREE_VALUE(argument) = tree_strip_any_location_wrapper(TREE_VALUE(argument));
    options scratch = {};
    if (TREE_CODE(setting) != STRING_CST) {
      error("%qE attribute takes strings such as %<\"split=scalar\"%>", name);
      *drop = true;
    } else if (char *message = options_parse(&scratch, TREE_STRING_POINTER(setting))) {
      error("%qE attribute: %s", name, message);
      free(message);
      *drop = true;
    }
  }
  return NULL_TREE;
}

/* The list holds the newest attribute first, and that one wins. */
static void apply_attributes(options *result, tree attributes)
{
  tree attribute = lookup_attribute("lanewise", attributes);
  if (!attribute)
    return;
  apply_attributes(result, TREE_CHAIN(attribute));
  for (tree argument = TREE_VALUE(attribute); argument; argument = TREE_CHAIN(argument))
    free(options_parse(result, TREE_STRING_POINTER(TREE_VALUE(argument))));
}

options options_of(tree function)
{
  options result = defaults;
  apply_attributes(&result, DECL_ATTRIBUTES(function));
  return result;
}

/* Spells every option out in an attribute, so that the link line's cannot change them. */
static void record_for_lto(void *, void *)
{
  if (!flag_generate_lto)
    return;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION(node)
  {
    options current = options_of(node->decl);
    tree settings = NULL_TREE;
    for (unsigned index = 0; char *text = options_format(&current, index); index++) {
      settings = tree_cons(NULL_TREE, build_string(strlen(text) + 1, text), settings);
      free(text);
    }
    DECL_ATTRIBUTES(node->decl) =
        tree_cons(get_identifier("lanewise"), settings, DECL_ATTRIBUTES(node->decl));
  }
}

static void register_lanewise_attribute(void *, void *)
{
  static const attribute_spec spec = {"lanewise",      1,      -1, true, false, false, false,
                                      check_attribute, nullptr};
  register_attribute(&spec);
}

void register_function_options(const char *plugin_name, const options &command_line)
{
  defaults = command_line;
  register_callback(plugin_name, PLUGIN_ATTRIBUTES, register_lanewise_attribute, nullptr);
  register_callback(plugin_name, PLUGIN_ALL_IPA_PASSES_START, record_for_lto, nullptr);
}

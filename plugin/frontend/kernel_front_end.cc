/* What kernels need from the C and C++ front ends, whose headers cannot follow GCC's others. */
#include "gcc-plugin.h"
#include "tree.h"
#include "cp/cp-tree.h"

#include "plugin/frontend/kernel.h"

/* Not every compiler that loads the plugin has these. */
extern __typeof__(pch_file) pch_file __attribute__((weak));
extern __typeof__(scope_chain) scope_chain __attribute__((weak));

bool writing_precompiled_header() { return pch_file; }

bool parsing_template() { return &scope_chain && processing_template_decl; }

bool is_consteval(tree function) { return &scope_chain && DECL_IMMEDIATE_FUNCTION_P(function); }

tree enclosing_scope(tree decl)
{
  tree scope = DECL_CONTEXT(decl);
  while (scope && TREE_CODE(scope) == NAMESPACE_DECL &&
         (!DECL_NAME(scope) || DECL_NAMESPACE_INLINE_P(scope)))
    scope = DECL_CONTEXT(scope);
  return SCOPE_FILE_SCOPE_P(scope) ? NULL_TREE : scope;
}

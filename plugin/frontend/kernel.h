/* What the kernel files of the plugin share. */
#ifndef LANEWISE_PLUGIN_KERNEL_H
#define LANEWISE_PLUGIN_KERNEL_H

/* kernel_front_end.cc; these may be called for C and for C++. */
bool writing_precompiled_header();
bool parsing_template();
bool is_consteval(tree function);
/* The scope around a declaration or namespace, seen through unnamed and inline namespaces. Null
   for the file's scope. */
tree enclosing_scope(tree decl);

/* kernel_settings.cc: compiles `expanded` for its kernel's target and options, and has the kernel
   inlined there. */
void configure_expansion(tree expanded, tree kernel, bool takes_cell_pointer);

#endif

# As a subproject: has the Makefile build the plugin for the enclosing project's compiler, and
# provides dependency('lanewise').
project('lanewise', 'c', meson_version: '>=0.57',
  version: run_command('sed', '-n', 's/^VERSION := //p', 'Makefile', check: true).stdout().strip())

compiler = meson.get_compiler('c')
if compiler.get_id() != 'gcc'
  error('Lanewise is a plugin for GCC, but the C compiler is ' + compiler.get_id())
endif

folder = meson.current_build_dir() / 'plugin'
message('Building the Lanewise plugin')
built = run_command('scripts/build-for-project', folder, compiler.cmd_array(), check: false)
if built.returncode() != 0
  error('The Lanewise plugin did not build:\n' + built.stderr())
endif

plugin = folder / 'lanewise.so'
lanewise_dep = declare_dependency(include_directories: 'include', variables: {'plugin': plugin},
  compile_args: '-fplugin=' + plugin, link_args: '-fplugin=' + plugin)
meson.override_dependency('lanewise', lanewise_dep)

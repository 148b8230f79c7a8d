project('squares', 'c', default_options: ['buildtype=release'])
executable('squares', 'squares.c', dependencies: dependency('lanewise'))

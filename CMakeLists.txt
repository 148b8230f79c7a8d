# For FetchContent and add_subdirectory: has the Makefile build the plugin for the enclosing project's
# compiler, and defines Lanewise::plugin and Lanewise_PLUGIN as the installed package does.
cmake_minimum_required(VERSION 3.15)
project(Lanewise LANGUAGES NONE)

set(compiler "")
foreach(language Fortran CXX C)
  if(NOT CMAKE_${language}_COMPILER_LOADED)
    continue()
  endif()
  if(NOT CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    message(FATAL_ERROR "Lanewise is a plugin for GCC, but the ${language} compiler is ${CMAKE_${language}_COMPILER_ID}.")
  endif()
  # With CC="ccache gcc", the compiler's name is in ARG1.
  separate_arguments(arguments UNIX_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
  set(compiler "${CMAKE_${language}_COMPILER}" ${arguments})
endforeach()
if(NOT compiler)
  message(FATAL_ERROR "Add Lanewise to a project that uses C, C++ or Fortran. By itself, it builds with make.")
endif()

message(STATUS "Building the Lanewise plugin")
execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/build-for-project" "${PROJECT_BINARY_DIR}/plugin" ${compiler}
                RESULT_VARIABLE status)
if(status)
  message(FATAL_ERROR "The Lanewise plugin did not build.")
endif()
set(Lanewise_PLUGIN "${PROJECT_BINARY_DIR}/plugin/lanewise.so" CACHE INTERNAL "")

add_library(Lanewise::plugin INTERFACE IMPORTED GLOBAL)
set_target_properties(Lanewise::plugin PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-fplugin=${Lanewise_PLUGIN}>"
  INTERFACE_LINK_OPTIONS "-fplugin=${Lanewise_PLUGIN}")

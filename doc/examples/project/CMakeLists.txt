cmake_minimum_required(VERSION 3.15)
project(squares C)
add_executable(squares squares.c)

find_package(Lanewise 1.0 REQUIRED)
target_link_libraries(squares PRIVATE Lanewise::plugin)

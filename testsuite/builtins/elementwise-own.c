/* A program that declares one of the names itself gets its own. Tests no pass. */
/* { dg-do run } */
/* { dg-loop none } */
/* { dg-options "-Wall -Wextra -Wshadow" } */
#include "inputs/elementwise-own.h"

#include <stdarg.h>

#include "abi.h"

wide shared;

wide combine(wide a, int between, quad b, tiny c, wide d)
{
  return a * between - d + (i32)(b + b)[3] + (c + 1)[2];
}

struct mixed step(struct mixed m) { return (struct mixed){m.floats * 2, m.bytes + 1}; }

quad sum_all(int count, ...)
{
  va_list arguments;
  va_start(arguments, count);
  quad sum = {0};
  while (count--)
    sum += va_arg(arguments, quad);
  va_end(arguments);
  return sum;
}

/* An asm, like a call, needs the whole value. */
void call_back(wide (*function)(wide))
{
  wide value = function(shared + 1) + 1;
  __asm__("" : "+m"(value));
  shared = value + 1;
}

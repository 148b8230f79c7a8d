/* The directive's line is wrong on purpose. */
int twice(int a)
{
  return 2 * a;
} /* { dg-bogus "anything" } */

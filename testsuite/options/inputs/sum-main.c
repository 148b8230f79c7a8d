typedef int wide __attribute__((vector_size(64)));

void sum(wide *a, const wide *b);
void narrow_sum(wide *a, const wide *b);

int main(void)
{
  wide a = {1}, b = {10};
  a[15] = 2;
  b[15] = 20;
  sum(&a, &b);
  narrow_sum(&a, &b);
  return a[0] != 21 || a[1] != 0 || a[15] != 42;
}

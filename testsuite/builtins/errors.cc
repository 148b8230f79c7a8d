// Wrong arguments in C++, also those that only an instantiation shows.
// { dg-do compile }
// { dg-prune-output "required from|In instantiation" }
typedef int i4 __attribute__((vector_size(16)));
typedef float f4 __attribute__((vector_size(16)));
void overloaded(int);
void overloaded(float);
struct widget { int member; };

template <typename T> void store(i4 m, T *p)
{
  __builtin_masked_store(m, m, p); // { dg-error "argument 3 of .__builtin_\\w+. must not point to const elements" }
}
template void store(i4, int *);
template void store(i4, const int *);

void wrong(i4 m, f4 f, int *p, widget w)
{
  __builtin_masked_load(m); // { dg-error "too few arguments" }
  __builtin_masked_load(m, nullptr); // { dg-error "argument 2 of .__builtin_\\w+. must be a pointer" }
  __builtin_masked_load(m, &widget::member); // { dg-error "argument 2 of .__builtin_\\w+. must be a pointer" }
  __builtin_masked_load(m, overloaded); // { dg-error "argument 2 of .__builtin_\\w+. must be a pointer" }
  __builtin_masked_load(w, p); // { dg-error "argument 1 of .__builtin_\\w+. must be a vector of integers" }
  __builtin_masked_load(m, p, {1, 2}); // { dg-error "argument 3 of .__builtin_\\w+. must be a vector of the type" }
  __builtin_masked_store(m,
                         f, // { dg-error "26:argument 2 of .__builtin_\\w+. must be a vector of the type" }
                         p);
}

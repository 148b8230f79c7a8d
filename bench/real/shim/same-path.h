/* Included first, this makes Clang take the path through a library that GCC takes. The system's
   headers come before the disguise, since they need to know their compiler. */
#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <functional>
#include <immintrin.h>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#undef __clang__
#if !GCC_HAS_MUSTTAIL
/* The other attributes that the libraries ask about do not change their code. */
#undef __has_cpp_attribute
#define __has_cpp_attribute(name) 0
#endif

/* GCC's names for the gathers that skcms calls. */
#define __builtin_ia32_gathersiv8si __builtin_ia32_gatherd_d256
#define __builtin_ia32_gathersiv4di __builtin_ia32_gatherd_q256

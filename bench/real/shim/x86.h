/* x86's intrinsics under their own names, from SIMDe. Include it first: it shuts out the compilers'
   headers. WITH_AVX512 adds that family. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#ifdef WITH_AVX512
#include <simde/x86/avx512.h>
#else
#include <simde/x86/avx2.h>
#include <simde/x86/fma.h>
#endif

#ifndef _CMP_GT_OS
#define _CMP_GT_OS 14
#endif
#ifndef _CMP_GE_OS
#define _CMP_GE_OS 13
#define _CMP_LT_OQ 17
#define _CMP_GT_OQ 30
#endif

/* The guards of GCC's headers, then of Clang's. */
#define _IMMINTRIN_H_INCLUDED
#define _X86INTRIN_H_INCLUDED
#define _XMMINTRIN_H_INCLUDED
#define _EMMINTRIN_H_INCLUDED
#define _PMMINTRIN_H_INCLUDED
#define _TMMINTRIN_H_INCLUDED
#define _SMMINTRIN_H_INCLUDED
#define __IMMINTRIN_H
#define __X86INTRIN_H
#define __XMMINTRIN_H
#define __EMMINTRIN_H
#define __PMMINTRIN_H
#define __TMMINTRIN_H
#define __SMMINTRIN_H

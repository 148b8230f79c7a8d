/* Includes lanewise.h as a target would whose floating-point registers it does not know. */
#include <fenv.h>
#include <stdint.h>
#pragma push_macro("__x86_64__")
#pragma push_macro("__i386__")
#undef __x86_64__
#undef __i386__
#include <lanewise.h>
#pragma pop_macro("__i386__")
#pragma pop_macro("__x86_64__")

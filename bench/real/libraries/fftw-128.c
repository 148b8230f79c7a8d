/* FFTW's generic back end for vectors of 128 bits. */
#define SIMD_HEADER "simd-support/simd-generic128.h"
#include "fftw.h"

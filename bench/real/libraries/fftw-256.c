/* FFTW's generic back end for vectors of 256 bits. */
#define SIMD_HEADER "simd-support/simd-generic256.h"
#include "fftw.h"

/* All that a generated program includes, in C or C++. It uses no other header, to compile fast. */
#ifndef GENERATOR_PRELUDE_H
#define GENERATOR_PRELUDE_H

#define VECTOR(T, N)                                                                               \
  typedef T T##x##N __attribute__((vector_size(sizeof(T) * (N))));                                 \
  typedef T##x##N T##x##N##_elements __attribute__((aligned(sizeof(T))));                          \
  typedef T##x##N T##x##N##_bytes __attribute__((aligned(1), may_alias))
#define ELEMENT(T, BASE)                                                                           \
  typedef BASE T;                                                                                  \
  typedef T T##_bytes __attribute__((aligned(1), may_alias));                                      \
  VECTOR(T, 1);                                                                                    \
  VECTOR(T, 2);                                                                                    \
  VECTOR(T, 4);                                                                                    \
  VECTOR(T, 8);                                                                                    \
  VECTOR(T, 16);                                                                                   \
  VECTOR(T, 32);                                                                                   \
  VECTOR(T, 64);                                                                                   \
  VECTOR(T, 128);                                                                                  \
  VECTOR(T, 256)

ELEMENT(i8, signed char);
ELEMENT(u8, unsigned char);
ELEMENT(i16, short);
ELEMENT(u16, unsigned short);
ELEMENT(i32, int);
ELEMENT(u32, unsigned);
ELEMENT(i64, long long);
ELEMENT(u64, unsigned long long);
ELEMENT(f32, float);
ELEMENT(f64, double);
/* What x86's builtins take. */
VECTOR(char, 16);
VECTOR(char, 32);

#define READ(T, address)                                                                           \
  ({                                                                                               \
    T read_;                                                                                       \
    __builtin_memcpy(&read_, address, sizeof read_);                                               \
    read_;                                                                                         \
  })
#define PUN(T, ...)                                                                                \
  ({                                                                                               \
    __typeof__(__VA_ARGS__) punned_ = __VA_ARGS__;                                                 \
    T pun_;                                                                                        \
    __builtin_memcpy(&pun_, &punned_, sizeof pun_);                                                \
    pun_;                                                                                          \
  })
#define COPY(to, from) __builtin_memcpy(&(to), &(from), sizeof(to))
/* The pointer itself may lie outside the object. */
#define AT(T, base, offset) ((T *)((__UINTPTR_TYPE__)(base) + (offset)))

/* A call, and the end of the registers that a call keeps. */
extern void (*const elsewhere)(void);
#if defined __x86_64__
#define KEPT_REGISTERS "rbx", "r12", "r13", "r14", "r15"
#elif defined __i386__
#define KEPT_REGISTERS "esi", "edi"
#elif defined __aarch64__
#define KEPT_REGISTERS                                                                             \
  "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "v8", "v9", "v10", "v11",  \
      "v12", "v13", "v14", "v15"
#else
#define KEPT_REGISTERS
#endif
#define SPILL()                                                                                    \
  ({                                                                                               \
    elsewhere();                                                                                   \
    __asm__ volatile("" : : : KEPT_REGISTERS);                                                     \
  })

#include "../../../include/lanewise_vector.h"

#ifdef __LANEWISE__
#define OPTIONS(settings) __attribute__((lanewise(settings)))
#else
#define OPTIONS(settings)
#include "plain-builtins.h"
#endif

struct test {
  const char *name;
  void (*run)(const u8 *in, u8 *out, u8 *page);
  int page_element, out_size;
  struct {
    u32 page_hash, allowed_exceptions;
    /* In hexadecimal. */
    const char *out;
  } trials[4];
};

#define EXPECT(function, page_element, out_size, ...)                                              \
  static const struct test function##_test = {                                                     \
      #function, function, page_element, out_size, {__VA_ARGS__}}

extern const u64 input_seed;
/* Ends with null. */
extern const struct test *const tests[];

#endif

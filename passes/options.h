/* The settings under which one function is compiled. Each default is zero. */
#ifndef LANEWISE_OPTIONS_H
#define LANEWISE_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_RULES = 128 };

enum split_option { SPLIT_NATIVE, SPLIT_SCALAR, SPLIT_OFF, SPLIT_WIDTH };
enum permute_option { PERMUTE_ON, PERMUTE_OFF };
enum masked_option { MASKED_AUTO, MASKED_BRANCH, MASKED_BRANCHLESS };
enum gather_option { GATHER_AUTO, GATHER_NATIVE, GATHER_SCALAR };
enum intrinsics_option { INTRINSICS_AUTO, INTRINSICS_KEEP, INTRINSICS_LOWER };
enum widen_option { WIDEN_ON, WIDEN_OFF };

struct options {
  enum split_option split;
  unsigned split_bits; /* for SPLIT_WIDTH */
  enum permute_option permute;
  enum masked_option masked;
  enum gather_option gather;
  enum intrinsics_option intrinsics;
  enum widen_option widen;
  uint64_t disabled[MAX_RULES / 64]; /* by each rule's place in the rulebook */
};

static inline bool is_disabled(const struct options *options, unsigned rule)
{
  return options->disabled[rule / 64] >> rule % 64 & 1;
}

#endif

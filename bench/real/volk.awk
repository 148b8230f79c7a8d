# Usage: awk -v family=avx|neon -f volk.awk volk_KERNEL.h...
# Prints a job for each of VOLK's kernels that has a function in that family of intrinsics.
BEGIN {
  best_first = family == "avx" ? "u_avx2 a_avx2 u_avx a_avx" : "neon u_neon a_neon"
  suffix_count = split(best_first, suffixes)
  # These need arguments of a special form, or do not build through SIMDe. NEON's max_star stores
  # a whole vector into one short.
  skipped = "s32f_add_32f|log2|tanh|mod_range|s32f_magnitude_16i|puppet|polar|conv_k7|permute|" \
    "branch|byteswap|popcnt|normalize|x[45]_|reverse|rotator|fm_det|stddev_and|64f|convert_16ic|" \
    "poly|spectr" (family == "avx" ? "|32f_cos_32f" : "|max_star_16i")
  for (i = 1; i < ARGC; i++)
    print_job(ARGV[i])
  exit
}

function arguments(kernel, parameter_text,    parameters, count, i, p, outputs, inputs, text) {
  count = split(parameter_text, parameters, ",")
  for (i = 1; i <= count; i++) {
    p = parameters[i]
    if (p !~ /\*/)
      p = p ~ /int(32_t)? / ? "points" : "100.f"
    else if (i == 1 || p ~ /mean/ || (i == 2 && p !~ /const/ && kernel ~ /deinterleave.*_x2/))
      p = "(void *)(out + " 65536 * outputs++ ")"
    else
      p = "(void *)(" (p ~ /float|32fc|double/ ? "floats" : "bytes") " + " 16384 * inputs++ ")"
    text = text (i > 1 ? ", " : "") p
  }
  return text
}

function print_job(file,    kernel, line, text, i, name) {
  kernel = file
  gsub(/.*\/|\.h$/, "", kernel)
  if (kernel ~ skipped)
    return
  while ((getline line <file) > 0)
    text = text " " line
  close(file)
  for (i = 1; i <= suffix_count; i++) {
    name = kernel "_" suffixes[i]
    if (match(text, "static inline void +" name "\\([^)]*")) {
      text = substr(text, RSTART, RLENGTH)
      sub(/.*\(/, "", text)
      printf "#include <volk/%s.h>\nJOB(%s) { %s(%s); }\n", kernel, substr(kernel, 6), name,
        arguments(kernel, text)
      return
    }
  }
}

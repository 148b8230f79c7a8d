# The kernel rows of `make bench`: expansions at -O2 against the same loops written out at -O3.

BENCH_EXTRAS += kernel

# Aligned loops, so that where one happens to fall does not decide a ratio.
kernel_bench_cc = $(TARGET_GCC) $(BENCH_CFLAGS) -Iinclude -falign-loops=64 -march=$$level

.PHONY: bench-kernel
bench-kernel: $(PLUGIN)
	@set -e; source=bench/kernel; for level in $(bench_levels); do \
	  dir=$(BENCH_DIR)/$$level/kernel; mkdir -p $$dir; echo "Kernels at $$level"; \
	  $(kernel_bench_cc) -fplugin=$(PLUGIN) $(bench_flags) -S -o $$dir/expanded.s $$source/expanded.c; \
	  $(kernel_bench_cc) -O3 -S -o $$dir/plain.s $$source/plain.c; \
	  $(CC) -O2 -Iinclude -fopenmp -DLEVEL=\"$$level\" -o $$dir/main $$source/main.c \
	    $$dir/expanded.s $$dir/plain.s; \
	  $$dir/main; \
	done

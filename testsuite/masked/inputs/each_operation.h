/* One function for each operation, on eight lanes of 4 bytes. */
typedef int i8 __attribute__((vector_size(32)));

void load(i8 *m, int *p) { m[1] = __builtin_masked_load(*m, p); }
void store(i8 *m, int *p) { __builtin_masked_store(*m, m[1], p); }
void expand(i8 *m, int *p) { m[1] = __builtin_masked_expand_load(*m, p); }
void compress(i8 *m, int *p) { __builtin_masked_compress_store(*m, m[1], p); }
void gather(i8 *m, int *p) { m[1] = __builtin_masked_gather(*m, m[2], p); }
void scatter(i8 *m, int *p) { __builtin_masked_scatter(*m, m[2], m[1], p); }
void histogram(i8 *m, int *p) { __builtin_masked_histogram_add(*m, m[2], 1, p); }

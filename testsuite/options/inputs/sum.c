typedef int wide __attribute__((vector_size(64)));

__attribute__((noipa)) void sum(wide *a, const wide *b) { *a += *b; }

__attribute__((noipa, lanewise("split=64"))) void narrow_sum(wide *a, const wide *b) { *a += *b; }

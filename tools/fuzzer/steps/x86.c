/* x86's shuffle builtins with constant controls. */
#include "tools/fuzzer/steps/steps.h"

typedef enum {
  /* Of one vector and an immediate. */
  QUARTETS,
  LOW_QUARTET,
  HIGH_QUARTET,
  WHOLE_QUARTET,
  BYTES_DOWN,
  BYTES_UP,
  /* Of two vectors and an immediate. */
  SHUFFLE_SINGLES,
  SHUFFLE_DOUBLES,
  BLEND,
  ALIGN,
  HALVES,
  /* Of two vectors. */
  UNPACK_LOW,
  UNPACK_HIGH,
  /* Of a vector and a control vector. */
  BYTE_TABLE,
  WHOLE_TABLE
} Form;

typedef struct {
  /* For 16 and 32 bytes. */
  const char *names[2];
  Element element;
  Form form;
  Feature feature;
} Builtin;

static const Builtin builtins[] = {
    {{"pshufd", "pshufd256"}, I32, QUARTETS, WITH_SSE2},
    {{"vpermilps", "vpermilps256"}, F32, QUARTETS, WITH_AVX2},
    {{"pshuflw", "pshuflw256"}, I16, LOW_QUARTET, WITH_SSE2},
    {{"pshufhw", "pshufhw256"}, I16, HIGH_QUARTET, WITH_SSE2},
    {{NULL, "permdi256"}, I64, WHOLE_QUARTET, WITH_AVX2},
    {{NULL, "permdf256"}, F64, WHOLE_QUARTET, WITH_AVX2},
    {{"psrldqi128", "psrldqi256"}, I8, BYTES_DOWN, WITH_SSE2},
    {{"pslldqi128", "pslldqi256"}, I8, BYTES_UP, WITH_SSE2},
    {{"shufps", "shufps256"}, F32, SHUFFLE_SINGLES, WITH_SSE2},
    {{"shufpd", "shufpd256"}, F64, SHUFFLE_DOUBLES, WITH_SSE2},
    {{"pblendw128", "pblendw256"}, I16, BLEND, WITH_SSE4},
    {{"pblendd128", "pblendd256"}, I32, BLEND, WITH_AVX2},
    {{"blendps", "blendps256"}, F32, BLEND, WITH_SSE4},
    {{"blendpd", "blendpd256"}, F64, BLEND, WITH_SSE4},
    {{"palignr128", "palignr256"}, I8, ALIGN, WITH_SSE4},
    {{NULL, "permti256"}, I64, HALVES, WITH_AVX2},
    {{NULL, "vperm2f128_ps256"}, F32, HALVES, WITH_AVX2},
    {{"punpcklbw128", "punpcklbw256"}, I8, UNPACK_LOW, WITH_SSE2},
    {{"punpckhbw128", "punpckhbw256"}, I8, UNPACK_HIGH, WITH_SSE2},
    {{"punpcklwd128", "punpcklwd256"}, I16, UNPACK_LOW, WITH_SSE2},
    {{"punpckhwd128", "punpckhwd256"}, I16, UNPACK_HIGH, WITH_SSE2},
    {{"punpckldq128", "punpckldq256"}, I32, UNPACK_LOW, WITH_SSE2},
    {{"punpckhdq128", "punpckhdq256"}, I32, UNPACK_HIGH, WITH_SSE2},
    {{"punpcklqdq128", "punpcklqdq256"}, I64, UNPACK_LOW, WITH_SSE2},
    {{"punpckhqdq128", "punpckhqdq256"}, I64, UNPACK_HIGH, WITH_SSE2},
    {{"unpcklps", "unpcklps256"}, F32, UNPACK_LOW, WITH_SSE2},
    {{"unpckhps", "unpckhps256"}, F32, UNPACK_HIGH, WITH_SSE2},
    {{"unpcklpd", "unpcklpd256"}, F64, UNPACK_LOW, WITH_SSE2},
    {{"unpckhpd", "unpckhpd256"}, F64, UNPACK_HIGH, WITH_SSE2},
    {{"pshufb128", "pshufb256"}, I8, BYTE_TABLE, WITH_SSE4},
    {{NULL, "permvarsi256"}, I32, WHOLE_TABLE, WITH_AVX2},
};

typedef struct {
  Value a, b, zero;
} Inputs;

/* Where lane i comes from. `control` is the immediate, or that lane of the control vector. */
static Origin origin_of(Form form, Inputs in, int i, int control)
{
  int n = 16 / element_size(in.a->type.element), at = i % n, base = i - at;
  int field = control >> 2 * (i % 4) & 3;
  Origin zero = {in.zero, 0};
  switch (form) {
  case QUARTETS: return (Origin){in.a, base + field};
  case LOW_QUARTET: return (Origin){in.a, at < 4 ? base + field : i};
  case HIGH_QUARTET: return (Origin){in.a, at < 4 ? i : base + 4 + field};
  case WHOLE_QUARTET: return (Origin){in.a, field};
  case BYTES_DOWN: return at + control < n ? (Origin){in.a, i + control} : zero;
  case BYTES_UP: return at >= control ? (Origin){in.a, i - control} : zero;
  case SHUFFLE_SINGLES: return (Origin){at < 2 ? in.a : in.b, base + field};
  case SHUFFLE_DOUBLES: return (Origin){at ? in.b : in.a, base + (control >> i & 1)};
  case BLEND: return (Origin){control >> i % 8 & 1 ? in.b : in.a, i};
  case ALIGN:
    return at + control < 2 * n
               ? (Origin){at + control < n ? in.b : in.a, base + (at + control) % n}
               : zero;
  case HALVES:
    field = control >> (base ? 4 : 0);
    return field & 8 ? zero : (Origin){field & 2 ? in.b : in.a, field % 2 * n + at};
  case UNPACK_LOW: return (Origin){i % 2 ? in.b : in.a, base + at / 2};
  case UNPACK_HIGH: return (Origin){i % 2 ? in.b : in.a, base + (n + at) / 2};
  case BYTE_TABLE: return control & 0x80 ? zero : (Origin){in.a, base + control % n};
  default: return (Origin){in.a, control % (2 * n)};
  }
}

static int random_immediate(Form form, int lanes)
{
  static const int common[] = {0x1b, 0xb1, 0x4e, 0xe4, 0x00, 0x44, 0xee, 0x88, 0xdd, 0xd8};
  if (form == BYTES_DOWN || form == BYTES_UP || form == ALIGN)
    return below(form == ALIGN && chance(30) ? 34 : 17);
  if (form == BLEND || form == SHUFFLE_DOUBLES)
    return below(1 << (lanes < 8 ? lanes : 8));
  return chance(50) ? ONE_OF(common) : below(256);
}

static Value call_builtin(const Builtin *builtin, const char *name, Value a, Value b)
{
  Form form = builtin->form;
  Type type = a->type;
  bool counts_bits = form == BYTES_DOWN || form == BYTES_UP || form == ALIGN;
  const char *cast = type_name(counts_bits ? vector_of(I64, type.lanes / 8) : type);
  if (type.element == I8 && !counts_bits)
    cast = format("charx%d", type.lanes);

  Inputs inputs = {a, b, uniform_constant(scalar_of(type.element), 0)};
  int immediate = random_immediate(form, type.lanes), selector[MAX_LANES];
  Lane controls[MAX_LANES] = {0};
  Origin origins[MAX_LANES];
  random_selector(selector, type.lanes);
  for (int i = 0; i < type.lanes; i++) {
    controls[i] = selector[i] < type.lanes ? selector[i] : chance(50) ? 0x80 : below(256);
    origins[i] = origin_of(form, inputs, i, form >= BYTE_TABLE ? (int)controls[i] : immediate);
  }

  const char *arguments = format("(%s)%s", cast, a->text);
  if (form >= SHUFFLE_SINGLES)
    arguments = format("%s, (%s)%s", arguments, cast,
                       (form >= BYTE_TABLE ? constant(type, controls) : b)->text);
  if (form < UNPACK_LOW)
    arguments = format("%s, %d", arguments, counts_bits ? 8 * immediate : immediate);
  return spell(add_assembly(type, origins), "(%s)__builtin_ia32_%s(%s)", type_name(type), name,
               arguments);
}

/* Chains of them, since only a whole that gets cheaper is replaced. */
void step_x86_shuffle(void)
{
  bool wide = enabled(WITH_AVX2) && chance(50);
  int size = wide ? 32 : 16;
  Value result = declare(coerce(pick_vector(), vector_of(I32, size / 4)));
  Value other = pick_partner(result);
  for (int count = 1 + below(3); count > 0;) {
    const Builtin *builtin = &ONE_OF(builtins);
    if (!builtin->names[wide] || !enabled(builtin->feature) ||
        (is_float(builtin->element) && !enabled(WITH_FLOATS)))
      continue;
    Type type = vector_of(builtin->element, size / element_size(builtin->element));
    Value a = bitcast(result, type);
    Value b = chance(35) ? a : bitcast(other, type);
    result = declare(call_builtin(builtin, builtin->names[wide], a, b));
    count--;
  }
}

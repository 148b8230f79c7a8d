# Writes small C functions from steps.tsv: each step alone, for each lane type in 16 and 32 bytes, and
# `chains` random chains of two or three steps, with all their shorter runs.
#
# A function is named for its input and its steps: u8x16__widen__times_ten.
#
# Types: V is the input's. S and U have signed and unsigned lanes, W and WW wider ones, N and NN
# narrower ones, F4 and F8 floats and doubles. H has half the lanes, HW half of W's, and D twice as
# many. LANE is one lane.

# Not awk's own, which differs between versions.
function random(limit) {
  seed = (seed * 16807 + 1) % 2147483647
  return int(seed / 7) % limit
}

# Empty if there is no such type.
function type_named(kind, bits, lanes) {
  if (bits < (kind == "f" ? 32 : 8) || bits > 64 || lanes < 2 || bits * lanes < 64 || bits * lanes > 1024)
    return ""
  return kind bits "x" lanes
}

function series(count, first, step, twist,    i, list) {
  for (i = 0; i < count; i++)
    list = list (i ? ", " : "") (first + i * step + i % 2 * twist)
  return list
}

# Fills `word` with what the capitals stand for.
function describe(type,    parts, kind, bits, lanes, i, sum) {
  split(substr(type, 2), parts, "x")
  kind = substr(type, 1, 1)
  bits = parts[1]
  lanes = parts[2]
  word["V"] = type
  word["S"] = type_named("i", bits, lanes)
  word["U"] = type_named("u", bits, lanes)
  word["W"] = type_named(kind, 2 * bits, lanes)
  word["WW"] = type_named(kind, 4 * bits, lanes)
  word["N"] = type_named(kind, bits / 2, lanes)
  word["NN"] = type_named(kind, bits / 4, lanes)
  word["F4"] = type_named("f", 32, lanes)
  word["F8"] = type_named("f", 64, lanes)
  word["H"] = type_named(kind, bits, lanes / 2)
  word["HW"] = type_named(kind, 2 * bits, lanes / 2)
  word["D"] = type_named(kind, bits, 2 * lanes)
  word["LANE"] = kind bits
  word["BITS"] = bits
  word["LANES"] = lanes
  word["TOP_BIT"] = "(u" bits ")(1ull << " bits - 1 ")"
  word["LOW_HALF"] = "(" kind bits ")((1ull << " bits / 2 ") - 1)"
  word["REVERSED"] = series(lanes, lanes - 1, -1)
  word["SWAPPED"] = series(lanes, 1, 1, -2)
  word["SECOND_LANE"] = series(lanes, 1, 0)
  word["FROM_SECOND"] = series(lanes, 1, 1)
  word["FROM_LAST"] = series(lanes, lanes - 1, 1)
  word["ALTERNATE"] = series(lanes, 0, 1, lanes)
  word["EVEN_OF_TWO"] = series(lanes, 0, 2)
  word["ODD_OF_TWO"] = series(lanes, 1, 2)
  word["FIRST_HALF"] = series(lanes / 2, 0, 1)
  word["SECOND_HALF"] = series(lanes / 2, lanes / 2, 1)
  word["EVEN"] = series(lanes / 2, 0, 2)
  word["ODD"] = series(lanes / 2, 1, 2)
  word["BOTH"] = series(2 * lanes, 0, 1)
  word["ZIPPED"] = series(lanes, 0, 0.5, lanes - 0.5)
  for (i = 0; i < lanes; i++)
    sum = sum (i ? " + " : "") "v[" i "]"
  word["TOTAL"] = "({ " type " v = a; " sum "; })"
  word["SELECT"] = "SELECT"
  word["SHUFFLE"] = "__builtin_shufflevector"
  word["TO"] = "TO"
}

# Empty if it names a type that does not exist.
function expanded(text,    done, name) {
  while (match(text, /[A-Z][A-Z0-9_]*/)) {
    name = substr(text, RSTART, RLENGTH)
    if (word[name] == "")
      return ""
    done = done substr(text, 1, RSTART - 1) word[name]
    text = substr(text, RSTART + RLENGTH)
  }
  return done text
}

# The type that a step makes of `type`; empty if it does not apply.
function result_of(step, type) {
  if (type !~ /x/ || kinds[step] !~ substr(type, 1, 1))
    return ""
  describe(type)
  return expanded(expression[step]) == "" ? "" : word[result[step]]
}

# Steps `first` to `last` of `chain`, whose inputs have the types in `input`.
function name_of(first, last,    name, i) {
  name = input[first]
  for (i = first; i <= last; i++)
    name = name "__" step_name[chain[i]]
  return name
}

function write_function(first, last,    name, parameters, body, i, type) {
  name = name_of(first, last)
  if (written[name]++)
    return
  if (last > first)
    print "/* " name " contains " name_of(first, last - 1) " " name_of(first + 1, last) " */"
  for (i = first; i <= last; i++) {
    type = result_of(chain[i], input[i])
    parameters = parameters ", const " input[i] " *p" i
    body = body " " type " v" i + 1 " = ({ " input[i] " a = " (i > first ? "v" i : "*p" i) ", b = p" i \
      "[1], c = p" i "[2]; " expanded(expression[chain[i]]) "; });"
  }
  print "void " name "(" type " *r, int n" parameters ") {" body " *r = v" last + 1 "; }"
}

function write_chain(length_,    i, first, last) {
  input[1] = start[random(starts) + 1]
  for (i = 1; i <= length_; i++) {
    do
      chain[i] = random(steps) + 1
    while ((input[i + 1] = result_of(chain[i], input[i])) !~ (i < length_ ? "x" : "."))
  }
  for (first = 1; first <= length_; first++)
    for (last = first; last <= length_; last++)
      write_function(first, last)
}

function write_types(kind, bits, lane,    lanes) {
  print "typedef " lane " " kind bits ";"
  for (lanes = 2; lanes <= 128; lanes *= 2)
    if (type_named(kind, bits, lanes))
      print "typedef " lane " " kind bits "x" lanes " __attribute__((vector_size(" bits * lanes / 8 ")));"
  start[++starts] = type_named(kind, bits, 128 / bits)
  start[++starts] = type_named(kind, bits, 256 / bits)
}

BEGIN { FS = "\t" }

!/^#/ {
  step_name[++steps] = $1
  gsub(/-/, "_", step_name[steps])
  kinds[steps] = ($2 ~ /any|integer|^signed/ ? "i" : "") ($2 ~ /any|integer|unsigned/ ? "u" : "") \
    ($2 ~ /any|float/ ? "f" : "")
  result[steps] = $3
  expression[steps] = $4
}

END {
  print "#define TO(type, v) __builtin_convertvector(v, type)"
  print "#define SELECT(mask, yes, no) ({ __auto_type m = mask; " \
    "(__typeof__(yes))((m & (__typeof__(m))(yes)) | (~m & (__typeof__(m))(no))); })"
  for (bits = 8; bits <= 64; bits *= 2) {
    write_types("i", bits, "__INT" bits "_TYPE__")
    write_types("u", bits, "__UINT" bits "_TYPE__")
  }
  write_types("f", 32, "float")
  write_types("f", 64, "double")
  for (chain[1] = 1; chain[1] <= steps; chain[1]++)
    for (i = 1; i <= starts; i++)
      if (result_of(chain[1], input[1] = start[i]))
        write_function(1, 1)
  while (chains-- > 0)
    write_chain(2 + random(2))
}

# Reads SIMDe's preprocessed headers, and writes a TIMED line for each function that takes and gives
# only values. An immediate is 1, or 0 where it names a lane. SVML's functions, which call the C
# library, are left out.

function wrap(type, name, parameters,    count, list, words, last, i, call) {
  count = split(parameters, list, ",")
  if (type == "void" || parameters ~ /[*[]/ || parameters == "void" || count > 8 || seen[name]++)
    return
  for (i = 1; i <= count; i++) {
    last = split(list[i], words, " ")
    call = call (i > 1 ? ", " : "")
    if (words[last] ~ /^lane/ || (name ~ /^vext_.64/ && i == count))
      call = call 0
    else if (list[i] ~ /const +int / || words[last] ~ /^(imm8?|rounding|sae)$/ ||
             (name ~ /alignr|affine/ && words[last - 1] == "int"))
      call = call 1
    else
      call = call "ARGUMENT(" words[last - 1] ", " i - 1 ")"
  }
  print "TIMED(" name ", " type ", simde_" name "(" call "))"
}

BEGIN {
  RS = "{"
  print "#include \"headers.h\""
}

{
  while (match($0, /\n# [0-9]+ "[^\n]*/)) {
    file = substr($0, RSTART, RLENGTH)
    $0 = substr($0, 1, RSTART) substr($0, RSTART + RLENGTH)
  }
  gsub(/[ \t\n]+/, " ")
  if (file ~ /svml/ || !match($0, /[a-z0-9_]+ simde_(mm|v)[a-z0-9_]+ ?\([^()]*\) ?$/))
    next
  split(substr($0, RSTART), parts, / ?[()]/)
  split(parts[1], head, " simde_")
  if (head[2] ~ wanted)
    wrap(head[1], head[2], parts[2])
}

# Reads the plugin's assembly of cases.c and then Clang's. Prints each function's instructions, less
# padding, as report.awk reads them.

FNR == 1 { side++ }

/^[a-z][a-z0-9_]*_[iuf][0-9]+_[0-9]+:/ {
  name = substr($1, 1, length($1) - 1)
  if (side == 1)
    order[++functions] = name
}

/^\t[a-z]/ && $1 != "nop" { count[side, name]++ }

END {
  OFS = "\t"
  for (i = 1; i <= functions; i++) {
    name = order[i]
    match(name, /_[iuf][0-9]+_[0-9]+$/)
    split(substr(name, RSTART + 1), shape, "_")
    print substr(name, 1, RSTART - 1), shape[1], shape[2], count[1, name], count[2, name]
  }
}

# Reads samples (level, group/kernel, build, unit, value, checksum) and prints a table for each
# level and group, with each build's lowest value. Writes the same rows to the file `results`.
# Fails if a checksum differs from stock GCC's, or if split=scalar left packed arithmetic. A build by
# Clang that differs says nothing about the plugin, and only loses its figure.

function ratio(a, b) { return a && b ? sprintf("%.2f", a / b) : "-" }
function mean(log_sum, n) { return n ? sprintf("%.2f", exp(log_sum / n)) : "-" }
function problem(text) { if (!reported[text]++) problems = problems "FAIL: " text "\n" }
function leave_out(text) { if (!reported[text]++) left_out = left_out "Left out: " text "\n" }

function end_table() {
  if (rows)
    printf ROW, "geometric mean", "", "", "", mean(stock_logs, stock_rows), mean(clang_logs, clang_rows), ""
  rows = stock_rows = stock_logs = clang_rows = clang_logs = 0
}

function print_row(key,    part, stock, plugin, clang, note) {
  split(key, part, "[\t/]")
  if (table != part[1] part[2]) {
    end_table()
    table = part[1] part[2]
    printf "\n%s at %s, in %s (a ratio over 1 favours the plugin)\n", part[2], part[1], unit[key]
    printf ROW, "kernel", "stock", "plugin", "clang", "stock/plugin", "clang/plugin", ""
  }
  stock = best[key, "stock"]; plugin = best[key, "plugin"]; clang = best[key, "clang"]
  rows++
  if (stock && plugin) { stock_rows++; stock_logs += log(stock / plugin) }
  if (clang && plugin) { clang_rows++; clang_logs += log(clang / plugin) }
  if (plugin > 1.1 * stock)
    note = "  behind stock"
  else if (clang && plugin > 1.5 * clang)
    note = "  far behind Clang"
  printf ROW, part[3], stock, plugin, clang ? clang : "-", ratio(stock, plugin), ratio(clang, plugin), note
  print part[1], part[2], part[3], unit[key], stock, plugin, clang ? clang : "NaN" >results
}

BEGIN {
  FS = OFS = "\t"
  ROW = "  %-18s %10s %10s %10s %13s %13s%s\n"
}

{
  key = $1 FS $2
  where = $2 " at " $1 ", " $3 " build"
  if (!(key in checksum)) {
    order[++keys] = key
    checksum[key] = $6
  }
  if ($6 == "crashed")
    problem(where ": the program failed")
  else if ($6 "" != checksum[key] "") {
    difference = where ": checksum " $6 ", but " checksum[key] " with stock GCC"
    if ($3 == "clang") {
      leave_out(difference)
      next
    }
    problem(difference)
  }
}

# The other groups use intrinsics, which split=scalar leaves as they are.
$4 == "packed" {
  if ($5 > 0 && $2 ~ /^wide\//)
    problem(where ": " $5 " packed arithmetic instructions are left")
  next
}

{
  unit[key] = $4
  if (!best[key, $3] || $5 + 0 < best[key, $3])
    best[key, $3] = $5 + 0
}

END {
  print "level", "group", "kernel", "unit", "stock", "plugin", "clang" >results
  for (i = 1; i <= keys; i++)
    print_row(order[i])
  end_table()
  printf "\n%s%s", left_out, problems ? problems : "The checksums of all programs in the tables agree.\n"
  exit problems != ""
}

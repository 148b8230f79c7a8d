# Reads lines of builtin, lane type, width, the plugin's figure and Clang's. Prints Clang's over the
# plugin's for each builtin, as a geometric mean over lane types and widths, and its worst case.

BEGIN {
  FS = "\t"
  ROW = "  %-18s %12s %8s  %s\n"
  printf "\nbuiltins at %s (a ratio over 1 favours the plugin)\n", title
  printf ROW, "builtin", "clang/plugin", "worst", "in"
}

{
  ratio = $5 / $4
  if (!cases[$1]++)
    order[++builtins] = $1
  if (cases[$1] == 1 || ratio < worst[$1]) {
    worst[$1] = ratio
    place[$1] = $3 " bytes of " $2
  }
  logs[$1] += log(ratio)
  all_logs += log(ratio)
  far_behind += $4 > 1.5 * $5
  ours += $4
  theirs += $5
}

END {
  for (i = 1; i <= builtins; i++) {
    name = order[i]
    printf ROW, name, sprintf("%.2f", exp(logs[name] / cases[name])), sprintf("%.2f", worst[name]), place[name]
  }
  printf "  %d cases: geometric mean %.2f, ratio of sums %.2f; %d take over 1.5 times Clang's\n",
         NR, exp(all_logs / NR), theirs / ours, far_behind
}

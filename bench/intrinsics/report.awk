# Sums up main.c's rows, which come with the slowest against Clang first.

NR == 1 { printf "%-34s %8s %8s %8s\n", "nanoseconds a call", "stock", "plugin", "Clang" }

$5 > 2 {
  printf "%-34s %8s %8s %8s\n", $1, $2, $3, $4
  behind++
}

$7 { differing = differing " " $1 }

{
  to_clang += log($4 / $3)
  to_stock += log($2 / $3)
  stock_behind += $2 > 2 * $4
  ahead += $4 > 2 * $3
}

END {
  printf "Of %d functions, %d take over twice Clang's time (%d under stock GCC), and %d under half.\n",
    NR, behind, stock_behind, ahead
  printf "Speed, as a geometric mean: %.2f of stock GCC's, %.2f of Clang's.\n",
    exp(to_stock / NR), exp(to_clang / NR)
  if (differing)
    print "Results that differ from stock GCC's:" differing
}

# Usage: awk -f rank.awk FUNCTIONS.c STOCK.s PLUGIN.s CLANG.s
# Counts each function's instructions, and lists those that are far behind Clang or longer than under
# stock GCC. A chain is left out if a shorter run of its steps is listed, since that is the cause.
# A line has the steps, and each input type with its counts: stock GCC's, ours and Clang's.

FNR == 1 { build = files++ }

!build && $3 == "contains" {
  head[$2] = $4
  tail[$2] = $5
}

/^[a-z0-9]+__[a-z0-9_]+:/ {
  current = substr($1, 1, length($1) - 1)
  if (build == 2)
    names[++count] = current
}

/^\t[a-z]/ && $1 !~ /^(nop|endbr|vzeroupper|ret)/ { size[build, current]++ }

function is_behind(name) { return size[2, name] > 1.5 * size[3, name] && size[2, name] >= size[3, name] + 3 }
# A copy between registers comes and goes by chance.
function is_longer(name) { return size[2, name] > size[1, name] + 1 && size[2, name] > size[3, name] }
function is_bad(name, rival) { return rival == 1 ? is_longer(name) : is_behind(name) }

function has_bad_part(name, rival) {
  return name in head && (is_bad(head[name], rival) || has_bad_part(head[name], rival) ||
                          is_bad(tail[name], rival) || has_bad_part(tail[name], rival))
}

function report(rival, title,    i, name, steps, lines, excess, bad, causes, sorter) {
  for (i = 1; i <= count; i++) {
    name = names[i]
    if (!is_bad(name, rival))
      continue
    bad++
    if (has_bad_part(name, rival))
      continue
    causes++
    steps = substr(name, index(name, "__") + 2)
    excess[steps] += log(size[2, name] / size[rival, name])
    lines[steps] = lines[steps] sprintf("  %s %d/%d/%d", substr(name, 1, index(name, "__") - 1),
                                        size[1, name], size[2, name], size[3, name])
  }
  printf "%s: %d of %d functions, from %d causes\n", title, bad, count, causes
  fflush()
  sorter = "sort -k1,1gr | cut -f2-"
  for (steps in lines)
    printf "%f\t  %s:%s\n", excess[steps], steps, lines[steps] | sorter
  close(sorter)
}

END {
  report(3, "Far behind Clang")
  report(1, "Longer than under stock GCC")
  for (i = 1; i <= count; i++) {
    to_stock += log(size[2, names[i]] / size[1, names[i]])
    to_clang += log(size[2, names[i]] / size[3, names[i]])
  }
  printf "Instructions, as a geometric mean: %.2f of stock GCC's, %.2f of Clang's\n",
    exp(to_stock / count), exp(to_clang / count)
}

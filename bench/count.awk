# Counts in x86 assembly.
#   -v count=reached  the instructions of kernel_run and of the file's functions that it calls,
#                     less nop, endbr, vzeroupper and ret
#   -v count=packed   the packed arithmetic in the whole file

function reached(name,    total, callees, n) {
  if (seen[name]++)
    return 0
  total = size[name]
  for (n = split(calls[name], callees); n > 0; n--)
    total += reached(callees[n])
  return total
}

/^[A-Za-z_][^ \t]*:/ { current = substr($1, 1, length($1) - 1) }

/^\t[a-z]/ {
  if ($1 !~ /^(nop|endbr|vzeroupper|ret)/)
    size[current]++
  if ($1 ~ /^(call|jmp)/ && $2 !~ /^\./)
    calls[current] = calls[current] " " $2
  # A register compared with itself is the usual way to load all ones.
  if ($1 ~ /^v?pcmpeq/ && ($2 == $3 "," || $2 == $3))
    next
  if ($1 ~ /^v?p(h?add|h?sub|mul|madd|min|max|cmp|avg|abs|sad|s[lr][la]v?[wdq]$|ro[lr])/ ||
      $1 ~ /^v?(h?add|h?sub|mul|div|sqrt|min|max|cmp|fn?m(add|sub))[a-z0-9_]*p[sd]$/ ||
      $1 ~ /^v?cvtt?(p[sd]2|u?[dq]q2)/)
    packed++
}

END { print count == "packed" ? packed + 0 : reached("kernel_run") }

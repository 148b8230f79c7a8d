# Reads lines of level, kernel, build, checksum and nanoseconds, and prints the least times.
{
  build = $3 ~ /^ispc/ ? "ispc" : $3
  row = $1 " " $2
  if (!(row in checksum)) {
    rows[count++] = row
    checksum[row] = $4
  }
  if ($4 != checksum[row]) {
    print "lanewise: " row ": the " $3 " build has another checksum" >"/dev/stderr"
    failed = 1
  }
  if (!((row, build) in least) || $5 < least[row, build])
    least[row, build] = $5
}

function speed(row, ours, theirs,    ratio) {
  if (!least[row, ours] || !least[row, theirs])
    return "-"
  ratio = least[row, theirs] / least[row, ours]
  logs[ours, theirs] += log(ratio)
  terms[ours, theirs]++
  return sprintf("%.2f", ratio)
}

function mean(ours, theirs) {
  return terms[ours, theirs] ? sprintf("%.2f", exp(logs[ours, theirs] / terms[ours, theirs])) : "-"
}

END {
  format = "%-24s %10s %10s %10s %10s %10s %10s\n"
  printf format, "speed of", "kernel ns", "kernel", "kernel", "kernel", "omp simd", "omp simd"
  printf format, "against", "", "widen=off", "Clang", "ISPC", "widen=off", "ISPC"
  for (i = 0; i < count; i++) {
    row = rows[i]
    printf format, row, least[row, "kernel"], speed(row, "kernel", "off"),
      speed(row, "kernel", "clang"), speed(row, "kernel", "ispc"), speed(row, "simd", "simd-off"),
      speed(row, "simd", "ispc")
  }
  printf format, "geometric mean", "", mean("kernel", "off"), mean("kernel", "clang"),
    mean("kernel", "ispc"), mean("simd", "simd-off"), mean("simd", "ispc")
  exit failed
}

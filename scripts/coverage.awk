# Reads `gcov --stdout` and prints the line coverage of each file of passes/. Fails if the total is
# under `goal` percent. A header's line counts once, as run if any file ran it.

function report(name, run, all) { printf "%6.1f%% %5d of %5d  %s\n", 100 * run / all, run, all, name }

BEGIN { FS = ":" }

$3 == "Source" { file = $4; sub(/^\.\//, "", file); next }

file ~ /^passes\// && $1 ~ /[0-9#=]/ && $2 + 0 > 0 {
  if (!(file in lines))
    files[++file_count] = file
  if (!seen[file, $2 + 0]++) { lines[file]++; all_lines++ }
  if ($1 ~ /[0-9]/ && !ran[file, $2 + 0]++) { covered[file]++; all_covered++ }
}

END {
  for (i = 1; i <= file_count; i++)
    report(files[i], covered[files[i]], lines[files[i]])
  report("passes/ (the goal is " goal "%)", all_covered, all_lines)
  exit 100 * all_covered < goal * all_lines
}

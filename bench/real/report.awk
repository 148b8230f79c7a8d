# Reads the lines of `measure`, prints a table for each level and option, and writes each job's
# times to the file `results`. It fails if a program crashed or a job's output is not stock GCC's.
BEGIN {
  set_count = split("libraries held-out reduced", sets)
  title["libraries"] = "Libraries"
  title["held-out"] = "Held-out libraries"
  title["reduced"] = "Reduced loops"
  slow["libraries"] = slow["held-out"] = 0.85
  slow["reduced"] = 0.9
  rival_count = split("stock clang same-path", rivals)
  row = "  %-24s %5s %9s %9s %10s %13s\n"
}

# Adds ITEM to the list of OWNER, once.
function enlist(owner, item) {
  if (!((owner, item) in listed))
    list[owner, size[owner]++] = item
  listed[owner, item] = 1
}

function fail(message) {
  enlist("failures", message)
}

{
  table = $1 " " $2
  program = table " " $4
  enlist("tables", table)
  enlist(table " set " $3, $4)
}

$5 == "compiled" { seconds[program, $6] = $7 + $8 }

$5 == "crashed" { fail(program ": crashed") }

$5 == "ran" {
  job = program " " $6
  enlist(program, $6)
  if (!((job, $7) in least) || $8 < least[job, $7])
    least[job, $7] = $8
  # Stock GCC's line comes first.
  if (!(job in checksum))
    checksum[job] = $9 ""
  if ($9 "" != checksum[job])
    fail(job ": the output of the " $7 " build differs from stock GCC's")
}

function ratio(above, below) {
  return above && below ? sprintf("%.2f", above / below) : "-"
}

# A program without a path for Clang alone has no same-path build: Clang's is that already.
function time_of(job, build) {
  return build == "same-path" && !least[job, build] ? least[job, "clang"] : least[job, build]
}

function note(key, speed) {
  if (speed) {
    logs[key] += log(speed)
    terms[key]++
  }
}

function mean(key) {
  return terms[key] ? exp(logs[key] / terms[key]) : 0
}

function print_row(name, jobs, key, compile_time) {
  printf row, name, jobs, ratio(mean(key " stock"), 1), ratio(mean(key " clang"), 1),
    ratio(mean(key " same-path"), 1), compile_time
}

# Prints a program's row, and adds its figures to those of its set.
function report_program(table, set, name,    program, key, i, r, job, speed) {
  program = table " " name
  key = table " set " set
  for (i = 0; i < size[program]; i++) {
    job = program " " list[program, i]
    for (r = 1; r <= rival_count; r++)
      note(program " " rivals[r], time_of(job, rivals[r]) / least[job, "plugin"])
    speed = least[job, "stock"] / least[job, "plugin"]
    if (speed < slow[set])
      enlist(key " slow", sprintf("%.2f  %s %s", speed, name, list[program, i]))
    print_result(job, set)
  }
  for (r = 1; r <= rival_count; r++)
    note(key " " rivals[r], mean(program " " rivals[r]))
  job_count[key] += size[program]
  seconds[key, "stock"] += seconds[program, "stock"]
  seconds[key, "plugin"] += seconds[program, "plugin"]
  print_row(name, size[program] + 0, program,
    ratio(seconds[program, "plugin"], seconds[program, "stock"]))
}

function print_result(job, set,    line) {
  line = set " " job " " least[job, "plugin"] " " least[job, "stock"] " " least[job, "clang"] " " \
    least[job, "same-path"]
  gsub(/ /, "\t", line)
  print line >results
}

function report_set(table, set,    key, i, count) {
  key = table " set " set
  printf "\n%s at %s: the plugin's speed against each rival\n", title[set], table
  printf row, "program", "jobs", "stock", "Clang", "same path", "compile time"
  for (i = 0; i < size[key]; i++)
    report_program(table, set, list[key, i])
  print_row("all", job_count[key], key, ratio(seconds[key, "plugin"], seconds[key, "stock"]))
  count = size[key " slow"]
  printf "  Below %s of stock's speed: %d of %d jobs (%.1f%%)\n", slow[set], count, job_count[key],
    count ? 100 * count / job_count[key] : 0
  for (i = 0; i < count; i++)
    print "    " list[key " slow", i]
}

END {
  print "set\tlevel\toption\tprogram\tjob\tplugin ns\tstock ns\tclang ns\tsame-path ns" >results
  for (t = 0; t < size["tables"]; t++)
    for (s = 1; s <= set_count; s++)
      if (size[list["tables", t] " set " sets[s]])
        report_set(list["tables", t], sets[s])
  print ""
  for (f = 0; f < size["failures"]; f++)
    print "lanewise: " list["failures", f]
  if (!size["failures"] && size["tables"])
    print "Every job's output is the same as under stock GCC."
  exit (size["failures"] > 0)
}

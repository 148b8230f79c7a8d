# Usage: gnuplot -c chart.gnuplot RESULTS.tsv CHART.svg
# Draws each timed kernel's speed-up over stock GCC, one panel a level.

levels = system("awk -F'\\t' '$4 == \"ns\" && !seen[$1]++ { printf \"%s \", $1 }' " . ARG1)
rows(level) = sprintf("< awk -F'\\t' '$1 == \"%s\"' %s", level, ARG1)

set terminal svg size 1000, 340 * words(levels) font "sans-serif,12" background "white" noenhanced
set output ARG2
set datafile separator tab
set style data histograms
set style histogram clustered gap 1
set style fill solid noborder
set logscale y 2
set yrange [0.5:*]
set ylabel "times as fast as stock GCC"
set xtics rotate by 45 right scale 0
set ytics nomirror
set border 3
set grid ytics
set key above right
set multiplot layout words(levels), 1
do for [level in levels] {
  set title "-O2 -march=" . level
  plot rows(level) using ($5 / $6):xtic(3) title "GCC with Lanewise" linecolor "#1f6fb2", \
       "" using ($5 / $7) title "Clang" linecolor "#b8b8b8", \
       1 notitle linecolor "black"
}
unset multiplot

# Builds many constant permutes, checks each one's result, and on x86 compares its length with stock
# GCC's. A case is a list: the function's body, and the lane of `a` and `b` that each result lane is.

proc seed_masks {seed} {
    set ::mask_state $seed
}

proc random_below {limit} {
    set ::mask_state [expr {($::mask_state * 1103515245 + 12345) % 2147483648}]
    return [expr {($::mask_state >> 12) % $limit}]
}

proc shuffle_text {first second mask} {
    return "__builtin_shuffle($first, $second, (selector){[join $mask ,]})"
}

proc single_case {mask} {
    return [list "return [shuffle_text a b $mask];" $mask]
}

# One in each STRIDE of the 4,096 masks; an odd stride meets every index in every lane.
proc four_lane_cases {stride {first 0} {end 4096}} {
    for {set code $first} {$code < $end} {incr code $stride} {
        lappend cases [single_case [lmap shift {9 6 3 0} {expr {$code >> $shift & 7}}]]
    }
    return $cases
}

# Uniform masks are nearly all of the dearest kind, so most of these have a structure.
proc random_mask {lanes} {
    set range [expr {$lanes << [random_below 2]}]
    set group [expr {min(1 << [random_below 4], $lanes / 2)}]
    set start [random_below $range]
    set formula [lindex {
        {[random_below $range]}
        {$i + $lanes * [random_below 2]}
        {$i + $start}
        {$i ^ $start}
        {$i / $group * 2 * $group + $i % $group + $start % 2 * $group}
        {$i / (2 * $group) * $group + $i % $group + $i / $group % 2 * $lanes + $start % 2 * $lanes / 2}
        {[lindex $picks [expr {$i / $group}]] / $group * $group + $i % $group}
        {$i / 4 * 4 + [lindex $picks [expr {$i % 4}]] % 4 + [lindex $picks [expr {$i % 4}]] / $lanes * $lanes}
        {$i % $group == 0 && [random_below 3] == 0 ? [random_below $range] : $i}
    } [random_below 9]]
    set picks [lmap i [lrepeat [expr {max($lanes, 4)}] 0] {random_below $range}]
    for {set i 0} {$i < $lanes} {incr i} {
        lappend mask [expr "($formula) % (2 * $lanes)"]
    }
    return $mask
}

proc random_cases {lanes count} {
    return [lmap i [lrepeat $count 0] {single_case [random_mask $lanes]}]
}

# A permute of a permute, whose other operand is the same, an input, or a third permute.
proc pair_cases {lanes count} {
    for {set i 0} {$i < $lanes} {incr i} {
        lappend of(a) $i
        lappend of(b) [expr {$lanes + $i}]
    }
    return [lmap i [lrepeat $count 0] {
        foreach name {t u outer} {
            set of($name) [random_mask $lanes]
        }
        set other [lindex {t a b u} [random_below 4]]
        set inputs [concat $of(t) $of($other)]
        list "vector t = [shuffle_text a b $of(t)], u = [shuffle_text a b $of(u)];\
              return [shuffle_text t $other $of(outer)];" \
            [lmap index $of(outer) {lindex $inputs $index}]
    }]
}

# Thins out a number of cases where the loop is not full, or programs are emulated.
proc mask_stride {} {
    return [expr {$::LOOP eq "full" && [selector_holds x86_64] ? 1 : 7}]
}

proc permute_levels {} {
    if {[selector_holds x86]} {
        return [lmap level {x86-64 x86-64-v2 x86-64-v3 x86-64-v4} {list -O2 -march=$level}]
    }
    return [loop_of_length short]
}

# A dictionary from each case's number to its instruction count.
proc case_lengths {path numbers} {
    set wanted [concat {*}[lmap number $numbers {list $number 1}]]
    set lengths {}
    foreach part [lrange [split [string map {\ncase_ \0} [read_file $path]] \0] 1 end] {
        if {[dict exists $wanted [scan $part %d]]} {
            dict set lengths [scan $part %d] [instruction_count case_[scan $part %d] \ncase_$part]
        }
    }
    return $lengths
}

proc case_source {cases numbers} {
    set text "#include \"masks.h\"\n"
    foreach number $numbers {
        append text "vector case_$number\(vector a, vector b) { [lindex $cases $number 0] }\n"
    }
    return $text
}

# A case that drew no remark is stock GCC's own code, and need not be compiled twice.
#
# An over-wide vector comes and goes in memory, where stock GCC copies each lane by itself. That can
# be an instruction shorter than any vector code, and stalls the caller's load. So a list of such
# vectors is judged by its total, and any other by each case. Returns the instructions saved.
proc compare_with_stock {name flags cases remarks is_over_wide} {
    set numbers [lsort -unique -integer [lmap {- line} [regexp -all -inline {cases.c:(\d+)} $remarks] {
        expr {$line - 2}
    }]]
    write_file stock.c [case_source $cases $numbers]
    exec {*}[stock_gcc {*}$flags -S stock.c] -fno-checking
    set ours [case_lengths cases.s $numbers]
    set longer {}
    set excess 0
    dict for {number limit} [case_lengths stock.s $numbers] {
        incr excess [expr {[dict get $ours $number] - $limit}]
        if {[dict get $ours $number] > $limit} {
            lappend longer "[dict get $ours $number] against $limit: [lindex $cases $number 0]"
        }
    }
    send_log -- "[llength $numbers] rewritten\n[join $longer \n]\n"
    verdict "$name no longer than stock" [expr {$is_over_wide ? $excess <= 0 : $longer eq ""}] \
        "[llength $longer] of [llength $cases] are longer\n[join $longer \n]"
    return [expr {-$excess}]
}

# GCC's verifiers would double the time of the longest lists; the samples meet them. Returns
# the instructions saved at each x86 level.
proc check_masks {title lane lanes cases} {
    set inputs $::srcdir/permute/inputs
    set checking [expr {[llength $cases] > 1000 ? "-fno-checking" : "-fchecking=2"}]
    set numbers [lsearch -all $cases *]
    foreach number $numbers {
        append table "{case_$number, {[join [lindex $cases $number 1] ,]}},\n"
    }
    write_file cases.c "[case_source $cases $numbers]const struct mask_case cases\[\] = {\n$table{0}};\n"
    set saved {}
    foreach level [permute_levels] {
        set name "permute: $title, $lanes of $lane, $level:"
        set flags [list {*}$level -fno-ipa-icf -fno-asynchronous-unwind-tables -I$inputs -DLANE=$lane \
                       -DLANES=$lanes]
        # GCC would halve each load of two doubles from a parameter, and so count it twice.
        if {[selector_holds {x86 && gcc>=12}]} {
            lappend flags --param=x86-stlf-window-ninsns=0
        }
        write_file remarks ""
        if {![expect_silence "$name compile" \
                  {*}[plugin_gcc {*}$flags -S cases.c -fopt-info-vec=remarks $checking]]} {
            continue
        }
        if {[selector_holds x86]} {
            set remarks [read_file remarks]
            dict set saved [lindex $level end] \
                [compare_with_stock $name $flags $cases $remarks [regexp {split a vector} $remarks]]
        }
        expect_execution $name "^[llength $cases] right" {*}[stock_gcc {*}$flags -O0 $inputs/masks.c cases.s]
    }
    return $saved
}

# GCC swaps the inputs of a mask that starts in the second one, so a sample of those is enough.
proc check_every_mask {lane} {
    set cases [concat [four_lane_cases [mask_stride] 0 2048] \
                   [four_lane_cases [expr {7 * [mask_stride]}] 2048 4096]]
    set saved [check_masks "every mask" $lane 4 $cases]
    # Newer GCCs find the short forms themselves.
    if {[selector_holds {x86_64 && ! gcc>=13}]} {
        foreach level {-march=x86-64 -march=x86-64-v2 -march=x86-64-v3} {
            verdict "permute: every mask, 4 of $lane, $level: shorter than stock in all" \
                [expr {[dict get $saved $level] > 0}] "saved: $saved"
        }
    }
}

# The fixed quick set. Two .exp files share it out, since a script runs in one worker.

# Runs one in two of the batches, starting with batch FIRST.
proc run_random_programs {first} {
    set batches [dict get {full 6 short 4 none 2} $::LOOP]
    set programs 4
    set build [file dirname $::PLUGIN]
    for {set batch $first} {$batch < $batches} {incr batch 2} {
        set seed [expr {1 + $batch * $programs}]
        expect_output "generator: seeds $seed to [expr {$seed + $programs - 1}]" \
            {(^|\n)([1-9]\d* functions run|0 functions run, [1-9]).* 0 failures} \
            env TARGET_GCC=$::TARGET_GCC BOARD=[board_info target name] PLUGIN=$::PLUGIN \
            GENERATOR=$build/generate FUZZ_DIR=$build/fuzz FUZZ_SEED=$seed FUZZ_PROGRAMS=$programs \
            FUZZ_FLAGS= FUZZ_WITHOUT= $::root/tools/fuzzer/fuzz
    }
}

# Reads qemu's log under `-d in_asm,exec,nochain` for a target with 4-byte instructions. Prints how
# many it executed from entering kernel_run to entering kernel_checksum.

/^IN:/ { translated = 0; fresh = 1 }
/^0x[0-9a-f]+:.+[0-9a-f]/ { translated++ }
# Without a disassembler, qemu prints a block's bytes in hexadecimal.
/^OBJD-T:/ { translated += length($2) / 8 }

# A block's first execution follows its translation. $3 is its address in qemu's cache.
/^Trace/ {
  if (fresh)
    size[$3] = translated
  fresh = 0
  if ($5 == "kernel_run" && !stage)
    stage = "running"
  else if ($5 == "kernel_checksum")
    stage = "done"
  if (stage == "running")
    total += size[$3]
}

END { printf "%.0f\n", total }

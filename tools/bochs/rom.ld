/* The last 64 KiB of a PC's ROM also appear at 0xf0000, where 16-bit code can reach them. */
OUTPUT_FORMAT(binary)
SECTIONS {
  .rom 0xf0000 : {
    *(.rodata*) *(.text*)
    . = 0xfff0;
    *(.reset)
    . = 0x10000;
  }
  .bss 0x100000 (NOLOAD) : { *(.bss*) }
  .data : { *(.data*) }
  /DISCARD/ : { *(*) }
}
ASSERT(SIZEOF(.data) == 0, "nothing initializes the loader's variables")

/* Keeps what the first prompt does not need away from what it does. The kernel reads a program in
   blocks, so what is never used still costs memory when it lies among what is. */
SECTIONS {
  .text.later : {
    *(.text.*zune_* .text.*quick_xml* .text.*encoding_rs* .text.*serde_json* .text.*csv_core*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*help_template*)
    *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*miniz_oxide*)
    *(.text.*hangwheel*library*pack* .text.*hangwheel*solver*)
  }
} INSERT AFTER .text;

SECTIONS {
  .rodata.later : { *(.rodata.*encoding_rs* .rodata.*hangwheel*MODEL*) }
} INSERT AFTER .rodata;

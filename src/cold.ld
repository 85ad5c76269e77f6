/* Keeps what the first prompt does not need away from what it does. The kernel reads a program in
   blocks, so code that is never run still costs memory when it lies between code that is. */
SECTIONS {
  .text.later : {
    *(.text.*zune_* .text.*quick_xml* .text.*encoding_rs* .text.*serde_json* .text.*csv_core*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*help_template*)
    *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*miniz_oxide*)
    *(.text.*hangwheel*library*pack* .text.*hangwheel*solver*)
  }
} INSERT AFTER .text;

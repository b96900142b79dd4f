/* Arm's MPS2 boards as QEMU emulates them. The Cortex-M33 board has its memory elsewhere:
 * link with --defsym=flash_origin=0x10000000 --defsym=ram_origin=0x38000000. */
ENTRY(reset)

flash_start = DEFINED(flash_origin) ? flash_origin : 0x00000000;
ram_start = DEFINED(ram_origin) ? ram_origin : 0x20000000;
stack_top = ram_start + 4M;

SECTIONS
{
    .text flash_start : {
        KEEP(*(.vectors))
        *(.text*)
        *(.rodata*)
    }
    .ARM.exidx : {
        *(.ARM.exidx*)
    }
    data_image = ALIGN(4);

    . = ram_start;
    .data : AT(data_image) {
        data_start = .;
        *(.data*)
        data_end = .;
    }
    .bss (NOLOAD) : ALIGN(16) {
        bss_start = .;
        *(.bss*)
        *(COMMON)
        bss_end = .;
    }
}

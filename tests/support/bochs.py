"""Static x86-64 Linux programs on processors that Bochs emulates, with AVX-512 IFMA or without.

A program may print, allocate and read the clock, which counts instructions. It has one thread and
no files. Bochs 2.7 computes ADOX wrongly, so no result of the kernels in assembly may be believed.
"""

import struct
import subprocess

from support import ROOT
from support.libraries import scratch_folder
from support.programs import execute, need

_BASE, _HEAP, _STACK = 0x400000, 0x4000000, 0x3F0000
_SECTOR, _CYLINDER = 512, 16 * 63 * 512
_LOADED = 1
# The bits of XCR0 of a system that saves the registers of AVX-512, and of one that does not.
WITH_AVX512, WITHOUT_AVX512 = 0xE7, 0x7


def _memory(elf, arguments):
    """From the stack up: the arguments and the auxiliary vector, then the program's segments."""
    table, size, count = struct.unpack_from("<32xQ14xHH", elf)
    image, end = bytearray(_HEAP - _STACK), 0
    for index in range(count):
        kind, offset, address, length = struct.unpack_from("<I4xQQ8xQ", elf, table + index * size)
        if kind == _LOADED:
            end = address - _STACK + length
            image[address - _STACK : end] = elf[offset : offset + length]
    pointers, at = [], 0x1000
    for argument in map(str.encode, arguments):
        pointers.append(_STACK + at)
        image[at : at + len(argument)] = argument
        at += len(argument) + 1
    # AT_PHDR, AT_PHENT, AT_PHNUM, AT_PAGESZ and AT_RANDOM.
    auxiliary = [3, _BASE + table, 4, size, 5, count, 6, 4096, 25, _BASE, 0, 0]
    words = [len(pointers), *pointers, 0, 0, *auxiliary]
    struct.pack_into(f"<{len(words)}Q", image, 0, *words)
    return bytes(image[:end])


def run_on_bochs(program, *arguments, cpu="tigerlake", xcr0=WITH_AVX512):
    """What the program prints. It must end with status 0, and so meet no unknown instruction."""
    need("bochs")
    folder, elf = scratch_folder(), program.read_bytes()
    image = _memory(elf, [program.name, *arguments])
    (folder / "disk").write_bytes(image + bytes(-len(image) % _CYLINDER))
    entry, sectors = struct.unpack_from("<24xQ", elf)[0], -(-len(image) // _SECTOR)
    macros = {"ENTRY": entry, "STACK": _STACK, "HEAP": _HEAP, "SECTORS": sectors, "XCR0": xcr0}
    defines = (f"-D{name}={value}" for name, value in macros.items())
    execute("gcc", "-c", *defines, ROOT / "tests/c/boot.S", cwd=folder)
    execute("objcopy", "-O", "binary", "-j", ".text", "boot.o", "rom", cwd=folder)
    (folder / "commands").write_text("c\nq\n")
    settings = [
        f"cpu: model={cpu}, reset_on_triple_fault=0",
        *("memory: guest=1024, host=1024", "romimage: file=rom", "boot: disk"),
        *("ata0-master: type=disk, path=disk, mode=flat", "display_library: term"),
        *("port_e9_hack: enabled=1", "speaker: enabled=0", "sound: driver=dummy"),
        *("log: log", "panic: action=fatal"),
    ]
    (folder / "bochsrc").write_text("\n".join(settings) + "\n")
    command = ["bochs", "-q", "-f", "bochsrc", "-rc", "commands"]
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=900
    )
    # The ROM prints STX before the program's output, and ETX and the status after it.
    output, _, status = done.stdout.partition(b"\x02")[2].partition(b"\x03")
    assert status[:1] == b"\0", output.decode() + done.stderr.decode()[-400:]
    return output.decode()

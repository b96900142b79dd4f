#!/bin/sh
# Sign an image on the host, then verify it on an emulated Cortex-M4.
#     run.sh [BUILD_FOLDER [LIBRARY]]
# On Debian this needs pairsmith, cmake, make, gcc, gcc-arm-none-eabi and qemu-system-arm.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$here/build}"
build=$(cd "${1:-$here/build}" && pwd)
library=$(cd "${2:-$here/../../../out/bls12-381-cortex-m4}" && pwd)

cmake -S "$here" -B "$build/host" -DLIBRARY="$library" >/dev/null
cmake --build "$build/host" >/dev/null
# Any file will do as the image, and the key is thrown away.
head -c 32 /dev/urandom | "$build/host/sign" "$here/boot.c" "$build/key.hex" >"$build/release.c"
pairsmith prepare "$library" --key "$(cat "$build/key.hex")" --name vendor_key >"$build/key.c"

cmake -S "$here" -B "$build/board" -DLIBRARY="$library" -DRELEASE="$build/release.c;$build/key.c" \
    -DCMAKE_TOOLCHAIN_FILE="$here/cortex-m4.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel >/dev/null
cmake --build "$build/board" >/dev/null
arm-none-eabi-size "$build/board/boot"

qemu-system-arm -M mps2-an386 -display none -monitor none -serial none -nic none \
    -chardev stdio,id=console -semihosting-config enable=on,target=native,chardev=console \
    -kernel "$build/board/boot" </dev/null

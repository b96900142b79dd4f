# For the host, this builds the signer. With cortex-m4.cmake, it builds the boot loader.
cmake_minimum_required(VERSION 3.13)
project(signed_firmware LANGUAGES C)

set(LIBRARY "${CMAKE_CURRENT_SOURCE_DIR}/../../../out/bls12-381-cortex-m4"
    CACHE PATH "A library for bls12-381 with the feature bls")
add_subdirectory("${LIBRARY}" bls12_381)

if(NOT CMAKE_CROSSCOMPILING)
    add_executable(sign sign.c)
    target_link_libraries(sign PRIVATE bls12_381::bls12_381)
    return()
endif()

set(RELEASE "" CACHE STRING "The C files of the signed image and of the prepared key")

# A wrong -mcpu is then an error, and not a quiet change to the slower kernels in C.
target_compile_definitions(bls12_381 PRIVATE BLS12_381_REQUIRE_ASM)

# Start-up code, a linker script and the mem* functions: your own board has its own.
set(board "${LIBRARY}/test/board")
add_executable(boot boot.c ${RELEASE} "${board}/mps2.c" "${board}/memory.c")
target_include_directories(boot PRIVATE . "${board}")
target_link_options(boot PRIVATE -nostdlib -Wl,--gc-sections "-T${board}/mps2.ld")
target_link_libraries(boot PRIVATE bls12_381::bls12_381 gcc)

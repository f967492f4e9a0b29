# Compiles for WebAssembly with clang, lld and wasi-libc. Where the system's clang does not find
# wasi-libc by itself, as Debian's does, give its place in CMAKE_SYSROOT.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)

# Every browser that has 128-bit vectors has the other two. Bulk memory is left out, as each of its
# copies leaves the module, which is slow for small ones.
set(CMAKE_C_FLAGS_INIT "-msimd128 -msign-ext -mnontrapping-fptoint")

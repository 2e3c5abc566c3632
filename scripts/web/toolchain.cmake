# Emscripten, with the threads, exceptions and vector instructions of WebAssembly. All objects must agree on them.
include($ENV{EMSDK}/emscripten/cmake/Modules/Platform/Emscripten.cmake)
foreach(language C CXX)
    set(CMAKE_${language}_FLAGS_INIT "-pthread -fwasm-exceptions -msimd128")
    set(CMAKE_${language}_FLAGS_RELEASE "-Os -DNDEBUG" CACHE STRING "The download must be small")
endforeach()

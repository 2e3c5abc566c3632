// MinGW cleans up after a thread in the order in which its keys were made, and so would free the thread_local variables
// before it runs their destructors (GCC bug 83562). This makes the key of the destructors first.

#ifdef __MINGW32__
#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void destroyThreadLocalsInTime() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
#endif

#include "core/support/process.h"

#include <QHashFunctions>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fitlab {

void tuneProcess() {
    // Qt 6.4's seeded hash leaves the AVX registers in use, and then sin and log take Intel's cores three times as
    // long.
    QHashSeed::setDeterministicGlobalSeed();
#ifdef __GLIBC__
    // Matrices come and go by the thousand, and a page that glibc has returned to the system is slow to get back.
    constexpr int bytes = 16 << 20;
    mallopt(M_MMAP_THRESHOLD, bytes);
    mallopt(M_TRIM_THRESHOLD, bytes);
#endif
}

} // namespace fitlab

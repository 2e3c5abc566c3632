#include "core/support/process.h"

#include <QByteArray>
#include <QHashFunctions>

#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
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

void askForLargePages() {
#ifdef __GLIBC__
    constexpr std::size_t largePage = 2 << 20;
    mallopt(M_TOP_PAD, 16 * largePage);
    // The first block makes the heap grow, and the second takes up what lies before the first large page.
    static const QByteArray first(largePage / 8, Qt::Uninitialized);
    void* start = const_cast<char*>(first.constEnd()); // NOLINT(*-const-cast)
    std::size_t room = static_cast<char*>(sbrk(0)) - first.constEnd();
    if (room <= 32 * largePage && std::align(largePage, largePage, start, room)) {
        madvise(start, room, MADV_HUGEPAGE);
        static const QByteArray second(static_cast<char*>(start) - first.constEnd(), Qt::Uninitialized);
    }
#endif
}

} // namespace fitlab

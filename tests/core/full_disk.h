#pragma once

#include <QtGlobal>
#include <sys/resource.h>

#include <csignal>

namespace fitlab::test {

/// While it lives, no file of this process or of its children grows past ten bytes.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit tenBytes{10, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tenBytes);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

} // namespace fitlab::test

#pragma once

#include <QtGlobal>

#include <exception>

namespace fitlab {

/// Unwinds a computation whose result nobody wants any more.
class Cancelled : public std::exception {};

/// How long work stays in touch with whoever started it. This base class lets the work run to its end.
class Monitor {
public:
    Monitor() = default;
    virtual ~Monitor() = default;
    Q_DISABLE_COPY_MOVE(Monitor)

    /// Called every millisecond or so. May throw Cancelled.
    virtual void checkpoint() {}

    /// A checkpoint that also says how much of the present stage is done.
    void advance(double done, double total) {
        m_share = done / total;
        checkpoint();
    }

    double share() const { return m_share; }

private:
    double m_share = 0;
};

} // namespace fitlab

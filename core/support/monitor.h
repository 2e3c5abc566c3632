#pragma once

#include <QtGlobal>

#include <exception>
#include <functional>

namespace fitlab {

/// Unwinds a computation whose result nobody wants any more.
class Cancelled : public std::exception {};

/// Progress and cancellation of a long computation. This base class never cancels.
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

/// Cancels the work once `isUnwanted` holds. That is asked at each checkpoint, and told the share that is done.
class CancellingMonitor : public Monitor {
public:
    explicit CancellingMonitor(std::function<bool(double)> isUnwanted) : m_isUnwanted(std::move(isUnwanted)) {}

    void checkpoint() override {
        if (m_isUnwanted(share()))
            throw Cancelled();
    }

private:
    std::function<bool(double)> m_isUnwanted;
};

} // namespace fitlab

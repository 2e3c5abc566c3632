#pragma once

#include "core/support/input_error.h"
#include "core/support/monitor.h"

#include <QTest>

namespace fitlab::test {

/// The message of the InputError that the action throws, or nothing.
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

/// Cancels the work at the first checkpoint after the given number.
class ImpatientMonitor : public Monitor {
public:
    explicit ImpatientMonitor(int patience) : m_patience(patience) {}

    void checkpoint() override {
        if (m_patience-- <= 0)
            throw Cancelled();
    }

private:
    int m_patience;
};

} // namespace fitlab::test

/// Fails for a NaN too.
#define VERIFY_AT_MOST(value, bound)                                                                                   \
    do {                                                                                                               \
        const double checkedValue = (value);                                                                           \
        const double checkedBound = (bound);                                                                           \
        QVERIFY2(checkedValue <= checkedBound,                                                                         \
                 qPrintable(                                                                                           \
                     QString(#value " is %1, above %2").arg(checkedValue, 0, 'g', 17).arg(checkedBound, 0, 'g', 17))); \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance) VERIFY_AT_MOST(std::abs((actual) - (expected)), tolerance)

#define VERIFY_MENTIONS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString checkedText = QString(text);                                                                     \
        QVERIFY2(checkedText.contains(part), qPrintable("the text is: " + checkedText));                               \
    } while (false)

/// The expression throws an InputError whose message has `part` in it.
#define VERIFY_REFUSED(expression, part) VERIFY_MENTIONS(fitlab::test::refusalOf([&] { (void)(expression); }), part)

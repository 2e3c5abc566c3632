#pragma once

#include "core/support/input_error.h"

#include <memory>
#include <mutex>

namespace mu {
class Parser;
}

namespace fitlab {

/// A mistake in a formula, and the character at which it starts.
class FormulaError : public InputError {
public:
    FormulaError(const QString& message, qsizetype position) : InputError(message), m_position(position) {}
    qsizetype position() const { return m_position; }

private:
    qsizetype m_position;
};

/// A typed function of x.
class Formula {
public:
    /// Throws FormulaError.
    explicit Formula(const QString& text);
    ~Formula();
    Q_DISABLE_COPY_MOVE(Formula)

    /// Throws InputError where the value is not a usable number.
    double operator()(double x);

private:
    std::mutex m_inUse;
    double m_x = 0;
    std::unique_ptr<mu::Parser> m_parser;
};

} // namespace fitlab

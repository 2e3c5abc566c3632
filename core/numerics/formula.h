#pragma once

#include "core/support/input_error.h"

#include <QStringList>

#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace mu {
class Parser;
}

namespace fitlab {

/// A mistake in a formula, and the character at which it starts.
class FormulaError : public InputError {
public:
    FormulaError(const QString& message, qsizetype position, QString cause)
        : InputError(message), m_position(position), m_cause(std::move(cause)) {}
    qsizetype position() const { return m_position; }
    /// The message without the parameter's key and the position.
    const QString& cause() const { return m_cause; }

private:
    qsizetype m_position;
    QString m_cause;
};

/// A typed function of one input, x or x1, or of several: x1, x2, …
class Formula {
public:
    /// Throws FormulaError, whose message starts with `key`. `offset` characters stand before the text in that
    /// parameter.
    explicit Formula(const QString& text, const QString& key = "data.formula", int inputs = 1, qsizetype offset = 0);
    ~Formula();
    Q_DISABLE_COPY_MOVE(Formula)

    static bool hasFunction(const QString& name);
    static bool hasConstant(const QString& name) { return name == "pi" || name == "e"; }

    /// May be infinite or undefined.
    double at(std::span<const double> inputs);
    /// Throws InputError where the value is not a usable number.
    double operator()(double x);
    /// The text with each chain of comparisons, such as a < b < c, written as a < b && b < c.
    const QString& spelledOut() const { return m_spelledOut; }

private:
    void parse(const QString& text);

    QString m_key;
    QString m_spelledOut;
    std::mutex m_inUse;
    std::vector<double> m_inputs;
    std::unique_ptr<mu::Parser> m_parser;
};

} // namespace fitlab

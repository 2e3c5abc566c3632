#pragma once

#include <QRegularExpression>

namespace fitlab {

// An input's name may be a formula, such as a+b or TV*Radio, and then needs brackets within another.

inline QString bracketedIfItHas(const QRegularExpression& operators, const QString& name) {
    static const QRegularExpression enclosed(R"(\((?:[^()]++|(?R))*\)|\[[^\]]*\]|"[^"]*")");
    return QString(name).remove(enclosed).contains(operators) ? '(' + name + ')' : name;
}

/// To stand behind a weight, or before a subtraction.
inline QString asTerm(const QString& name) {
    static const QRegularExpression operators(R"(^[\d.]+ ?[*/^]|[-−+<>?]|[=!]=)");
    return bracketedIfItHas(operators, name);
}

/// To be raised to a power, or multiplied by another input.
inline QString asFactor(const QString& name) {
    static const QRegularExpression operators(R"([-−+<>?*/^×·÷]|[=!]=)");
    return bracketedIfItHas(operators, name);
}

} // namespace fitlab

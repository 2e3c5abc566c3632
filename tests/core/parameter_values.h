#pragma once

#include "core/scene/parameter.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"

namespace fitlab::test {

/// Values that a parameter accepts, as it writes them: every choice, both ends of a range, and awkward ones.
inline QStringList allowedTexts(const Parameter& parameter) {
    const auto numbers = [](const NumberKind& kind) {
        const double inside = kind.allowed.at(1.0 / 3);
        QStringList texts{exactText(kind.allowed.low), exactText(kind.allowed.high),
                          exactText(kind.whole ? std::round(inside) : inside)};
        if (kind.mayBeAutomatic)
            texts << "auto";
        if (kind.mayBeZero)
            texts << "0";
        return texts;
    };
    const auto choices = [](const ChoiceKind& kind) {
        QStringList ids;
        for (const Choice& choice : kind.choices)
            ids << choice.id;
        return ids;
    };
    const auto lists = [](const ListKind& kind) {
        return QStringList{"", "0.1", "-1,1e-300,1e+100", kind.numbersOnly ? "0,0" : "0:1,2.5:-3"};
    };
    const auto texts = [](const TextKind&) { return QStringList{"", "12", "auto", " “λ” \"a\\b\"\n%1 😀"}; };
    return std::visit(
        Overloaded{numbers, choices, lists, texts, [](const FlagKind&) { return QStringList{"true", "false"}; }},
        parameter.kind);
}

} // namespace fitlab::test

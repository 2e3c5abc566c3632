#pragma once

#include "core/support/input_error.h"

namespace fitlab {

enum class DialectPart { None, Separator, Decimal, Header, DateOrder, Encoding };

/// Something about a table that may have been misread, and how to settle it.
struct Doubt {
    /// A sentence that starts in lower case.
    QString finding;
    /// The part of the dialect that settles it, and what to say about that part on the command line.
    DialectPart part = DialectPart::None;
    QString optionAdvice{};

    QString withOptionAdvice() const { return optionAdvice.isEmpty() ? finding : finding + ' ' + optionAdvice; }
};

/// A refusal of a table for what is in it, which another dialect or other columns may put right.
class TableError : public InputError {
public:
    TableError(const QString& source, Doubt doubt)
        : InputError(source + ": " + doubt.withOptionAdvice()), m_doubt(std::move(doubt)) {}

    const Doubt& doubt() const { return m_doubt; }

private:
    Doubt m_doubt;
};

/// For what no dialect can put right.
[[noreturn]] inline void refuseTable(const QString& source, const QString& cause) {
    throw InputError(source + ": " + cause);
}

} // namespace fitlab

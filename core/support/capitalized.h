#pragma once

#include <QString>

namespace fitlab {

/// For the start of a sentence. A capital γ or λ is another symbol, so Greek letters stay.
inline QString capitalized(QString text) {
    if (!text.isEmpty() && text.front().script() != QChar::Script_Greek)
        text.front() = text.front().toUpper();
    return text;
}

} // namespace fitlab

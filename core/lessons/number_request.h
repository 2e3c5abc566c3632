#pragma once

#include "core/figure/measure.h"

#include <optional>

namespace fitlab {

/// A number that the student is asked for. The right one is computed, so it cannot disagree with the scene.
class NumberRequest {
public:
    /// The tolerance is a number such as 0.01, or a share of the result such as 5%. Throws InputError.
    NumberRequest(const QString& quantity, const QString& tolerance);

    const QString& quantity() const { return m_quantity; }
    double tolerance() const { return m_tolerance; }
    bool isInPercent() const { return m_isInPercent; }
    /// As the constructor reads it.
    QString toleranceText() const;
    /// A sentence that tells the student how close to come.
    QString rule() const;

    /// For a result that the window writes as 65%, each of 0.65, 65% and 65 is right.
    bool accepts(const QString& typed, const Reading& result) const;

    bool operator==(const NumberRequest&) const = default;

private:
    QString m_quantity;
    double m_tolerance = 0;
    bool m_isInPercent = false;
};

/// Reads 0.8, −1.5e3, 4/5 or 80%. A comma is refused, since 1,250 has two meanings.
std::optional<double> numberAnswered(const QString& typed);

} // namespace fitlab

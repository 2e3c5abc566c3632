#pragma once

#include "core/lessons/claim.h"

#include <optional>

namespace fitlab {

/// A number that the student is asked for. The right one is a quantity of the scene, or else a fixed number.
class NumberRequest {
public:
    /// The tolerance is a number such as 0.01, or a share of the result such as 5%. All three throw InputError.
    NumberRequest(const QString& quantity, const QString& tolerance);
    static NumberRequest fixed(const QString& value, const QString& tolerance);
    /// As a students' copy has it. The tolerance may be empty.
    static NumberRequest withoutKey(const QString& tolerance);

    /// Empty for a fixed number, and in a students' copy.
    const QString& quantity() const { return m_quantity; }
    const std::optional<double>& value() const { return m_value; }
    const std::optional<double>& tolerance() const { return m_tolerance; }
    bool isInPercent() const { return m_isInPercent; }
    /// As the constructor reads it.
    QString toleranceText() const;
    /// A sentence that tells the student how close to come.
    QString rule() const;

    /// The right number. Undefined when the lab does not give it.
    Reading resultIn(const Facts& before, const Facts& now) const;
    /// For a result that the window writes as 65%, each of 0.65, 65% and 65 is right. One that `isOnScreen` is also
    /// right as the window has rounded it, however small the tolerance.
    bool accepts(const QString& typed, const Reading& result, bool isOnScreen = false) const;

    bool operator==(const NumberRequest&) const = default;

private:
    NumberRequest() = default;
    void setTolerance(const QString& text);

    QString m_quantity;
    std::optional<double> m_value;
    std::optional<double> m_tolerance;
    bool m_isInPercent = false;
};

/// Reads 0.8, −1.5e3, 4/5 or 80%. A comma is refused, since 1,250 has two meanings.
std::optional<double> numberAnswered(const QString& typed);

} // namespace fitlab

#pragma once

#include "core/figure/report.h"
#include "core/scene/scene.h"

namespace fitlab {

/// A scene and its results.
struct Facts {
    Scene scene;
    std::vector<Reading> readings;
};

/// What a lesson calls a number: a measure such as `test_error`, or a parameter such as `model.degree`. After
/// `before.` it is the value with which the step began.
class Quantity {
public:
    static std::optional<Quantity> named(const QString& name);
    /// The label of its control, or of its score among these. Empty if it has none, or is a value from before.
    QString labelAmong(const std::vector<Score>& scores) const;

    /// Undefined when the lab does not give it.
    Reading in(const Facts& before, const Facts& now) const;
    /// measures::none for a parameter.
    Measure measure() const { return m_measure; }
    /// Whether it is the value with which the step began.
    bool isBefore() const { return m_before; }

private:
    bool m_before = false;
    Measure m_measure = measures::none;
    QString m_parameter;
};

/// A comparison such as `test_error < 0.1` or `variance > 3 * before.variance`. It is no code: it can only compare.
class Claim {
public:
    /// Throws InputError.
    explicit Claim(const QString& text);

    bool holds(const Facts& before, const Facts& now) const;
    /// A sentence on why it does not hold, which never gives away a setting that the student is to find. Empty if it
    /// compares no control and none of these scores.
    QString shortfall(const Facts& before, const Facts& now, const std::vector<Score>& scores) const;
    /// The results that it compares.
    std::vector<Measure> measures() const;
    std::vector<Quantity> quantities() const;
    const QString& text() const { return m_text; }
    bool operator==(const Claim& other) const { return m_text == other.m_text; }

private:
    struct Side {
        double factor = 1;
        std::optional<Quantity> quantity{};
    };

    Side sideOf(const QString& text) const;

    QString m_text;
    Side m_left;
    Side m_right;
    QString m_relation;
};

bool allHold(const std::vector<Claim>& claims, const Facts& before, const Facts& now);

/// What a student is told of the claims that do not hold. Empty if they all do.
QString shortfallOf(const std::vector<Claim>& claims, const Facts& before, const Facts& now,
                    const std::vector<Score>& scores);

/// Puts each quantity's value in the place of its name in braces. Other braces are left as they are.
QString withNumbers(const QString& text, const Facts& before, const Facts& now);

} // namespace fitlab

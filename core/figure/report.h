#pragma once

#include "core/diagnosis/diagnosis_kind.h"
#include "core/figure/figure.h"
#include "core/figure/measure.h"
#include "core/scene/scene.h"
#include "core/support/number_text.h"

#include <memory>

namespace fitlab {

struct DataRows;

struct Verdict {
    Role role = Role::Neutral;
    QString headline;
    QString explanation;
    Diagnosis diagnosis = Diagnosis::Unknown;
    std::optional<Cause> cause{};
    /// Whether it is the one diagnosis of the scene's model, which the labs share.
    bool judgesTheFit = false;
    /// The inputs and the target of each training point that it calls an outlier.
    std::vector<Values> outliers{};

    /// Puts another sentence, if there is one, after the explanation.
    void add(const QString& sentence) { explanation = (explanation + ' ' + sentence).trimmed(); }

    bool operator==(const Verdict&) const = default;
};

struct Score {
    /// While a question is open, a lesson shows only what is given. While the test set is sealed, it hides the secrets.
    enum class Secrecy { Given, Result, Secret };

    QString label;
    QString text;
    Role role = Role::Neutral;
    Measure measure = measures::none;
    double value = undefined;
    Secrecy secrecy = Secrecy::Result;

    bool operator==(const Score& other) const {
        return label == other.label && text == other.text && role == other.role;
    }
};

inline Score scoreOf(const QString& label, double value, Role role, Measure measure = measures::none,
                     QString (*write)(double) = scoreText) {
    return {label, write(value), role, measure, value};
}

inline Score given(const Score& score) {
    return {score.label, score.text, score.role, score.measure, score.value, Score::Secrecy::Given};
}

inline Score secret(const Score& score) {
    return {score.label, score.text, score.role, score.measure, score.value, Score::Secrecy::Secret};
}

/// The fitted function with its numbers. Term j belongs to weight j.
struct Equation {
    struct Term {
        QString text;
        int link = 0;

        bool operator==(const Term&) const = default;
    };

    QString start;
    std::vector<Term> terms;
    QString definitions;
    /// The same function in the data's own units and names, unless that is how it is written already. At most one.
    std::vector<Equation> restated{};

    bool operator==(const Equation&) const = default;
};

/// A button that belongs to a lab. It is disabled when it has no edit.
struct LabAction {
    /// A lesson shows no advice but that which meets a Need.
    enum class Kind { Ordinary, MeetsNeed };

    /// The button's object name.
    QString id;
    QString label;
    std::function<void(Scene&)> edit;
    /// A sentence on what it will bring about, if that is known.
    QString outcome{};
    Kind kind = Kind::Ordinary;
    /// The result that it adopts or uncovers, if any. A lesson that hides this result hides the button too.
    Measure measure = measures::none;
};

/// All that a lab shows for one scene.
struct Report {
    /// Unset while it is still being computed.
    std::optional<Verdict> verdict{};
    std::vector<Score> scores{};
    std::vector<Figure> figures{};
    Equation equation{};
    QString hint{};
    std::vector<LabAction> actions{};
    /// Results that lessons can quote, besides the scores.
    std::vector<Reading> readings{};
    /// Buttons beside the verdict, whose edits have been tried. Unset while they are still being tried, and in exports.
    std::optional<std::vector<LabAction>> advice{};
    /// The examples behind the plots, if the lab has any.
    std::shared_ptr<const DataRows> rows{};
    /// Whether the verdict goes by validation alone, and so can be shown while the test set must not be.
    bool keepsTestSealed = false;
    /// Whether an export may set its figures in any grid.
    bool reflows = false;
    /// Shown only in a lesson's step that lists them.
    std::vector<Score> extraScores{};
    /// The plots that the hint speaks of; the first one when empty.
    QStringList hintedPlots{};
    /// Results have been taken out of it, so nothing may be exported that is computed afresh from its scene.
    bool hasHiddenResults = false;
};

/// Those of the scores, and the rest.
std::vector<Reading> readingsOf(const Report& report);

/// Figures side by side, and their shares of the width.
struct PageRow {
    double height = 1;
    std::vector<std::pair<Figure, double>> figures;
};

/// The figures, with cells that stack the rows from the top.
std::vector<Figure> arranged(std::vector<PageRow> rows);

/// The figures with this id, with their cells stretched over the whole page.
std::vector<Figure> figuresNamed(const Report& report, const QString& id);

} // namespace fitlab

#include "core/models/bases/custom.h"

#include "core/models/sample.h"
#include "core/numerics/formula.h"

#include <QRegularExpression>

#include <deque>

namespace fitlab {

namespace {

/// A semicolon at the end, or one too many, is no formula.
QList<QStringView> formulasIn(const QString& text) {
    QList<QStringView> formulas;
    for (const QStringView part : QStringView(text).split(';')) {
        if (!part.trimmed().isEmpty())
            formulas << part.trimmed();
    }
    return formulas;
}

struct FormulaList {
    FormulaList(QString typed, Index inputCount) : text(std::move(typed)), inputs(inputCount) {
        for (const QStringView part : formulasIn(text)) {
            formulas.emplace_back(part.toString(), "model.features", static_cast<int>(inputs),
                                  part.begin() - text.constBegin());
            names << part.toString();
        }
    }

    QString text;
    Index inputs;
    std::deque<Formula> formulas;
    QStringList names;
};

/// Parsing takes longer than a small fit, so each thread keeps the list that it used last.
std::shared_ptr<FormulaList> parsed(const QString& text, Index inputs) {
    thread_local std::shared_ptr<FormulaList> last;
    if (!last || last->text != text || last->inputs != inputs)
        last = std::make_shared<FormulaList>(text, inputs);
    return last;
}

class FormulaFeatures : public InEveryArithmetic<FormulaFeatures, Features> {
public:
    FormulaFeatures(const Model& model, const TrainingInputs& inputs)
        : InEveryArithmetic(Scaling::None, inputs), m_list(parsed(model.formulas, inputs.x.cols())),
          m_count(std::min<Index>(model.formulaCount.value_or(maxFormulas), m_list->names.size())) {}

    Index size() const override { return m_count + 1; }
    bool isBounded() const override { return false; }
    /// Formulas are worked out in double precision.
    double relativeRoundoff() const override { return 1e-13; }

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        Matrix values = Matrix::Ones(x.rows(), size());
        Vector inputs(x.cols());
        for (Index row = 0; row < x.rows(); ++row) {
            inputs = x.row(row);
            for (Index j = 0; j < m_count; ++j)
                values(row, j + 1) = m_list->formulas[j].at({inputs.data(), static_cast<std::size_t>(inputs.size())});
        }
        return widened<Real>(values);
    }

    /// In brackets, unless a weight can stand in front of it as it is.
    QString nameOf(Index feature, const QStringList& /*variables*/) const override {
        static const QRegularExpression brackets(R"(\((?:[^()]++|(?R))*\))");
        static const QRegularExpression loose(R"(^[\d.]|[-+<>=?&|])");
        const QString& name = m_list->names[feature - 1];
        return QString(name).replace(brackets, "()").contains(loose) ? '(' + name + ')' : name;
    }

    QString definition(const QStringList& variables) const override {
        QStringList meanings;
        for (qsizetype input = 0; input < variables.size(); ++input) {
            const QString symbol =
                variables.size() == 1 && !m_list->text.contains("x1") ? "x" : 'x' + QString::number(input + 1);
            if (symbol != variables[input] && m_list->text.contains(symbol))
                meanings << symbol + " = " + variables[input];
        }
        return meanings.join(",  ");
    }

    QString indexLabel() const override { return {}; }
    std::vector<double> landmarks(const Interval& /*span*/, int /*steps*/) const override { return {}; }

    FeatureSpec spec() const override {
        FormulaSpec used;
        for (Index j = 0; j < m_count; ++j)
            used.formulas << m_list->formulas[j].spelledOut();
        return used;
    }

private:
    std::shared_ptr<FormulaList> m_list;
    Index m_count;
};

void requireUsableFeatures(const Model& model, const MatrixView& x) {
    Model all = model;
    all.formulaCount.reset();
    const FormulaFeatures features(all, {x, {}});
    for (const auto [first, rows] : blocksOf(x.rows())) {
        const Matrix values = features.design(x.middleRows(first, rows));
        for (Index cell = 0; cell < values.size(); ++cell) {
            if (isUsableValue(values(cell)))
                continue;
            QStringList place;
            for (Index input = 0; input < x.cols(); ++input)
                place << (x.cols() == 1 ? "x" : 'x' + QString::number(input + 1)) + " = " +
                             numberText(x(first + cell % values.rows(), input), 6);
            throw InputError(
                (std::isfinite(values(cell)) ? Tr::tr("model.features: “%1” is too large where %2.")
                                             : Tr::tr("model.features: “%1” is not a finite number where %2."))
                    .arg(formulasIn(model.formulas)[cell / values.rows() - 1], place.mid(0, 6).join(", ")));
        }
    }
}

QString objectionToFormulas(const Model& model) {
    const qsizetype count = formulasIn(model.formulas).size();
    if (count >= 1 && count <= maxFormulas)
        return {};
    return Tr::tr("model.features must hold 1 to %1 formulas, separated by semicolons, as in x; sin(x).")
        .arg(maxFormulas);
}

void reconcileFormulas(const Model& before, Model& model, const std::function<Matrix()>& x) {
    if (model.formulas == before.formulas && model.basis == before.basis)
        return;
    // An edit must not hold up the window. The lab tells of any row that is passed over here.
    const Matrix all = x();
    const Matrix some = all(spreadRows(all.rows(), 5000), Eigen::indexing::all);
    if (model.formulas != before.formulas) {
        if (model.formulaCount == before.formulaCount)
            model.formulaCount.reset();
        requireUsableFeatures(model, some);
        return;
    }
    try {
        requireUsableFeatures(model, some);
    } catch (const InputError&) {
        // They were typed for other data.
        model.formulas = some.cols() == 1 ? "x" : "x1; x2; x1*x2";
        model.formulaCount.reset();
    }
}

double formulaCountOf(const Model& model) {
    return static_cast<double>(formulasIn(model.formulas).size());
}

Phrase formulasName(const Model& model) {
    const auto count = static_cast<qsizetype>(model.basis->hyperparameters.front().valueIn(model));
    QStringList used;
    for (const QStringView formula : formulasIn(model.formulas).first(count))
        used << formula.toString();
    const QString list = used.join("; ");
    if (count == 0 || list.size() > 28)
        return Phrase::tr("%n of your features", nullptr, count);
    //: %1 lists formulas.
    return (count == 1 ? Phrase::tr("feature %1") : Phrase::tr("features %1")).arg(list);
}

} // namespace

const Basis* customBasis() {
    static const Basis basis{
        .id = "custom",
        .label = Tr::tr("Your own formulas"),
        .hyperparameters =
            {{.id = "features",
              .key = "model.feature_count",
              .setting = &Model::formulaCount,
              .name = Tr::tr("number of features"),
              .text = [](double value) { return Phrase::tr("the first %n features", nullptr, qRound(value)); },
              .absence = Tr::tr("This needs your own formulas as the basis."),
              .limits = {0, maxFormulas},
              .usefulRange = [](const Model& model, const DataShape&) { return Interval{0, formulaCountOf(model)}; },
              .maxValue = formulaCountOf}},
        .describe = formulasName,
        .learnFeatures = [](const Model& model, const TrainingInputs& inputs) -> std::shared_ptr<const Features> {
            requireUsableFeatures(model, inputs.x);
            return std::make_shared<FormulaFeatures>(model, inputs);
        },
        .objectionToSettings = objectionToFormulas,
        .requireSuited = requireUsableFeatures,
        .reconcile = reconcileFormulas};
    return &basis;
}

} // namespace fitlab

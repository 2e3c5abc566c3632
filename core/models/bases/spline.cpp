#include "core/models/bases/spline.h"

#include "core/models/knots.h"

namespace fitlab {

namespace {

bool isNatural(const Model& model) {
    return model.natural && model.splineDegree == 3;
}

bool cutsBySearch(const Model& model) {
    return model.knots == Knots::Greedy || model.knots == Knots::Best;
}

/// Scaling the input would change no spline, and could move a point across a knot, so it is left as it is.
class SplineFeatures : public InEveryArithmetic<SplineFeatures, Features> {
public:
    SplineFeatures(const Model& model, const TrainingInputs& inputs)
        : InEveryArithmetic(Scaling::None, inputs), m_degree(model.splineDegree), m_natural(isNatural(model)),
          m_range(inputs.rangeOf(0)), m_knots(knotsFor(model, inputs)),
          m_wanted(model.knots == Knots::Manual ? std::ssize(m_knots) : model.knotCount) {
        m_knots.erase(std::ranges::unique(m_knots).begin(), m_knots.end());
        std::erase_if(m_knots, [this](double knot) {
            return knot <= m_range.low || (m_degree == 0 ? knot > m_range.high : knot >= m_range.high);
        });
        if (m_range.width() == 0)
            m_range.high += std::max(1.0, std::abs(m_range.high));
        m_sequence.assign(m_degree + 1, m_range.low);
        m_sequence.insert(m_sequence.end(), m_knots.begin(), m_knots.end());
        m_sequence.insert(m_sequence.end(), m_degree + 1, m_range.high);
        std::vector<bool> hasPoint(m_knots.size() + 1);
        for (const double x : inputs.x.col(0))
            hasPoint[pieceOf(x)] = true;
        m_hasEmptyPiece = std::ranges::count(hasPoint, false) > 0;
    }

    Index size() const override { return splineCount() - (m_natural ? 2 : 0); }
    bool isBounded() const override { return true; }

    template <class Real>
    MatrixOf<Real> valuesAt(const MatrixView& x) const {
        MatrixOf<Real> values = MatrixOf<Real>::Constant(x.rows(), splineCount(), Real(0.0));
        for (Index row = 0; row < x.rows(); ++row)
            m_natural && !m_range.contains(x(row, 0)) ? writeTangents(values, row, x(row, 0))
                                                      : writeSplines(values, row, x(row, 0));
        if (m_natural) {
            // No curvature at an end means that the three outer weights lie on a line, which fixes the outermost.
            const Index last = splineCount() - 1;
            const auto [left, right] = endRatios<Real>();
            for (Index row = 0; row < x.rows(); ++row) {
                values(row, 1) += (1.0 + left) * values(row, 0);
                values(row, 2) -= left * values(row, 0);
                values(row, last - 1) += (1.0 + right) * values(row, last);
                values(row, last - 2) -= right * values(row, last);
            }
            values = values.middleCols(1, size()).eval();
        }
        // They add up to 1, so the intercept takes the place of the first.
        values.col(0).fill(Real(1.0));
        return values;
    }

    QString nameOf(Index feature, const QStringList& variables) const override {
        return "B" + subscript(static_cast<int>(feature)) + '(' + variables.front() + ')';
    }

    QString definition(const QStringList& /*variables*/) const override {
        QStringList places;
        for (const double knot : m_knots)
            places << numberText(knot,
                                 3 + static_cast<int>(std::log10(std::max(1.0, std::abs(knot) / m_range.width()))));
        if (places.empty())
            return m_degree == 0 ? QString() : Tr::tr("the Bⱼ are B-splines with no knots");
        return (m_degree == 0 ? Tr::tr("Bⱼ is 1 from cut j to the next and 0 elsewhere; the cuts are at %1")
                              : Tr::tr("the Bⱼ are B-splines with knots at %1"))
            .arg(places.join("; "));
    }

    QString indexLabel() const override {
        return m_degree == 0 ? Tr::tr("step  (0 is the intercept)") : Tr::tr("B-spline  (0 is the intercept)");
    }

    /// Just before each knot too, so that a step is drawn upright.
    std::vector<double> landmarks(const Interval& span, int /*steps*/) const override {
        std::vector<double> x;
        for (const double knot : m_knots)
            x.insert(x.end(), {span.clamp(std::nextafter(knot, -infinity)), span.clamp(knot)});
        return x;
    }

    std::vector<double> positions() const override { return m_knots; }

    QStringList remarks() const override {
        QStringList all;
        if (std::ssize(m_knots) < m_wanted)
            all << Tr::tr("These training inputs leave room for only %1 of the %n knots.", nullptr, m_wanted)
                       .arg(m_knots.size());
        if (m_hasEmptyPiece)
            all << Tr::tr("A piece of the spline has no training point in it.");
        return all;
    }

    FeatureSpec spec() const override { return SplineSpec{m_sequence, m_degree, m_natural}; }

private:
    Index splineCount() const { return std::ssize(m_knots) + m_degree + 1; }
    /// A point on a knot belongs to its right, and the end pieces go on beyond the range.
    Index pieceOf(double x) const { return std::ranges::upper_bound(m_knots, x) - m_knots.begin(); }

    /// The Cox–de Boor recurrence, for the degree + 1 splines that are not 0 on the piece.
    template <class Real>
    void writeSplines(MatrixOf<Real>& values, Index row, double x) const {
        const Index piece = pieceOf(x);
        values(row, piece) = 1.0;
        for (Index degree = 1; degree <= m_degree; ++degree) {
            Real carried = 0.0;
            for (Index j = 0; j < degree; ++j) {
                const double from = m_sequence[piece + m_degree + 1 + j - degree];
                const double to = m_sequence[piece + m_degree + 1 + j];
                const Real share = values(row, piece + j) / (Real(to) - from);
                values(row, piece + j) = carried + (Real(to) - x) * share;
                carried = (Real(x) - from) * share;
            }
            values(row, piece + degree) = carried;
        }
    }

    /// The tangents of the cubic splines at the nearer end, where only two have a slope.
    template <class Real>
    void writeTangents(MatrixOf<Real>& values, Index row, double x) const {
        const bool left = x < m_range.low;
        const double end = left ? m_range.low : m_range.high;
        const Real rise = 3.0 * (Real(x) - end) / (Real(m_sequence[left ? 4 : splineCount() - 1]) - end);
        values(row, left ? 0 : splineCount() - 1) = 1.0 - rise;
        values(row, left ? 1 : splineCount() - 2) = rise;
    }

    /// At each end, the width of the outer piece over that of the outer two.
    template <class Real>
    std::pair<Real, Real> endRatios() const {
        const Index count = splineCount();
        return {(Real(m_sequence[4]) - m_range.low) / (Real(m_sequence[5]) - m_range.low),
                (Real(m_sequence[count - 1]) - m_range.high) / (Real(m_sequence[count - 2]) - m_range.high)};
    }

    int m_degree;
    bool m_natural;
    Interval m_range;
    std::vector<double> m_knots;
    Index m_wanted;
    /// The knots, with each end of the range degree + 1 times.
    std::vector<double> m_sequence;
    bool m_hasEmptyPiece = false;
};

Interval usefulKnotCounts(const Model& model, const DataShape& data) {
    const Index spare = data.rows - (isNatural(model) ? 2 : model.splineDegree + 1);
    return {0, static_cast<double>(std::clamp<Index>(spare, 3,
                                                     data.hasClasses           ? 8
                                                     : model.splineDegree == 0 ? 24
                                                                               : 14))};
}

std::vector<Hyperparameter> splineHyperparameters() {
    return {{.id = "knots",
             .key = "model.knot_count",
             .setting = &Model::knotCount,
             .name = Tr::tr("number of knots"),
             .text = [](double value) { return Phrase::tr("%n knots", nullptr, qRound(value)); },
             .absence = Tr::tr("This needs a spline whose knots are placed by a rule."),
             .limits = {0, maxKnots},
             .usefulRange = usefulKnotCounts,
             .applies = [](const Model& model) { return model.knots != Knots::Manual; }},
            {.id = "spline-degree",
             .key = "model.spline_degree",
             .setting = &Model::splineDegree,
             .name = Tr::tr("degree of the pieces"),
             .text = [](double value) { return Phrase::tr("pieces of degree %1").arg(qRound(value)); },
             .absence = Tr::tr("This needs a spline whose knots are not found by a search."),
             .limits = {0, 3},
             .usefulRange = [](const Model&, const DataShape&) { return Interval{0, 3}; },
             .applies = [](const Model& model) { return !cutsBySearch(model); }}};
}

Phrase splineName(const Model& model) {
    const auto count = model.knots == Knots::Manual ? std::ssize(model.manualKnots) : model.knotCount;
    const Phrase knots = model.basis->hyperparameters.front().text(static_cast<double>(count));
    if (cutsBySearch(model))
        return (model.knots == Knots::Greedy ? Phrase::tr("greedy steps, %1") : Phrase::tr("best steps, %1"))
            .arg(knots);
    //: The name of a model. %1 is a count, such as “4 knots”.
    const std::array kinds{Phrase::tr("steps, %1"), Phrase::tr("linear spline, %1"), Phrase::tr("quadratic spline, %1"),
                           Phrase::tr("cubic spline, %1")};
    return (isNatural(model) ? Phrase::tr("natural spline, %1") : kinds.at(model.splineDegree)).arg(knots);
}

QString objectionToSpline(const Model& model) {
    if (cutsBySearch(model) && model.splineDegree != 0)
        return Tr::tr("Greedy and best knots are the cuts of a step function, so they need model.spline_degree=0.");
    if (model.knots != Knots::Manual)
        return {};
    if (std::ssize(model.manualKnots) > maxKnots)
        return Tr::tr("model.manual_knots holds %1 knots, and the limit is %2.")
            .arg(model.manualKnots.size())
            .arg(maxKnots);
    for (const double knot : model.manualKnots) {
        if (std::ranges::count(model.manualKnots, knot) > 1)
            return Tr::tr("model.manual_knots: the knot %1 is given twice. Give each knot once.").arg(exactText(knot));
    }
    return {};
}

bool liesWithin(const Interval& range, double knot) {
    return range.low < knot && knot < range.high;
}

void requireKnotsWithin(const Model& model, const MatrixView& x) {
    const Interval range = Interval::around(x.col(0));
    for (const double knot : model.manualKnots) {
        if (model.knots == Knots::Manual && !liesWithin(range, knot))
            throw InputError(
                Tr::tr("model.manual_knots: the knot %1 lies outside the data. Each must lie between %2 and %3.")
                    .arg(exactText(knot), exactText(range.low), exactText(range.high)));
    }
}

void reconcileSpline(const Model& before, Model& model, const std::function<Matrix()>& x) {
    if (cutsBySearch(model) && model.splineDegree != 0 && model.knots == before.knots)
        model.knots = Knots::Quantile;
    if (model.knots != Knots::Manual)
        return;
    if (model.manualKnots != before.manualKnots) {
        requireKnotsWithin(model, x());
    } else if (model.basis != before.basis || model.knots != before.knots) {
        // Knots that were placed on other data cannot stay.
        const Interval range = Interval::around(x().col(0));
        std::erase_if(model.manualKnots, [&range](double knot) { return !liesWithin(range, knot); });
        if (model.manualKnots.empty() && liesWithin(range, range.at(0.5)))
            model.manualKnots = {range.at(0.5)};
    }
}

} // namespace

const Basis* splineBasis() {
    static const Handles handles{.name = Phrase::tr("knots"),
                                 .hint = Tr::tr("Drag a point or knot · click the x axis to add a knot"),
                                 .placed =
                                     [](const Model& model) {
                                         return model.knots == Knots::Manual ? std::optional(model.manualKnots)
                                                                             : std::nullopt;
                                     },
                                 .place =
                                     [](Model& model, const std::vector<double>& places) {
                                         model.knots = Knots::Manual;
                                         model.manualKnots = places;
                                     },
                                 .divide = true};
    static const Basis basis{.id = "spline",
                             .label = Tr::tr("Splines and steps"),
                             .hyperparameters = splineHyperparameters(),
                             .describe = splineName,
                             .learnFeatures = constructedFeatures<SplineFeatures>,
                             .takesSeveralInputs = false,
                             .handles = &handles,
                             .objectionToSettings = objectionToSpline,
                             .requireSuited = requireKnotsWithin,
                             .reconcile = reconcileSpline,
                             .searches = cutsBySearch};
    return &basis;
}

} // namespace fitlab

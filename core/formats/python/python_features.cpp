#include "core/formats/python/python_features.h"

#include "core/formats/python/python_formula.h"
#include "core/support/number_text.h"

namespace fitlab {
namespace {

void writeDesign(PythonText& python, const PolynomialSpec& spec) {
    python.lines << QString("terms = %1(%2, include_bias=False).fit(Z)")
                        .arg(python.imported("sklearn.preprocessing", "PolynomialFeatures"))
                        .arg(spec.degree)
                 << (spec.isLegendre ? QString("F = %1(terms.powers_, Z[:, None, :]).prod(axis=2)")
                                           .arg(python.imported("scipy.special", "eval_legendre"))
                                     : "F = terms.transform(Z)");
    QStringList atMostOne;
    for (const std::vector<int>& inputs : spec.labelInputs)
        atMostOne << QString("(terms.powers_[:, %1:%2].sum(axis=1) <= 1)").arg(inputs.front()).arg(inputs.back() + 1);
    if (!atMostOne.empty())
        python.lines << "# A term has at most one factor from each column of labels."
                     << "F = F[:, " + atMostOne.join(" & ") + "]";
}

void writeDesign(PythonText& python, const RbfSpec& spec) {
    python.lines << "centres = " + pythonArray(spec.centres)
                 << QString("F = np.exp(-%1 * %2(Z, centres, \"sqeuclidean\"))")
                        .arg(exactText(spec.gamma), python.imported("scipy.spatial.distance", "cdist"));
}

void writeDesign(PythonText& python, const SigmoidSpec& spec) {
    python.lines << "centres = " + pythonArray(spec.centres)
                 << QString("F = %1(%2 * (Z - centres.T))")
                        .arg(python.imported("scipy.special", "expit"), exactText(spec.gamma));
}

void writeDesign(PythonText& python, const FourierSpec& spec) {
    python.lines << QString("angles = 2 * np.pi * np.fmod(Z, %1) / %1 * np.arange(1, %2)")
                        .arg(exactText(spec.period))
                        .arg(spec.harmonics + 1)
                 << "F = np.dstack([np.sin(angles), np.cos(angles)]).reshape(len(Z), -1)";
}

void writeDesign(PythonText& python, const SplineSpec& spec) {
    python.lines << "knots = " + pythonList(spec.knots)
                 << QString("splines = %1(knots, np.eye(%2), %3)")
                        .arg(python.imported("scipy.interpolate", "BSpline"))
                        .arg(std::ssize(spec.knots) - spec.degree - 1)
                        .arg(spec.degree);
    if (!spec.isNatural) {
        python.lines << "F = splines(Z[:, 0])[:, 1:]";
        return;
    }
    python.lines << "# A natural spline has no curvature at the ends, and goes on straight beyond them."
                 << "inside = np.clip(Z[:, 0], knots[0], knots[-1])"
                 << "B = splines(inside) + (Z[:, 0] - inside)[:, None] * splines(inside, 1)"
                 << "left, right = splines([knots[0], knots[-1]], 2)"
                 << "F = (B - np.outer(B[:, 0], left / left[0]) - np.outer(B[:, -1], right / right[-1]))[:, 2:-1]";
}

void writeDesign(PythonText& python, const FormulaSpec& spec) {
    // Both branches of a choice are worked out on every row, also where one has no value.
    if (!spec.formulas.filter("?").empty())
        python.lines << R"(np.seterr(all="ignore"))";
    python.lines << "features = [";
    for (const QString& formula : spec.formulas)
        python.lines << "    " + pythonFormula(formula) + ',';
    python.lines << "]" << "F = np.column_stack([np.zeros(len(Z)) + feature for feature in features])";
}

} // namespace

void writeFeatures(PythonText& python, const FeatureSpec& features) {
    std::visit([&python](const auto& spec) { writeDesign(python, spec); }, features);
}

} // namespace fitlab

#include "core/numerics/solvers/logistic.h"

#include "core/numerics/linalg/pivoted_qr.h"
#include "core/numerics/solvers/interior_point.h"
#include "core/numerics/solvers/lasso.h"
#include "core/numerics/solvers/ridge.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

constexpr int maxNewtonSteps = 200;
/// Where classes can nearly be separated, each Newton step runs into rows that had no curvature, and is cut short.
/// After this many such steps the search starts anew from an interior point, which feels all rows from afar.
constexpr int maxShortSteps = 12;
/// From there, Newton's method needs few steps, unless the weights are so large that rounding stops it.
constexpr int maxStepsAfterRestart = 30;
constexpr double maxLogisticCells = 3e7;
constexpr Index maxLogisticUnknowns = 2100;
/// Without a finite optimum the search stops at this summed loss.
constexpr double negligibleLogLoss = 1e-6;
/// Plain Newton steps end nearer to the widest margin between separable classes, so they are kept while they are cheap.
constexpr Index maxFeaturesForUnitSteps = 60;

/// Orthonormal columns that sum to 0. Adding one number to all scores changes no probability, so these are all the
/// directions that matter, and the optimum under an L2 penalty lies in their span.
Matrix contrastsOf(int classCount) {
    Matrix contrasts = Matrix::Zero(classCount, classCount - 1);
    for (int k = 1; k < classCount; ++k) {
        contrasts.col(k - 1).head(k).fill(-1);
        contrasts(k, k - 1) = k;
        contrasts.col(k - 1).normalize();
    }
    return contrasts;
}

/// Takes the step, halved until the objective falls by a fair share of what was promised. Returns the share of the step
/// that was taken, which is 0 if the objective never falls.
template <class Objective>
double backtrack(Matrix& unknowns, const Matrix& step, double predictedDecrease, double& value, Objective objective) {
    for (int halvings = 0; halvings < 50; ++halvings) {
        const double share = std::ldexp(1.0, -halvings);
        const double tried = objective(unknowns + share * step);
        if (tried <= value - 1e-4 * share * predictedDecrease + 4e-16 * value) {
            unknowns += share * step;
            value = tried;
            return share;
        }
    }
    return 0;
}

/// Far from the optimum, the loss flattens out along a Newton step, so the step falls short; on separable classes it
/// only ever divides the loss by e. Repeating it while the objective falls saves most of the factorizations.
template <class Objective>
void extendStep(Matrix& unknowns, const Matrix& step, double& value, Objective objective) {
    while (value >= negligibleLogLoss) {
        const double tried = objective(unknowns + step);
        if (!(tried < 0.99 * value))
            return;
        unknowns += step;
        value = tried;
    }
}

/// Weights for which the design has orthonormal columns, and which have the smallest norm that does that.
Matrix whiteningWeights(PivotedQr<double> qr, Monitor& monitor) {
    qr.setTargets(Matrix::Identity(qr.rank(), qr.rank()));
    const Matrix slopes = Ridge<double>(qr.slopeFeatures(), monitor).solve(qr.slopeTargets(), 0, monitor);
    Matrix weights(qr.size(), qr.rank());
    for (Index column = 0; column < weights.cols(); ++column)
        qr.complete(slopes.col(column).data(), column, &weights(0, column));
    return weights;
}

// Newton's method does not care about the basis, but rounding does, so it runs in the orthonormal one.
void solveSmooth(const LogisticProblem& problem, const Matrix& design, const Matrix& basis, LogisticFit& fit,
                 Monitor& monitor) {
    const Likelihood likelihood{design * basis,
                                problem.softmax ? contrastsOf(problem.classCount) : Matrix(Eigen::Vector2d(0, 1)),
                                problem.labels};
    // The weights that are penalized.
    const Matrix slopes = basis.bottomRows(problem.lambda > 0 ? basis.rows() - 1 : 0);
    const Matrix penaltyHessian = 2 * problem.lambda * (slopes.transpose() * slopes);
    const auto objective = [&](const Matrix& at) {
        return likelihood.lossAt(at) + problem.lambda * (slopes * at).squaredNorm();
    };

    Matrix unknowns = Matrix::Zero(basis.cols(), likelihood.mixing.cols());
    double value = objective(unknowns);
    fit.converged = false;
    int shortSteps = 0;
    for (int stepsLeft = maxNewtonSteps; stepsLeft > 0 && !fit.converged; --stepsLeft) {
        const Matrix probabilities = likelihood.probabilitiesAt(unknowns);
        const Matrix gradient =
            likelihood.design.transpose() * (likelihood.residuals(probabilities) * likelihood.mixing) +
            penaltyHessian * unknowns;
        const Matrix step = Hessian(likelihood, probabilities, penaltyHessian, monitor).newtonStep(gradient);
        const double predictedDecrease = -gradient.cwiseProduct(step).sum();
        const double share = backtrack(unknowns, step, std::abs(predictedDecrease), value, objective);
        const bool moved = share > 0;
        if (moved && problem.lambda == 0 && basis.cols() > maxFeaturesForUnitSteps)
            extendStep(unknowns, step, value, objective);

        // Near an optimum the steps vanish with the gain. On the way to infinity the gain vanishes, but not the steps.
        const bool separated = problem.lambda == 0 && value < negligibleLogLoss;
        fit.converged = separated || std::abs(predictedDecrease) <= (share > 1e-6 ? 1e-13 : 1e-8) * value;
        fit.finiteOptimum =
            problem.lambda > 0 || !(separated || (likelihood.design * step).lpNorm<Eigen::Infinity>() > 0.1);
        if (!moved)
            break;
        if (!fit.converged && share < 1 && ++shortSteps == maxShortSteps) {
            const Matrix start = interiorPointStart(likelihood, penaltyHessian, monitor);
            if (objective(start) < value) {
                unknowns = start;
                value = objective(start);
                stepsLeft = maxStepsAfterRestart;
                // Weights that separate the classes only need to grow.
                extendStep(unknowns, start, value, objective);
            }
        }
    }
    fit.weights = basis * unknowns * likelihood.mixing.transpose();
}

/// The minimum of the loss's quadratic model plus the L1 penalty. The model is ½‖Ad − t‖² for a step d, with a row of
/// A for each example and class, so this is a lasso once the free intercepts have been eliminated.
Matrix proximalNewtonPoint(const Likelihood& likelihood, const Matrix& unknowns, double lambda, Monitor& monitor) {
    const Matrix& design = likelihood.design;
    const Matrix& mixing = likelihood.mixing;
    const Matrix probabilities = likelihood.probabilitiesAt(unknowns);
    const Matrix residuals = likelihood.residuals(probabilities);
    const Matrix means = probabilities * mixing;
    Matrix system(design.rows() * mixing.rows(), unknowns.size());
    Vector target(system.rows());
    for (Index k = 0; k < mixing.rows(); ++k) {
        const Eigen::ArrayXd roots = probabilities.col(k).array().max(1e-14).sqrt();
        target.segment(k * design.rows(), design.rows()) = -residuals.col(k).array() / roots;
        for (Index m = 0; m < mixing.cols(); ++m)
            system.block(k * design.rows(), m * design.cols(), design.rows(), design.cols()) =
                (roots * (mixing(k, m) - means.col(m).array())).matrix().asDiagonal() * design;
    }
    target += system * unknowns.reshaped();

    // Of softmax's intercepts the last is redundant, and stays 0.
    ActiveSet<double> intercepts(system, target, toList(system.colwise().norm()));
    const Index freeCount = std::max<Index>(1, mixing.cols() - 1);
    for (Index m = 0; m < freeCount; ++m)
        intercepts.activate(intercepts.columnOf(m * design.cols()));
    const Matrix& reflected = intercepts.system();
    Matrix rest = reflected.block(freeCount, freeCount, reflected.rows() - freeCount, unknowns.size() - freeCount);
    if (mixing.cols() > 1)
        rest.col(intercepts.columnOf(freeCount * design.cols()) - freeCount).setZero();
    Lasso<double> lasso({rest, reflected.col(unknowns.size()).tail(rest.rows()), toList(rest.colwise().norm())});
    lasso.startAt(Vector::NullaryExpr(
        rest.cols(), [&](Index column) { return unknowns.reshaped()(intercepts.featureAt(freeCount + column)); }));
    lasso.solve(2 * lambda, monitor);

    const Vector slopes = lasso.weights();
    Vector left = reflected.col(unknowns.size()).head(freeCount) -
                  reflected.block(0, freeCount, freeCount, slopes.size()) * slopes;
    Vector result = intercepts.scattered(intercepts.leastSquares(std::span(left.data(), freeCount)));
    for (Index column = 0; column < slopes.size(); ++column)
        result(intercepts.featureAt(freeCount + column)) = slopes(column);
    return result.reshaped(unknowns.rows(), unknowns.cols());
}

void solveSparse(const LogisticProblem& problem, const Matrix& design, LogisticFit& fit, Monitor& monitor) {
    const int count = problem.classCount;
    const Likelihood likelihood{
        design, problem.softmax ? Matrix(Matrix::Identity(count, count)) : Matrix(Eigen::Vector2d(0, 1)),
        problem.labels};
    const auto penalty = [&](const Matrix& at) {
        return problem.lambda * at.bottomRows(at.rows() - 1).cwiseAbs().sum();
    };
    const auto objective = [&](const Matrix& at) { return likelihood.lossAt(at) + penalty(at); };

    Matrix unknowns = Matrix::Zero(design.cols(), likelihood.mixing.cols());
    double value = objective(unknowns);
    fit.converged = false;
    for (int iteration = 0; iteration < maxNewtonSteps && !fit.converged; ++iteration) {
        const Matrix target = proximalNewtonPoint(likelihood, unknowns, problem.lambda, monitor);
        const Matrix gradient =
            design.transpose() * (likelihood.residuals(likelihood.probabilitiesAt(unknowns)) * likelihood.mixing);
        const double predictedDecrease =
            penalty(unknowns) - penalty(target) - gradient.cwiseProduct(target - unknowns).sum();
        fit.converged = std::abs(predictedDecrease) <= 1e-12 * value;
        // The last step is taken whole, so that weights which should be 0 are exactly that.
        if (fit.converged && objective(target) <= value * (1 + 1e-10)) {
            unknowns = target;
        } else if (backtrack(unknowns, target - unknowns, std::abs(predictedDecrease), value, objective) == 0) {
            fit.converged = std::abs(predictedDecrease) <= 1e-8 * value;
            break;
        }
    }
    fit.weights = unknowns * likelihood.mixing.transpose();
    if (problem.softmax)
        fit.weights.row(0).array() -= fit.weights.row(0).mean();
}

} // namespace

LogisticFit fitLogistic(const LogisticProblem& problem, Monitor& monitor) {
    const bool sparse = problem.method == Method::Lasso && problem.lambda > 0;
    const Index unknowns = problem.features.size() * (problem.softmax ? problem.classCount : 1);
    const Index cells = problem.x.rows() * (sparse ? problem.classCount * unknowns : problem.features.size());
    if (unknowns > maxLogisticUnknowns || static_cast<double>(cells) > maxLogisticCells)
        throw InputError(
            Tr::tr("A classifier with %1 weights on %2 rows passes the limit of %3 weights, or of %4 numbers "
                   "in its design. Lower model.degree or the number of centres, or use fewer rows.")
                .arg(unknowns)
                .arg(problem.x.rows())
                .arg(maxLogisticUnknowns)
                .arg(numberText(maxLogisticCells)));
    const Matrix design = problem.features.design(problem.x);
    if (!(design.lpNorm<Eigen::Infinity>() < 1e140))
        throw InputError(
            Tr::tr("The features of these inputs are too large to compute with. Set model.scaling to range."));
    const Matrix noTargets(problem.x.rows(), 0);
    PivotedQr<double> qr(problem.features, {problem.x, noTargets, {}}, problem.lambda > 0 ? 1e-13 : 1e-9, monitor);
    LogisticFit fit;
    fit.rank = static_cast<int>(qr.rank());
    fit.fullRank = static_cast<int>(qr.fullRank());
    if (sparse)
        solveSparse(problem, design, fit, monitor);
    else
        solveSmooth(problem, design, whiteningWeights(std::move(qr), monitor), fit, monitor);
    return fit;
}

} // namespace fitlab

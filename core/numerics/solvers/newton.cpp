#include "core/numerics/solvers/newton.h"

#include "core/numerics/solvers/interior_point.h"
#include "core/numerics/solvers/line_search.h"

#include <Eigen/Cholesky>

#include <optional>

namespace fitlab {
namespace {

/// Where classes can nearly be separated, the Hessian ignores rows that are classified with certainty, so a step
/// overshoots at them and is cut short. After this many such steps the search restarts from the interior-point method,
/// whose barrier gives every row a weight.
constexpr int maxShortSteps = 12;
/// From there, Newton's method needs few steps, unless the weights are so large that rounding stops it.
constexpr int maxStepsAfterRestart = 30;
/// Without a finite optimum the search stops at this summed loss.
constexpr double negligibleLogLoss = 1e-6;
/// Plain Newton steps end nearer to the widest margin between separable classes, so they are kept while they are cheap.
constexpr Index maxFeaturesForUnitSteps = 60;

/// Far from the optimum, the loss flattens out along a Newton step, so the step falls short; on separable classes it
/// only ever divides the loss by e. Repeating it while the objective falls saves most of the factorizations.
void extendStep(Iterate& now, const Matrix& step, const RidgeLikelihood& objective) {
    while (now.value >= negligibleLogLoss) {
        Iterate tried = objective(now.unknowns + step);
        if (!(tried.value < 0.99 * now.value))
            return;
        now = std::move(tried);
    }
}

/// The unknowns whose scores are nearest to a neighbouring fit's. Other features may need huge weights for that, so
/// ridge regressions of growing strength are tried too.
Iterate startNear(const Matrix& scores, const RidgeLikelihood& objective) {
    const Likelihood& likelihood = objective.likelihood;
    const Matrix projection = likelihood.design.transpose() * Matrix(scores * likelihood.mixing);
    Iterate best = objective(projection);
    for (const double strength : {1e1, 1e3, 1e5}) {
        Matrix normal = strength * objective.penaltyHessian;
        normal.diagonal().array() = (1 + 1e-13) * normal.diagonal().array() + 1;
        const Eigen::LLT<Matrix> cholesky(normal);
        Iterate tried = objective(cholesky.solve(projection));
        if (cholesky.info() != Eigen::Success || !(tried.value < best.value))
            break;
        best = std::move(tried);
    }
    return shrunkStart(std::move(best), objective);
}

/// How many BFGS steps are taken between factorizations: as many as take twice the operations of one.
Index updatesPerFactorization(const Likelihood& likelihood) {
    const auto rows = static_cast<double>(likelihood.design.rows());
    const auto features = static_cast<double>(likelihood.design.cols());
    const auto unknowns = features * static_cast<double>(likelihood.mixing.cols());
    const double factorization = rows * features * unknowns + unknowns * unknowns * unknowns / 3;
    const double step = 4 * rows * unknowns + 6 * unknowns * unknowns + 60 * rows * unknowns / features;
    return static_cast<Index>(std::min(40.0, 2 * factorization / step));
}

} // namespace

Iterate RidgeLikelihood::operator()(Matrix unknowns) const {
    Iterate point = likelihood.at(std::move(unknowns));
    point.value += lambda * Matrix(slopes * point.unknowns).squaredNorm();
    return point;
}

LogisticFit minimizeByNewton(const RidgeLikelihood& objective, const Matrix& startScores, Monitor& monitor) {
    const Likelihood& likelihood = objective.likelihood;
    const bool penalized = objective.lambda > 0;
    const Index maxUpdates = penalized ? updatesPerFactorization(likelihood) : 0;
    Iterate now = penalized && startScores.size() > 0
                      ? startNear(startScores, objective)
                      : objective(Matrix::Zero(likelihood.design.cols(), likelihood.mixing.cols()));
    LogisticFit fit{{}, false};
    std::optional<Hessian> hessian;
    Matrix step;
    double share = 1;
    Matrix lastGradient;
    // The square root of the relative decrease that was last predicted. As an inexact Newton method's forcing term, it
    // makes the Hessian exact toward the end.
    double forcing = 1;
    int shortSteps = 0;
    for (int stepsLeft = maxNewtonSteps; (stepsLeft > 0 || hessian) && !fit.converged;) {
        monitor.checkpoint();
        Matrix gradient = likelihood.gradient(now.probabilities);
        if (penalized)
            gradient += objective.penaltyHessian * now.unknowns;
        const bool isNewtonStep = !hessian;
        if (isNewtonStep) {
            const double negligible = forcing * std::min(1e-4, objective.lambda / objective.maxSquaredNorm);
            hessian.emplace(likelihood, now.probabilities, objective.penaltyHessian, negligible, monitor);
            --stepsLeft;
        } else {
            hessian->update(share * step, gradient - lastGradient);
        }
        step = hessian->newtonStep(gradient);
        const double decrease = std::abs(gradient.cwiseProduct(step).sum());
        share = backtrack(now, step, decrease, objective);
        lastGradient = std::move(gradient);
        forcing = std::min(1.0, std::sqrt(decrease / now.value));
        if (share < 0.25 || hessian->updateCount() >= maxUpdates)
            hessian.reset();
        if (!isNewtonStep) {
            // BFGS gains fewer digits in a step, and so has to go further.
            fit.converged = share == 1 && decrease <= 1e-21 * now.value;
            continue;
        }
        if (share > 0 && !penalized && likelihood.design.cols() > maxFeaturesForUnitSteps)
            extendStep(now, step, objective);

        // Near an optimum the steps vanish with the gain. On the way to infinity the gain vanishes, but not the steps.
        const bool separated = !penalized && now.value < negligibleLogLoss;
        fit.converged = separated || decrease <= (share > 1e-6 ? 1e-13 : 1e-8) * now.value;
        fit.finiteOptimum = penalized || !(separated || Matrix(likelihood.design * step).cwiseAbs().maxCoeff() > 0.1);
        if (share == 0)
            break;
        if (!fit.converged && share < 1 && ++shortSteps == maxShortSteps) {
            const Matrix start = interiorPointStart(likelihood, objective.penaltyHessian, monitor);
            if (Iterate restart = objective(start); restart.value < now.value) {
                now = std::move(restart);
                stepsLeft = maxStepsAfterRestart;
                hessian.reset();
                // Weights that separate the classes only need to grow.
                extendStep(now, start, objective);
            }
        }
    }
    fit.weights = std::move(now.unknowns);
    return fit;
}

} // namespace fitlab

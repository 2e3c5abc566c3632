#include "core/numerics/solvers/proximal_newton.h"

#include "core/numerics/solvers/lasso.h"
#include "core/numerics/solvers/line_search.h"

namespace fitlab {
namespace {

/// The unknowns that a step may change, by their places in the flattened matrix.
struct WorkingSet {
    /// The intercepts come first. Of softmax's the last is redundant, and stays as it is.
    std::vector<Index> places;
    Index interceptCount = 0;
    /// Whether every unknown outside it meets its optimality condition, |gradient| ≤ λ.
    bool isComplete = true;
};

WorkingSet workingSetAt(const Matrix& unknowns, const Matrix& gradient, double lambda, bool takesEveryViolator) {
    WorkingSet set{{}, std::max<Index>(1, unknowns.cols() - 1)};
    for (Index m = 0; m < set.interceptCount; ++m)
        set.places.push_back(m * unknowns.rows());
    std::vector<Index> zeros;
    for (Index place = 0; place < unknowns.size(); ++place) {
        if (place % unknowns.rows() > 0)
            (unknowns(place) == 0 ? zeros : set.places).push_back(place);
    }
    const auto steepness = [&gradient](Index place) { return std::abs(gradient(place)); };
    std::ranges::stable_sort(zeros, std::greater(), steepness);
    const Index violators = std::ranges::count_if(zeros, [&](Index place) { return steepness(place) > lambda; });
    const Index room = std::max<Index>(32, std::ssize(set.places));
    const Index added = std::min(std::ssize(zeros), takesEveryViolator ? std::max(room, violators) : room);
    set.isComplete = added >= violators;
    set.places.insert(set.places.end(), zeros.begin(), zeros.begin() + added);
    std::sort(set.places.begin() + set.interceptCount, set.places.end());
    return set;
}

/// The loss's quadratic model ½‖Ad − t‖² for a step d of the working set.
struct QuadraticModel {
    Matrix system;
    Vector target;
};

// The choice of a class is a chain of binary ones: class k or a later one, with the chance π of k. That factorizes a
// row's Hessian, diag(p) − ppᵀ, as Σ pₖ(1 − π)·vvᵀ, where v is class k less the mean of the later classes. So A needs a
// row for each example and each class but the last.
QuadraticModel quadraticModelAt(const Likelihood& likelihood, const Matrix& probabilities, const WorkingSet& set) {
    const Matrix& design = likelihood.design;
    const Matrix& mixing = likelihood.mixing;
    const Index rows = design.rows();
    const Index last = mixing.rows() - 1;
    QuadraticModel model{Matrix(rows * last, set.places.size()), Vector(rows * last)};
    Eigen::ArrayXd later = probabilities.col(last).array().max(1e-200);
    Eigen::ArrayXXd laterMean = mixing.row(last).replicate(rows, 1);
    for (Index k = last - 1; k >= 0; --k) {
        const Eigen::ArrayXd own = probabilities.col(k).array().max(1e-200);
        const Eigen::ArrayXd chance = own / (own + later);
        const Eigen::ArrayXd complement = later / (own + later);
        const Eigen::ArrayXd roots = (own * complement).max(1e-14).sqrt();
        for (Index row = 0; row < rows; ++row) {
            const int label = likelihood.labels[row];
            model.target(k * rows + row) = (label < k ? 0 : label == k ? complement(row) : -chance(row)) / roots(row);
        }
        Eigen::ArrayXXd v(rows, mixing.cols());
        for (Index m = 0; m < mixing.cols(); ++m) {
            v.col(m) = roots * (mixing(k, m) - laterMean.col(m));
            laterMean.col(m) = chance * mixing(k, m) + complement * laterMean.col(m);
        }
        // Smaller values would lead to subnormal numbers, which are slow.
        v = (v.abs() < 1e-60).select(0, v);
        for (Index column = 0; column < model.system.cols(); ++column) {
            const Index m = set.places[column] / design.cols();
            const Index feature = set.places[column] % design.cols();
            model.system.col(column).segment(k * rows, rows) = v.col(m) * design.col(feature).array();
        }
        later += own;
    }
    return model;
}

/// The minimum of the quadratic model plus the penalty, which is a lasso once the intercepts have been eliminated.
Matrix proximalNewtonPoint(const Likelihood& likelihood, const Iterate& now, const WorkingSet& set, double lambda,
                           Monitor& monitor) {
    const auto [system, target] = quadraticModelAt(likelihood, now.probabilities, set);
    const Index unpenalized = set.interceptCount;
    const Index count = system.cols() - unpenalized;
    const Vector present = now.unknowns.reshaped()(std::span(set.places));
    ActiveSet<double> intercepts(system, target + system * present, toList(system.colwise().norm()));
    for (Index m = 0; m < unpenalized; ++m)
        intercepts.activate(m);
    const Matrix& reflected = intercepts.system();
    const Matrix rest = reflected.block(unpenalized, unpenalized, reflected.rows() - unpenalized, count);
    Lasso<double> lasso({rest, reflected.rightCols(1).bottomRows(rest.rows()), toList(rest.colwise().norm())});
    lasso.startAt(present.tail(count));
    lasso.solve(2 * lambda, monitor);

    const Vector slopes = lasso.weights();
    Vector remainder =
        reflected.topRightCorner(unpenalized, 1) - reflected.block(0, unpenalized, unpenalized, count) * slopes;
    const std::vector<double> levels = intercepts.leastSquares(std::span(remainder.data(), unpenalized));
    Matrix point = now.unknowns;
    for (Index column = 0; column < system.cols(); ++column)
        point(set.places[column]) = column < unpenalized ? levels[column] : slopes(column - unpenalized);
    return point;
}

} // namespace

LogisticFit minimizeByProximalNewton(const Likelihood& likelihood, double lambda, const Matrix& start,
                                     Monitor& monitor) {
    const auto penalty = [lambda](const Matrix& at) { return lambda * at.bottomRows(at.rows() - 1).cwiseAbs().sum(); };
    const auto objective = [&](const Matrix& at) {
        Iterate point = likelihood.at(at);
        point.value += penalty(at);
        return point;
    };

    Iterate now = shrunkStart(objective(start), objective);
    LogisticFit fit{{}, false};
    bool hasStalled = false;
    for (int iteration = 0; iteration < maxNewtonSteps && !fit.converged; ++iteration) {
        const Matrix gradient = likelihood.gradient(now.probabilities);
        const WorkingSet set = workingSetAt(now.unknowns, gradient, lambda, hasStalled);
        const Matrix point = proximalNewtonPoint(likelihood, now, set, lambda, monitor);
        const Matrix step = point - now.unknowns;
        const double decrease = std::abs(penalty(now.unknowns) - penalty(point) - gradient.cwiseProduct(step).sum());
        hasStalled = decrease <= 1e-12 * now.value;
        // The last step is taken whole, so that weights which should be 0 are exactly that.
        if (hasStalled && objective(point).value <= now.value * (1 + 1e-10)) {
            now = objective(point);
            fit.converged = set.isComplete;
        } else if (backtrack(now, step, decrease, objective) > 0) {
            fit.converged = hasStalled && set.isComplete;
        } else if (set.isComplete) {
            fit.converged = decrease <= 1e-8 * now.value;
            break;
        } else {
            hasStalled = true;
        }
    }
    fit.weights = std::move(now.unknowns);
    return fit;
}

} // namespace fitlab

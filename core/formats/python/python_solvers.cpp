#include "core/formats/python/python_solvers.h"

#include "core/support/number_text.h"

namespace fitlab {
namespace {

constexpr auto uniqueSquaresCode = R"(def solve(A, b):
    """Least squares. Giving the columns one size first saves digits."""
    size = np.abs(A).max(axis=0)
    return np.linalg.lstsq(A / size, b, rcond=1e-13)[0] / size
)";

constexpr auto smallestSquaresCode = R"(def solve(A, b):
    """Least squares. Of all the weights that fit equally well, it gives the smallest."""
    return np.linalg.lstsq(A, b, rcond=1e-13)[0]
)";

constexpr auto ridgeCode = R"(def solve(A, b, lam=%1):
    """Ridge regression, as least squares with one more row for each weight."""
    Q, R = np.linalg.qr(np.r_[A, np.sqrt(lam) * np.eye(A.shape[1])])
    return np.linalg.solve(R, Q[:len(b)].T @ b)
)";

// Lawson and Hanson's least-distance programming, applied to the lasso's dual.
constexpr auto lassoCode = R"(def solve(A, b, lam=%1):
    """The lasso, solved exactly through its dual. scikit-learn's Lasso can stop far from the optimum."""
    size = np.linalg.norm(b) or 1
    both = np.c_[A, -A]  # Each weight is a positive part minus a negative part.
    correlation = (b @ both - lam / 2) / size
    parts = %2(np.r_[both, [correlation]], np.r_[np.zeros(len(b)), 1], maxiter=1000 * len(correlation))[0]
    plus, minus = np.split(parts * size / (1 - correlation @ parts), 2)
    return plus - minus
)";

constexpr auto newtonCode = R"(def logistic(Y):
    """Newton's method: each step is a least-squares fit. Y has a column for each class."""
    A = np.c_[np.ones(len(F)), F]
    M = %1
    W = np.zeros((A.shape[1], M.shape[1]))

    def cost(W):
        return -np.sum(Y * %2(A @ W @ M.T, axis=1))%3

    for _ in range(200):
        P = %4(A @ W @ M.T, axis=1)
        root = np.sqrt(np.maximum(P, 1e-14))
        J = np.einsum("nk,nkm,nj->nkjm", root, M - (P @ M)[:, None], A).reshape(P.size, -1)
        t = J @ W.ravel() + ((Y - P) / root).ravel()
        ones, rest = np.hsplit(J, [M.shape[1]])
        mean = np.linalg.pinv(ones, 1e-10)  # The intercepts have no penalty, so they are found apart.
        w = solve(rest - ones @ (mean @ rest), t - ones @ (mean @ t))
        step = np.r_[mean @ (t - rest @ w), w].reshape(W.shape) - W
        while cost(W + step) > cost(W):
            step /= 2
        before, W = cost(W), W + step
        if cost(W) >= (1 - 1e-13) * before%5:
            break
    return W @ M.T
)";

constexpr auto worstCaseCode =
    R"(# scikit-learn has no worst-case loss. This finds the smallest e with -e <= t - Qc <= e.
one = np.ones((len(t), 1))
c = %1(np.r_[np.zeros(Q.shape[1]), 1], np.block([[Q, -one], [-Q, -one]]), np.r_[t, -t], bounds=(None, None)).x[:-1])";

} // namespace

void writeSquaresSolver(PythonText& python, Method method, double lambda, bool unique) {
    if (method == Method::Lasso)
        python.lines << QString(lassoCode).arg(exactText(lambda), python.imported("scipy.optimize", "nnls"));
    else if (method == Method::Ridge)
        python.lines << QString(ridgeCode).arg(exactText(lambda));
    else
        python.lines << (unique ? uniqueSquaresCode : smallestSquaresCode);
}

void writeLogisticSolver(PythonText& python, Method method, double lambda, bool unique, bool softmax) {
    // Near a point, the log loss is half of a sum of squares.
    writeSquaresSolver(python, method, 2 * lambda, unique);
    const bool penalized = method != Method::Unpenalized;
    const QString cost = method == Method::Lasso ? "np.abs(W[1:])" : "W[1:] ** 2";
    python.lines << QString(newtonCode)
                        .arg(softmax ? "np.eye(Y.shape[1])  # Every class has weights."
                                     : "np.array([[0], [1]])  # Only the second class has weights.",
                             python.imported("scipy.special", "log_softmax"),
                             penalized ? QString(" + %1 * np.sum(%2)").arg(exactText(lambda), cost) : QString(),
                             python.imported("scipy.special", "softmax"), penalized ? "" : " or cost(W) < 1e-6");
}

void writeRobustSolver(PythonText& python, Loss loss, bool unique) {
    python.lines << "# Several fits can share the lowest loss. The solver may then choose another one than Fitlab."
                 << "# The search is most accurate with orthonormal columns Q and standardized targets t."
                 << "A = np.c_[np.ones(len(F)), F]"
                 << QString("Q = %1(%2, rcond=1e-13)")
                        .arg(python.imported("scipy.linalg", "orth"), unique ? "A / np.abs(A).max(axis=0)" : "A")
                 << "t = (y - y.mean()) / (y.std() or 1)";
    if (loss == Loss::WorstCase)
        python.lines << QString(worstCaseCode).arg(python.imported("scipy.optimize", "linprog"));
    else
        python.lines << QString(R"(c = %1(alpha=0, fit_intercept=False, solver="highs").fit(Q, t).coef_)")
                            .arg(python.linearModel("QuantileRegressor"));
    python.lines << "best = y.mean() + y.std() * (Q @ c)  # Least squares now finds the weights that give these values."
                 << "";
}

} // namespace fitlab

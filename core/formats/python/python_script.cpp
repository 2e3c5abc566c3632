#include "core/formats/python/python_script.h"

#include "core/formats/python/python_features.h"
#include "core/formats/python/python_folds.h"
#include "core/formats/python/python_solvers.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/labs/lab.h"
#include "core/models/classifier.h"
#include "core/models/penalty.h"
#include "core/numerics/linalg/conditioning.h"
#include "core/numerics/stats/softmax.h"
#include "core/resampling/fit_statistics.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"
#include "core/support/bidi_text.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

namespace fitlab {
namespace {

constexpr Index maxScriptValues = 200'000;
/// Squares of larger features overflow.
constexpr double longestScriptColumn = 1e140;
/// The condition numbers up to which scikit-learn's direct solvers, its iterative one, and double precision itself
/// can be trusted.
constexpr double maxDirectCondition = 1e5;
constexpr double maxIterativeCondition = 200;
constexpr double maxDoubleCondition = 1e9;
constexpr double maxLassoRoundoffBound = 1e13;

/// Nothing in a name can end the comment that it stands in.
QString asComment(const QString& text) {
    static const QRegularExpression unprintable(R"([\p{C}\p{Z}])");
    return withoutIsolates(text).replace(unprintable, " ");
}

bool hasTiedScores(const Matrix& scores) {
    const Matrix behind = (-scores).colwise() + scores.rowwise().maxCoeff();
    return (behind.array() < 1e-6).count() > scores.rows();
}

class ScriptWriter {
public:
    ScriptWriter(const Scene& scene, Monitor& monitor)
        : m_model(scene.model), m_foldPlan(scene.own<ValidationOptions>().plan), m_monitor(monitor),
          m_data(datasetFor(scene)), m_features(featuresOf(m_model, m_data.inputsOf(m_data.train))),
          m_columns(counting(m_features->size())) {
        if (m_data.train.size() * (m_data.inputCount() + 1) > maxScriptValues)
            throw InputError(Tr::tr("A script holds at most %1 values, and the training rows have more.")
                                 .arg(numberText(maxScriptValues, 7)));
        requireSuited(m_model, m_data);
    }

    PythonScript script() {
        addData();
        writeFolds(m_python, m_foldPlan, m_data);
        m_data.classes ? addClassifier() : addRegression();
        QStringList head{QString("# A fit from Fitlab: %1.").arg(asComment(m_model.name()))};
        if (!m_caveat.isEmpty())
            head << "# " + asComment(m_caveat);
        head << "import numpy as np" << QStringList(m_python.imports.begin(), m_python.imports.end()) << "";
        return {(head + m_python.lines).join('\n') + '\n', m_caveat};
    }

private:
    /// The penalty that the script applies. One that counts has done its work by choosing the columns.
    const Penalty& penalty() const {
        return m_model.strength() > 0 && !m_model.penalty->counts() ? *m_model.penalty : *Model().penalty;
    }
    bool choosesColumns() const { return m_model.strength() > 0 && m_model.penalty->counts(); }
    /// scikit-learn's solvers for the lasso can stop far from the optimum.
    bool hasEstimator() const { return penalty().method != Method::Lasso; }
    double ridge() const { return penalty().method == Method::Ridge ? m_model.lambda : 0; }
    bool isUnique() const { return m_rank == std::ssize(m_columns) && m_rank > 1 && std::isfinite(m_condition.scaled); }
    /// For the solvers that the script writes out.
    double condition() const {
        return isUnique() || penalty().method != Method::Unpenalized ? m_condition.scaled : m_condition.plain;
    }

    Conditioning conditioning(double ridge, const Vector& rowWeights = {}) const {
        return conditioningOf({*m_features, m_data.train.x, m_columns, m_rank, ridge, rowWeights}, m_monitor);
    }

    void addData() {
        Matrix rows(m_data.train.size(), m_data.inputCount() + 1);
        rows << m_data.train.x, m_data.train.y;
        m_python.lines << "# The training rows: " + asComment(m_data.inputNames.join(", ") + ", " + m_data.targetName);
        if (m_data.classes)
            m_python.lines << "# The classes 0, 1, ... are: " + asComment(m_data.classes->names.join(", "));
        m_python.lines << "data = " + pythonArray(rows) << "X, y = data[:, :-1], data[:, -1]" << "";
    }

    /// Finds how hard the fit is in double precision. `weights` has a column for each of Fitlab's fits.
    void survey(const Matrix& weights, const FitSummary& summary) {
        m_rank = summary.rank;
        const bool sparse = choosesColumns() || penalty().method == Method::Lasso;
        if (sparse) {
            std::erase_if(m_columns, [&weights](Index j) { return j > 0 && weights.row(j).isZero(0); });
            m_rank = std::min<Index>(m_rank, std::ssize(m_columns));
        }
        m_condition = conditioning(ridge());
        const bool plainFit = !sparse && ridge() == 0 && m_rank == m_features->size();
        if (plainFit && condition() > maxDoubleCondition) {
            if (auto wellConditioned = m_features->wellConditionedOn(m_data.train.x)) {
                m_python.lines
                    << "# These features give the same fit as Fitlab's with less rounding, but other weights.";
                m_features = std::move(wellConditioned);
                m_condition = conditioning(0);
            }
        }
        const double longest = m_features->design(m_data.train.x.cwiseAbs().colwise().maxCoeff()).norm();
        if (!(std::max(longest, m_condition.longest) < longestScriptColumn))
            throw InputError(Tr::tr("These features are too large for Python’s numbers. Set model.scaling to range, "
                                    "or lower model.degree."));
        // The lasso compares each feature's correlation with the residuals with λ, so rounding must stay far below
        // that.
        const double roundoffBound =
            penalty().method == Method::Lasso ? m_condition.longest * m_data.train.y.norm() / m_model.lambda : 0;
        // Which of some almost dependent features are dropped is a choice that each solver makes in its own way.
        const bool dropsFeatures =
            m_model.strength() == 0 && summary.rank < summary.fullRank && (m_features->isBounded() || m_data.classes);
        if (condition() > maxDoubleCondition || roundoffBound > maxLassoRoundoffBound || dropsFeatures ||
            !summary.converged)
            m_caveat = Tr::tr("This fit is very sensitive to rounding, and Python keeps only 16 digits. The script’s "
                              "fit may differ from Fitlab’s.");
    }

    void addFeatures() {
        Values middles;
        Values units;
        for (const InputScale& scale : m_features->scales()) {
            middles.push_back(scale.unscaled(0));
            units.push_back(scale.unit == 0 ? infinity : scale.unit);
        }
        m_python.lines << "middle = np.array(" + pythonList(middles) + ')'
                       << "unit = np.array(" + pythonList(units) + ')' << "Z = (X - middle) / unit";
        if (m_features->size() == 1 || (choosesColumns() && m_columns.size() == 1)) {
            m_python.lines << "F = np.zeros((len(Z), 1))  # Only the intercept is fitted.";
        } else {
            writeFeatures(m_python, m_features->spec());
            if (choosesColumns()) {
                Values chosen;
                for (const Index column : std::span(m_columns).subspan(1))
                    chosen.push_back(static_cast<double>(column - 1));
                m_python.lines
                    << "# scikit-learn has no penalty that counts, so these are the features that Fitlab chose."
                    << "F = F[:, " + pythonList(chosen) + ']';
            }
        }
        m_python.lines << "";
    }

    /// Fits to `targets`, which has a column for each class or is one vector, and leaves the fit in `result`.
    void addLeastSquares(const QString& targets, const QString& result) {
        const bool wellPosed = ridge() > 0 || m_rank == std::ssize(m_columns);
        if (hasEstimator() && wellPosed && m_condition.plain < maxDirectCondition) {
            const QString estimator =
                ridge() > 0
                    ? QString(R"(%1(alpha=%2, solver="svd"))").arg(m_python.linearModel("Ridge"), exactText(ridge()))
                    : m_python.linearModel("LinearRegression") + "()";
            m_python.lines << QString("model = %1.fit(F, %2)").arg(estimator, targets)
                           << "intercept, w = model.intercept_, model.coef_.T";
        } else {
            writeSquaresSolver(m_python, penalty().method, m_model.lambda, isUnique());
            m_python.lines << "# Subtracting the means leaves the intercept out, so that nothing shrinks it."
                           << (m_data.classes
                                   ? "w = np.transpose([solve(F - F.mean(axis=0), t - t.mean()) for t in %1.T])"
                                   : QString("w = solve(F - F.mean(axis=0), %1 - %1.mean())"))
                                  .arg(targets)
                           << QString("intercept = np.mean(%1 - F @ w, axis=0)").arg(targets);
        }
        m_python.lines << result + " = intercept + F @ w" << R"(print("intercept", intercept, "weights", w.T))";
    }

    /// The script prints its training error beside Fitlab's, and says so if they differ.
    void addComparison(const QString& formula, double own, double negligible) {
        const bool mayTie = !m_data.classes && m_model.loss != Loss::Squared && m_caveat.isEmpty();
        const QString reason = mayTie ? "Several fits share the lowest loss, and the solver chose another one."
                                      : "Rounding, or where the solver stopped, has changed it.";
        m_python.lines
            << "" << QString("error, fitlab_error = %1, %2").arg(formula, QString::number(own, 'g', 10))
            << R"(print("training error", error, "and in Fitlab", fitlab_error))"
            << QString("if not np.isclose(error, fitlab_error, rtol=1e-6, atol=%1):").arg(negligible, 0, 'g', 1)
            << QString(R"(    print("This is not Fitlab's fit. %1"))").arg(reason);
    }

    /// Where each feature is just a scaled input, the weights convert to those of the table of coefficients.
    void addCoefficientsOfPlane() {
        if (m_model.basis->spansPolynomials && m_model.degree == 1 && m_model.scaling != Scaling::None &&
            m_features->size() == m_data.inputCount() + 1 && !choosesColumns())
            m_python.lines
                << R"(print("in the data's units: intercept", intercept - middle @ (w / unit), "coefficients", w / unit))";
    }

    /// For least squares with residuals, as R gives them.
    void addStatistics(const FitStatistics& statistics) {
        if (statistics.f.whyNot || !m_caveat.isEmpty())
            return;
        m_python.lines << ""
                       << QString("n, k = len(y), %1  # The rows, and the independent weights with the intercept.")
                              .arg(statistics.modelDegrees + 1)
                       << "rss, tss = np.sum((y - predicted) ** 2), np.sum((y - y.mean()) ** 2)"
                       << "misfit = n * (np.log(2 * np.pi * rss / n) + 1)"
                       << R"(print("R2", 1 - rss / tss, "adjusted", 1 - rss / (n - k) / (tss / (n - 1))))"
                       << R"(print("F", (tss - rss) / (k - 1) / (rss / (n - k))))"
                       << R"(print("AIC", misfit + 2 * (k + 1), "BIC", misfit + np.log(n) * (k + 1)))";
    }

    void addRegression() {
        const FitResult fit = analyseFit(m_model, m_data, m_monitor);
        const std::shared_ptr<const Features> own = m_features;
        survey(fit.weights, fit.fits.summary());
        addFeatures();
        if (m_model.loss != Loss::Squared)
            writeRobustSolver(m_python, m_model.loss, isUnique());
        addLeastSquares(m_model.loss == Loss::Squared ? "y" : "best", "predicted");
        if (m_features == own)
            addCoefficientsOfPlane();
        addStatistics(FitStatistics(fit, m_data));
        addComparison("np.mean((y - predicted) ** 2)", fit.train.meanSquared,
                      1e-12 * m_data.train.y.array().square().mean());
    }

    /// The curvature of the log loss is least where the classifier is sure, which slows an iterative solver.
    bool suitsLogisticRegression(const Classifier& classifier) const {
        if (m_data.classes->kind == ClassifierKind::Sign || !hasEstimator() || !m_caveat.isEmpty() ||
            (ridge() == 0 && m_rank < m_features->size()))
            return false;
        const Matrix scores = classifier.scores(m_data.train.x, m_monitor);
        const Eigen::ArrayXXd shares = m_data.classes->kind == ClassifierKind::Separate
                                           ? (1 + (-scores.array()).exp()).inverse().eval()
                                           : logProbabilities(scores).array().exp().eval();
        for (Index k = 0; k < shares.cols(); ++k) {
            const Vector variances = shares.col(k) * (1 - shares.col(k));
            if (!(conditioning(2 * ridge(), variances).plain < maxIterativeCondition))
                return false;
        }
        return true;
    }

    void addLogisticRegression() {
        const Classifying& classes = *m_data.classes;
        // Softmax splits the one score of two classes into halves of opposite sign, which halves a sum of squares.
        const bool halved = classes.kind == ClassifierKind::Softmax && classes.names.size() == 2;
        QString estimator =
            QString("%1(%2, tol=1e-8, max_iter=100_000)")
                .arg(m_python.linearModel("LogisticRegression"),
                     ridge() > 0 ? QString("C=1 / (2 * %1)").arg(exactText(ridge() / (halved ? 2 : 1))) : "C=np.inf");
        if (classes.kind == ClassifierKind::Separate)
            estimator = m_python.imported("sklearn.multiclass", "OneVsRestClassifier") + '(' + estimator + ')';
        m_python.lines << "model = " + estimator + ".fit(F, y)" << "predicted = model.predict(F)";
    }

    void addScoresOfClasses() {
        const ClassifierKind kind = m_data.classes->kind;
        m_python.lines << "classes = np.unique(y)" << "Y = 1.0 * (y[:, None] == classes)";
        if (kind == ClassifierKind::Sign) {
            m_python.lines << "signs = 2 * Y - 1" << "";
            addLeastSquares("signs", "scores");
        } else {
            m_python.lines << "" << "# scikit-learn's LogisticRegression is not reliable on this problem.";
            writeLogisticSolver(m_python, penalty().method, m_model.lambda, isUnique(),
                                kind == ClassifierKind::Softmax);
            m_python.lines << (kind == ClassifierKind::Separate
                                   ? "W = np.transpose([logistic(np.c_[1 - own, own])[:, 1] for own in Y.T])"
                                   : "W = logistic(Y)")
                           << "scores = W[0] + F @ W[1:]" << R"(print("intercept", W[0], "weights", W[1:].T))";
        }
        m_python.lines << "predicted = classes[scores.argmax(axis=1)]";
    }

    void addClassifier() {
        const Classifier classifier(m_model, *m_data.classes, m_data.inputsOf(m_data.train), m_data.train.y, m_monitor);
        if (m_data.train.y.minCoeff() == m_data.train.y.maxCoeff()) {
            m_python.lines << "predicted = y  # All the rows have one class, so there is nothing to fit.";
            return;
        }
        survey(classifier.weights(), classifier.summary());
        addFeatures();
        if (!classifier.hasFiniteOptimum())
            m_caveat = Tr::tr("Some of these points can be separated perfectly, so the weights grow until the solver "
                              "stops. The script’s weights may differ from Fitlab’s.");
        suitsLogisticRegression(classifier) ? addLogisticRegression() : addScoresOfClasses();
        if (m_caveat.isEmpty() && hasTiedScores(classifier.scores(m_data.train.x, m_monitor)))
            m_caveat = Tr::tr("Some points lie on the boundary, where rounding decides. The script’s classes for them "
                              "may differ from Fitlab’s.");
        addComparison("np.mean(y != predicted)", classifier.assess(m_data.train, m_monitor).mistakes, 0);
    }

    const Model& m_model;
    FoldPlan m_foldPlan;
    Monitor& m_monitor;
    Dataset m_data;
    std::shared_ptr<const Features> m_features;
    /// The features that Fitlab's fit uses, and how many of them are independent.
    std::vector<Index> m_columns;
    Index m_rank = 0;
    Conditioning m_condition;
    QString m_caveat;
    PythonText m_python;
};

} // namespace

PythonScript pythonScript(const Scene& scene, Monitor& monitor) {
    if (!uses(scene, Shared::Basis))
        throw InputError(
            Tr::tr("This page is an experiment with no one fit to reproduce. Choose a lab that has a basis."));
    if (!uses(scene, Shared::Penalty))
        throw InputError(Tr::tr("A script reproduces one fit, and the %1 lab shows a distribution over many. Export "
                                "its numbers as CSV, or open the Fit lab.")
                             .arg(scene.lab->title));
    return ScriptWriter(scene, monitor).script();
}

} // namespace fitlab

#include "core/formats/python_script.h"

#include "core/labs/surfaces/surface_data.h"
#include "core/resampling/fit.h"
#include "core/data/class_data.h"
#include "core/models/classifier.h"
#include "core/plots/wording.h"
#include "core/scene/lab_rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {
namespace {

constexpr Index mostScriptValues = 200'000;

/// Nothing in a name can end the comment that it stands in.
QString asComment(QString text) {
    static const QRegularExpression unprintable(R"([\p{C}\p{Z}])");
    return text.replace(unprintable, " ");
}

template <class Numbers>
QString pythonList(const Numbers& numbers) {
    QStringList items;
    for (const double number : numbers)
        items << (std::isinf(number) ? "np.inf" : exactText(number));
    return '[' + items.join(", ") + ']';
}

QString pythonArray(const Matrix& rows) {
    QString text = "np.array([\n   ";
    qsizetype lineStart = text.size();
    for (const auto& row : rows.rowwise()) {
        const QString item = ' ' + pythonList(row) + ',';
        if (text.size() > lineStart && text.size() - lineStart + item.size() > 112) {
            text += "\n   ";
            lineStart = text.size();
        }
        text += item;
    }
    return text + "\n], dtype=float)";
}

class ScriptWriter {
public:
    ScriptWriter(const Scene& scene, Monitor& monitor)
        : m_model(scene.model), m_monitor(monitor),
          m_data(scene.lab == LabId::Surfaces
                     ? makeSurfaceDataset(scene.data, scene.experiments.surface.truth, scene.seed)
                     : datasetFor(scene)) {
        if (m_data.train.size() * (m_data.inputCount() + 1) > mostScriptValues)
            throw InputError(Tr::tr("A script holds at most %1 values, and the training rows have more.")
                                 .arg(numberText(mostScriptValues, 7)));
    }

    QString script() {
        addData();
        addFeatures(FeatureMap(m_model, m_data.inputsOf(m_data.train)));
        m_lines << "";
        m_data.classes ? addClassifier() : addRegression();
        const QStringList imports(m_imports.begin(), m_imports.end());
        return QString("# A fit from Fitlab: %1.\nimport numpy as np\n%2\n\n%3\n")
            .arg(asComment(modelName(m_model)), imports.join('\n'), m_lines.join('\n'));
    }

private:
    /// The name, once it is imported.
    QString imported(const QString& module, const QString& name) {
        m_imports.insert(QString("from %1 import %2").arg(module, name));
        return name;
    }

    QString linearModel(const QString& name) { return imported("sklearn.linear_model", name); }

    void addData() {
        Matrix rows(m_data.train.size(), m_data.inputCount() + 1);
        rows << m_data.train.x, m_data.train.y;
        m_lines << "# The training rows: " + asComment(m_data.inputNames.join(", ") + ", " + m_data.targetName);
        if (m_data.classes)
            m_lines << "# The classes 0, 1, ... are: " + asComment(m_data.classes->names.join(", "));
        m_lines << "data = " + pythonArray(rows) << "X, y = data[:, :-1], data[:, -1]" << "";
    }

    void addFeatures(const FeatureMap& features) {
        Values middles;
        Values units;
        for (const InputScale& scale : features.scales()) {
            middles.push_back(scale.unscaled(0));
            units.push_back(scale.unit == 0 ? infinity : scale.unit);
        }
        m_lines << QString("Z = (X - %1) / %2").arg(pythonList(middles), pythonList(units));
        if (features.size() == 1) {
            m_lines << "F = np.zeros((len(Z), 1))  # Only the intercept is fitted.";
        } else if (features.basis() == Basis::Rbf) {
            m_lines << "centres = " + pythonArray(features.centres())
                    << QString("F = np.exp(-%1 * %2(Z, centres, \"sqeuclidean\"))")
                           .arg(exactText(m_model.gamma), imported("scipy.spatial.distance", "cdist"));
        } else {
            m_lines << QString("terms = %1(%2, include_bias=False).fit(Z)")
                           .arg(imported("sklearn.preprocessing", "PolynomialFeatures"))
                           .arg(m_model.degree)
                    << (features.basis() == Basis::Polynomial
                            ? "F = terms.transform(Z)"
                            : QString("F = %1(terms.powers_, Z[:, None, :]).prod(axis=2)")
                                  .arg(imported("scipy.special", "eval_legendre")));
        }
    }

    QString leastSquares() {
        const QString lambda = exactText(m_model.lambda);
        if (m_model.strength() > 0 && m_model.penalty == Penalty::L2)
            return QString("%1(alpha=%2, solver=\"svd\")").arg(linearModel("Ridge"), lambda);
        if (m_model.strength() > 0 && m_model.penalty == Penalty::L1)
            return QString("%1(alpha=%2 / (2 * len(y)), tol=1e-12, max_iter=1_000_000)")
                .arg(linearModel("Lasso"), lambda);
        return linearModel("LinearRegression") + "()";
    }

    void addChosenColumns(const Vector& weights) {
        Values columns;
        for (Index j = 1; j < weights.size(); ++j) {
            if (weights(j) != 0)
                columns.push_back(static_cast<double>(j - 1));
        }
        m_lines << "# scikit-learn has no penalty that counts, so these are the features that Fitlab chose."
                << (columns.empty() ? "F = np.zeros((len(Z), 1))" : "F = F[:, " + pythonList(columns) + ']');
    }

    void addWorstCase() {
        m_lines << "# scikit-learn has no worst-case loss. This minimizes t, with -t <= y - Aw <= t."
                << "A, one = np.c_[np.ones(len(y)), F], np.ones((len(y), 1))"
                << "cost = np.r_[np.zeros(A.shape[1]), 1]"
                << QString("w = %1(cost, np.block([[A, -one], [-A, -one]]), np.r_[y, -y], bounds=(None, None)).x[:-1]")
                       .arg(imported("scipy.optimize", "linprog"))
                << "predicted = A @ w" << "print(\"weights\", w)";
    }

    void addRegression() {
        const FitResult fit = analyseFit(m_model, m_data, m_monitor);
        if (m_model.strength() > 0 && m_model.penaltyCounts())
            addChosenColumns(fit.weights);
        if (m_model.loss == Loss::WorstCase) {
            addWorstCase();
        } else {
            const QString estimator = m_model.loss == Loss::Absolute
                                          ? linearModel("QuantileRegressor") + "(alpha=0, solver=\"highs\")"
                                          : leastSquares();
            m_lines << "model = " + estimator + ".fit(F, y)" << "predicted = model.predict(F)"
                    << "print(\"weights\", np.r_[model.intercept_, model.coef_])";
        }
        m_lines << "print(\"training error\", np.mean((y - predicted) ** 2))  # In Fitlab: " +
                       QString::number(fit.train.meanSquared);
    }

    QString logisticRegression() {
        const Classifying& classes = *m_data.classes;
        // Softmax splits the one score of two classes into halves of opposite sign, which halves the sum of squares.
        const bool halved =
            classes.kind == ClassifierKind::Softmax && classes.names.size() == 2 && m_model.penalty == Penalty::L2;
        const QString lambda = exactText(m_model.lambda);
        QString penalty = halved ? "C=1 / " + lambda : "C=1 / (2 * " + lambda + ')';
        if (m_model.strength() == 0)
            penalty = "penalty=None";
        else if (m_model.penalty == Penalty::L1)
            penalty = R"(penalty="l1", solver="saga", C=1 / )" + lambda;
        const QString estimator =
            QString("%1(%2, tol=1e-10, max_iter=100_000)").arg(linearModel("LogisticRegression"), penalty);
        return classes.kind == ClassifierKind::Separate
                   ? imported("sklearn.multiclass", "OneVsRestClassifier") + '(' + estimator + ')'
                   : estimator;
    }

    void addClassifier() {
        const Classifier classifier(m_model, *m_data.classes, m_data.inputsOf(m_data.train), m_data.train.y, m_monitor);
        if (!classifier.hasFiniteOptimum())
            m_lines << "# The classes are separable, so the weights depend on where the solver stops.";
        if (m_data.classes->kind == ClassifierKind::Sign)
            m_lines << "signs = " + imported("sklearn.preprocessing", "LabelBinarizer") + "(neg_label=-1).fit(y)"
                    << "model = " + leastSquares() + ".fit(F, signs.transform(y))"
                    << "predicted = signs.inverse_transform(model.predict(F))";
        else
            m_lines << "model = " + logisticRegression() + ".fit(F, y)" << "predicted = model.predict(F)";
        m_lines << "print(\"training error\", np.mean(y != predicted))  # In Fitlab: " +
                       QString::number(classifier.assess(m_data.train, m_monitor).mistakes);
    }

    const Model& m_model;
    Monitor& m_monitor;
    Dataset m_data;
    std::set<QString> m_imports;
    QStringList m_lines;
};

} // namespace

QString pythonScript(const Scene& scene, Monitor& monitor) {
    if (!uses(scene, Shared::Basis))
        throw InputError(
            Tr::tr("This page is an experiment with no one fit to reproduce. Choose a lab that has a basis."));
    return ScriptWriter(scene, monitor).script();
}

} // namespace fitlab

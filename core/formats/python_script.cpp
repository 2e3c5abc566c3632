#include "core/formats/python_script.h"

#include "core/labs/lab.h"
#include "core/models/classifier.h"
#include "core/models/penalty.h"
#include "core/resampling/fit.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"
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

class ScriptWriter {
public:
    ScriptWriter(const Scene& scene, Monitor& monitor)
        : m_model(scene.model), m_monitor(monitor), m_data(datasetFor(scene)) {
        if (m_data.train.size() * (m_data.inputCount() + 1) > mostScriptValues)
            throw InputError(Tr::tr("A script holds at most %1 values, and the training rows have more.")
                                 .arg(numberText(mostScriptValues, 7)));
    }

    QString script() {
        addData();
        addFeatures(*featuresOf(m_model, m_data.inputsOf(m_data.train)));
        m_python.lines << "";
        m_data.classes ? addClassifier() : addRegression();
        const QStringList imports(m_python.imports.begin(), m_python.imports.end());
        return QString("# A fit from Fitlab: %1.\nimport numpy as np\n%2\n\n%3\n")
            .arg(asComment(m_model.name()), imports.join('\n'), m_python.lines.join('\n'));
    }

private:
    void addData() {
        Matrix rows(m_data.train.size(), m_data.inputCount() + 1);
        rows << m_data.train.x, m_data.train.y;
        m_python.lines << "# The training rows: " + asComment(m_data.inputNames.join(", ") + ", " + m_data.targetName);
        if (m_data.classes)
            m_python.lines << "# The classes 0, 1, ... are: " + asComment(m_data.classes->names.join(", "));
        m_python.lines << "data = " + pythonArray(rows) << "X, y = data[:, :-1], data[:, -1]" << "";
    }

    void addFeatures(const Features& features) {
        Values middles;
        Values units;
        for (const InputScale& scale : features.scales()) {
            middles.push_back(scale.unscaled(0));
            units.push_back(scale.unit == 0 ? infinity : scale.unit);
        }
        m_python.lines << QString("Z = (X - %1) / %2").arg(pythonList(middles), pythonList(units));
        if (features.size() == 1)
            m_python.lines << "F = np.zeros((len(Z), 1))  # Only the intercept is fitted.";
        else
            features.writePython(m_python);
    }

    /// The penalty that scikit-learn is asked for. One that counts has done its work by choosing the columns.
    const Penalty& penalty() const {
        return m_model.strength() > 0 && !m_model.penalty->counts() ? *m_model.penalty : *Model().penalty;
    }

    QString leastSquares() { return penalty().pythonEstimator(m_python, m_model.lambda); }

    void addChosenColumns(const Vector& weights) {
        Values columns;
        for (Index j = 1; j < weights.size(); ++j) {
            if (weights(j) != 0)
                columns.push_back(static_cast<double>(j - 1));
        }
        m_python.lines << "# scikit-learn has no penalty that counts, so these are the features that Fitlab chose."
                       << (columns.empty() ? "F = np.zeros((len(Z), 1))" : "F = F[:, " + pythonList(columns) + ']');
    }

    void addWorstCase() {
        m_python.lines
            << "# scikit-learn has no worst-case loss. This minimizes t, with -t <= y - Aw <= t."
            << "A, one = np.c_[np.ones(len(y)), F], np.ones((len(y), 1))"
            << "cost = np.r_[np.zeros(A.shape[1]), 1]"
            << QString("w = %1(cost, np.block([[A, -one], [-A, -one]]), np.r_[y, -y], bounds=(None, None)).x[:-1]")
                   .arg(m_python.imported("scipy.optimize", "linprog"))
            << "predicted = A @ w" << "print(\"weights\", w)";
    }

    void addRegression() {
        const FitResult fit = analyseFit(m_model, m_data, m_monitor);
        if (m_model.strength() > 0 && m_model.penalty->counts())
            addChosenColumns(fit.weights);
        if (m_model.loss == Loss::WorstCase) {
            addWorstCase();
        } else {
            const QString estimator = m_model.loss == Loss::Absolute
                                          ? m_python.linearModel("QuantileRegressor") + "(alpha=0, solver=\"highs\")"
                                          : leastSquares();
            m_python.lines << "model = " + estimator + ".fit(F, y)" << "predicted = model.predict(F)"
                           << "print(\"weights\", np.r_[model.intercept_, model.coef_])";
        }
        m_python.lines << "print(\"training error\", np.mean((y - predicted) ** 2))  # In Fitlab: " +
                              QString::number(fit.train.meanSquared);
    }

    QString logisticRegression() {
        const Classifying& classes = *m_data.classes;
        // Softmax splits the one score of two classes into halves of opposite sign, which halves a sum of squares.
        const bool halved = classes.kind == ClassifierKind::Softmax && classes.names.size() == 2 && penalty().norm == 2;
        const QString arguments = penalty().pythonLogisticArguments(m_model.lambda / (halved ? 2 : 1));
        const QString estimator =
            QString("%1(%2, tol=1e-10, max_iter=100_000)").arg(m_python.linearModel("LogisticRegression"), arguments);
        return classes.kind == ClassifierKind::Separate
                   ? m_python.imported("sklearn.multiclass", "OneVsRestClassifier") + '(' + estimator + ')'
                   : estimator;
    }

    void addClassifier() {
        const Classifier classifier(m_model, *m_data.classes, m_data.inputsOf(m_data.train), m_data.train.y, m_monitor);
        if (!classifier.hasFiniteOptimum())
            m_python.lines << "# The classes are separable, so the weights depend on where the solver stops.";
        if (m_data.classes->kind == ClassifierKind::Sign)
            m_python.lines << "signs = " + m_python.imported("sklearn.preprocessing", "LabelBinarizer") +
                                  "(neg_label=-1).fit(y)"
                           << "model = " + leastSquares() + ".fit(F, signs.transform(y))"
                           << "predicted = signs.inverse_transform(model.predict(F))";
        else
            m_python.lines << "model = " + logisticRegression() + ".fit(F, y)" << "predicted = model.predict(F)";
        m_python.lines << "print(\"training error\", np.mean(y != predicted))  # In Fitlab: " +
                              QString::number(classifier.assess(m_data.train, m_monitor).mistakes);
    }

    const Model& m_model;
    Monitor& m_monitor;
    Dataset m_data;
    PythonText m_python;
};

} // namespace

QString pythonScript(const Scene& scene, Monitor& monitor) {
    if (!uses(scene, Shared::Basis))
        throw InputError(
            Tr::tr("This page is an experiment with no one fit to reproduce. Choose a lab that has a basis."));
    return ScriptWriter(scene, monitor).script();
}

} // namespace fitlab

#include "core/data/class_data.h"
#include "core/formats/python_script.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace fitlab::test {

/// Runs the scripts, which also holds Fitlab's fits against scikit-learn's.
class PythonScriptTest : public QObject {
    Q_OBJECT

    /// One interpreter runs them all, because it is slow to start.
    static QJsonArray predictionsOf(const std::vector<Scene>& scenes) {
        Monitor monitor;
        QJsonArray scripts;
        for (const Scene& scene : scenes)
            scripts << pythonScript(scene, monitor);
        QProcess python;
        python.start(FITLAB_PYTHON, {"-c", R"(
import contextlib, json, sys
results = []
for script in json.load(sys.stdin):
    names = {}
    with contextlib.redirect_stdout(sys.stderr):
        exec(script, names)
    results.append(names["predicted"].tolist())
print(json.dumps(results))
)"});
        python.write(QJsonDocument(scripts).toJson());
        python.closeWriteChannel();
        if (!python.waitForFinished(180'000) || python.exitCode() != 0)
            throw std::runtime_error(python.readAllStandardError().toStdString());
        return QJsonDocument::fromJson(python.readAllStandardOutput()).array();
    }

private slots:
    void reproduceEveryKindOfRegression() {
        std::vector<Scene> scenes;
        for (const char* model :
             {"degree=0", "degree=6", "degree=5 basis=legendre scaling=standard", "degree=12 penalty=l2 lambda=0.01",
              "degree=6 penalty=l1 lambda=0.3", "degree=6 penalty=l0 lambda=0.2", "degree=6 penalty=degree lambda=0.2",
              "basis=rbf gamma=5 penalty=l2 lambda=0.1", "basis=sigmoid gamma=5 penalty=l2 lambda=0.1",
              "degree=3 loss=absolute", "degree=3 loss=worst-case"})
            scenes.emplace_back().model = modelWith(model);
        auto table =
            std::make_shared<Table>(Table{"t", {"a\nraise SystemExit(1)", "b"}, QString(3, QChar(0x22)), {}, {}});
        for (int cell = 0; cell < 90; ++cell)
            table->cells.push_back(std::sin(cell * cell));
        useTable(scenes.emplace_back(), table);
        scenes.back().model.degree = 2;
        const QJsonArray predictions = predictionsOf(scenes);
        for (qsizetype index = 0; index < std::ssize(scenes); ++index) {
            const Vector fitted = fitIn(scenes[index]).fitted;
            const QJsonArray predicted = predictions[index].toArray();
            QCOMPARE(predicted.size(), fitted.size());
            for (Index row = 0; row < fitted.size(); ++row)
                VERIFY_NEAR(predicted[row].toDouble(), fitted(row), 1e-6);
        }
    }

    void reproduceEveryKindOfClassifier() {
        std::vector<Scene> scenes;
        for (const char* settings : {"classifier.kind=sign", "classifier.kind=logistic", "classifier.kind=softmax",
                                     "classifier.kind=softmax classes.count=3",
                                     "classifier.kind=separate classes.count=3", "model.penalty=l1"})
            scenes.push_back(sceneWith(QString("lab=classification task=classification model.degree=3 "
                                               "model.penalty=l2 model.lambda=1 ") +
                                       settings));
        const QJsonArray predictions = predictionsOf(scenes);
        for (qsizetype index = 0; index < std::ssize(scenes); ++index) {
            const Vector classes = datasetFor(scenes[index]).train.y;
            double mistakes = 0;
            for (Index row = 0; row < classes.size(); ++row)
                mistakes += predictions[index][row].toDouble(-1) == classes(row) ? 0 : 1;
            VERIFY_NEAR(mistakes / classes.size(), evaluateFully(scenes[index]).scores.front().value, 1e-12);
        }
    }

    void anExperimentHasNoScript() {
        Monitor monitor;
        VERIFY_REFUSED(pythonScript(demoNamed("two-coins"), monitor), "no one fit");
    }
};

FITLAB_SUITE(PythonScriptTest)

} // namespace fitlab::test

#include "python_script_test.moc"

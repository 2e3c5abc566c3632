#include "core/data/dataset.h"
#include "core/formats/python/python_script.h"
#include "core/models/classifier.h"
#include "core/resampling/cross_validation.h"
#include "core/scene/edits.h"
#include "core/scene/lab_rules.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <random>

namespace fitlab::test {

/// Runs the scripts, which also holds Fitlab's fits against scikit-learn's.
class PythonScriptTest : public QObject {
    Q_OBJECT

    struct ScriptRun {
        PythonScript script;
        Vector predicted;
        QString printed;
    };

    /// One interpreter runs them all, each with the `ending`, because it is slow to start. Any warning is an error.
    static std::vector<ScriptRun> runScripts(const std::vector<Scene>& scenes, const QString& ending = {}) {
        Monitor monitor;
        std::vector<ScriptRun> runs;
        QJsonArray texts;
        for (const Scene& scene : scenes)
            texts << runs.emplace_back(ScriptRun{pythonScript(scene, monitor), {}, {}}).script.text + ending;
        QProcess python;
        python.start(FITLAB_PYTHON, {"-W", "error", "-c", R"(
import contextlib, io, json, sys
results = []
for script in json.load(sys.stdin.buffer):
    names, printed = {}, io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(script, names)
    results.append([names["predicted"].tolist(), printed.getvalue()])
print(json.dumps(results))
)"});
        python.write(QJsonDocument(texts).toJson());
        python.closeWriteChannel();
        const bool finished = python.waitForFinished(180'000);
        if (const QByteArray errors = python.readAllStandardError();
            !finished || python.exitCode() != 0 || !errors.isEmpty())
            throw std::runtime_error(errors.toStdString());
        const QJsonArray results = QJsonDocument::fromJson(python.readAllStandardOutput()).array();
        for (qsizetype index = 0; index < texts.size(); ++index) {
            Values predicted;
            for (const auto& value : results[index][0].toArray())
                predicted.push_back(value.toDouble());
            runs[index].predicted = toVector(predicted);
            runs[index].printed = results[index][1].toString();
        }
        return runs;
    }

    /// A fit by another loss than the squared one need only be as good, since several can be.
    static bool givesOwnFit(const Scene& scene, const ScriptRun& run) {
        Monitor monitor;
        const Dataset data = datasetFor(scene);
        const Vector& y = data.train.y;
        if (run.predicted.size() != y.size() ||
            (scene.model.loss == Loss::Squared && run.printed.contains("not Fitlab")))
            return false;
        if (data.classes) {
            const Classifier classifier(scene.model, *data.classes, data.inputsOf(data.train), y, monitor);
            return run.predicted == classifier.predict(data.train.x, monitor);
        }
        const FitResult fit = analyseFit(scene.model, data, monitor);
        const double tolerance = 1e-5 * y.lpNorm<Eigen::Infinity>();
        if (const Loss loss = scene.model.loss; loss != Loss::Squared)
            return std::abs(LossScores::of(y - run.predicted).under(loss) - fit.train.under(loss)) <= tolerance;
        return (run.predicted - fit.fitted).lpNorm<Eigen::Infinity>() <= tolerance;
    }

    /// Each script gives Fitlab's fit or has a caveat, which at most `maxCaveats` may have.
    static void checkScripts(const std::vector<Scene>& scenes, int maxCaveats) {
        const std::vector<ScriptRun> runs = runScripts(scenes);
        int caveats = 0;
        for (std::size_t index = 0; index < scenes.size(); ++index) {
            const PythonScript& script = runs[index].script;
            caveats += script.caveat.isEmpty() ? 0 : 1;
            QVERIFY2(script.caveat.isEmpty() ? givesOwnFit(scenes[index], runs[index])
                                             : script.text.contains(script.caveat),
                     qPrintable(script.text));
        }
        QCOMPARE_LE(caveats, maxCaveats);
    }

    static Scene randomScene(std::mt19937& random) {
        QString settings = QString("seed=%1").arg(random() % 1000);
        const auto pick = [&](const QString& key, const QString& options) {
            const QStringList values = options.split(' ');
            const QString& value = values[static_cast<qsizetype>(random() % values.size())];
            settings += ' ' + key + '=' + value;
            return QString(value);
        };
        const bool classes = pick("lab", "fit fit classification") != "fit";
        if (classes) {
            pick("task", "classification");
            pick("classes.shape", "blobs moons rings xor");
            pick("classes.n", "16 60 120");
            pick("classes.count", "2 3");
            pick("classifier.kind", "sign logistic softmax separate");
        } else {
            pick("data.function", "quadratic sine step runge");
            pick("data.n", "2 5 18 40 150");
            pick("data.noise", "0 0.25 1000");
            pick("data.spacing", "even random");
        }
        pick("model.basis", classes ? "polynomial legendre rbf" : "polynomial legendre rbf sigmoid");
        pick("model.degree", classes ? "1 2 4" : "0 2 5 12 20");
        pick("model.gamma", "0.3 10 60");
        pick("model.centres", classes ? "grid" : "grid data");
        pick("model.centre_count", classes ? "3" : "3 9");
        pick("model.scaling", "range standard none");
        pick("model.lambda", "1e-9 1e-6 0.01 1 100");
        if (pick("model.penalty", classes ? "none l2 l1" : "none none l2 l1 l0") == "none" && !classes)
            pick("model.loss", "squared absolute worst-case");
        return sceneWith(settings);
    }

private slots:
    void reproduceHardRegressions() {
        std::vector<Scene> scenes;
        for (const char* model :
             {"degree=0", "degree=14", "degree=60 basis=legendre", "degree=14 penalty=l2 lambda=1e-12",
              "degree=15 penalty=l1 lambda=1e-6", "degree=6 penalty=l0 lambda=0.2",
              "degree=30 penalty=degree lambda=0.2", "basis=sigmoid gamma=5 penalty=l2 lambda=0.1",
              "degree=12 loss=absolute", "degree=12 loss=worst-case"})
            scenes.emplace_back().model = modelWith(model);
        scenes.push_back(sceneWith("data.n=50 data.x_min=1990 data.x_max=2020 model.degree=20 model.scaling=none"));
        // Its inputs repeat, and its names try to leave their comment.
        auto table =
            std::make_shared<Table>(Table{"t", {"a\nraise SystemExit(1)", "b"}, QString(3, QChar(0x22)), {}, {}});
        for (int row = 0; row < 30; ++row)
            table->cells.insert(table->cells.end(), {1.0 * (row % 3), 1.0 * (row % 2), std::sin(row * row)});
        for (const int degree : {1, 4}) {
            useTable(scenes.emplace_back(), table);
            scenes.back().model.degree = degree;
        }
        checkScripts(scenes, 0);
    }

    void reproduceSplinesWavesAndFormulas() {
        std::vector<Scene> scenes;
        for (const QString model :
             {"basis=spline", "basis=spline spline_degree=1 knots=quantile", "basis=spline natural=true knot_count=0",
              "basis=spline natural=true knots=manual manual_knots=0.5,-0.2",
              "basis=spline spline_degree=0 knots=greedy", "basis=spline spline_degree=0 knots=manual manual_knots=0",
              "basis=fourier degree=3", "basis=fourier degree=2 period=0.7",
              "basis=custom features=-x^2;2^-x;max(x,0.2,-x);rint(3*x);1",
              "basis=custom features=-0.5<x<0.5;x>0?ln(x):x<-0.5||x==0;e^x*pi"}) {
            for (const char* penalty : {"", " penalty=l2 lambda=0.3"})
                scenes.push_back(sceneWith("data.n=31 model." + QString(model + penalty).replace(" ", " model.")));
        }
        scenes.push_back(
            sceneWith("lab=classification model.basis=custom model.features=x1;x2;x1*x2 model.penalty=l2"));
        checkScripts(scenes, 0);
        Monitor monitor;
        VERIFY_REFUSED(pythonScript(sceneWith("lab=bayes"), monitor), "distribution");
    }

    void reproduceEveryKindOfClassifier() {
        std::vector<Scene> scenes;
        for (const char* kind : {"sign", "logistic", "softmax", "separate"}) {
            for (const char* settings : {"model.penalty=l2", "model.penalty=l1", "model.penalty=l1 classes.count=3",
                                         "model.penalty=l2 model.lambda=1e-6 model.degree=6 classes.count=3"})
                scenes.push_back(sceneWith(QString("lab=classification task=classification model.degree=3 "
                                                   "model.lambda=1 classifier.kind=%1 %2")
                                               .arg(kind, settings)));
        }
        checkScripts(scenes, 0);
    }

    void reproduceTheDemonstrations() {
        std::vector<Scene> scenes;
        for (const auto& demo : demos()) {
            if (uses(demo.scene, Shared::Basis) && uses(demo.scene, Shared::Penalty))
                scenes.push_back(demo.scene);
        }
        QCOMPARE_GT(scenes.size(), 30U);
        checkScripts(scenes, 3);
    }

    void giveScikitLearnTheFoldsInTimeAndOfGroups() {
        const std::vector<Scene> scenes{
            sceneWith("model.degree=2 data.split=last", demoNamed("forecast")),
            sceneWith("model.basis=polynomial model.degree=2 model.penalty=none data.keep_groups=true",
                      demoNamed("same-patient"))};
        const std::vector<ScriptRun> runs = runScripts(scenes, R"(
from sklearn.model_selection import cross_val_score
scores = cross_val_score(model, F, y, cv=folds, scoring="neg_mean_squared_error")
predicted = np.array([np.average(-scores, weights=[len(held) for _, held in folds])])
)");
        Monitor monitor;
        for (std::size_t index = 0; index < scenes.size(); ++index) {
            const Dataset data = datasetFor(scenes[index]);
            const double error = crossValidate({scenes[index].model}, data, Folds::of({}, data), monitor).error[0];
            VERIFY_NEAR(runs[index].predicted(0) / error, 1, 1e-8);
        }
    }

    void reproduceRandomScenes() {
        std::mt19937 random(12);
        std::vector<Scene> scenes(200);
        std::ranges::generate(scenes, [&random] { return randomScene(random); });
        checkScripts(scenes, 30);
    }

    void sayWhenDoublePrecisionIsNotEnough() {
        const ScriptRun run = runScripts({sceneWith("model.basis=rbf model.gamma=0.3")}).front();
        VERIFY_MENTIONS(run.script.caveat, "may differ");
        VERIFY_MENTIONS(run.printed, "not Fitlab's fit");
        Monitor monitor;
        VERIFY_REFUSED(
            pythonScript(sceneWith("data.x_max=1e30 model.degree=9 model.scaling=none model.penalty=l2"), monitor),
            "too large");
    }

    void printTheStatisticsOfComputedColumns() {
        Scene scene = sceneWith("data.test_fraction=0 model.degree=1");
        QFile trees(FITLAB_SOURCE_DIR "/resources/tables/trees.csv");
        QVERIFY(trees.open(QIODevice::ReadOnly));
        scene.data.table =
            std::make_shared<Table>(imported(trees.readAll(), {"log(diameter)", "log(height)"}, "log(volume)").table);
        const ScriptRun run = runScripts({scene}).front();
        QVERIFY(givesOwnFit(scene, run));
        VERIFY_MENTIONS(run.script.text, "log(diameter), log(height), log(volume)");
        // From statsmodels, with σ counted.
        for (const char* part : {"units: intercept -6.63161712", "[1.98264991 1.11712333]", "adjusted 0.97608398",
                                 "F 613.19474", "AIC -62.711248", "BIC -56.975299"})
            VERIFY_MENTIONS(run.printed, part);
    }

    void anExperimentHasNoScript() {
        Monitor monitor;
        VERIFY_REFUSED(pythonScript(demoNamed("two-coins"), monitor), "no one fit");
    }
};

FITLAB_SUITE(PythonScriptTest)

} // namespace fitlab::test

#include "python_script_test.moc"

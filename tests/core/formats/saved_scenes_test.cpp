#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/resampling/cross_validation.h"
#include "core/resampling/fit.h"
#include "core/scene/rules.h"
#include "tests/core/checks.h"
#include "tests/core/samples.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace fitlab::test {

class SavedScenesTest : public QObject {
    Q_OBJECT

    /// These files stand for the ones that users have saved, so they are never written again.
    static QByteArray saved(const QString& name) {
        return readFile(FITLAB_SOURCE_DIR "/tests/data/format-1/" + name + ".fitlab");
    }

    static Scene opened(const QString& name) {
        Scene scene = sceneFromJson(saved(name), name);
        validate(scene);
        return scene;
    }

    /// Later releases may add keys, but may not lose or change one.
    static bool keepsAllOf(const QJsonObject& now, const QJsonObject& old) {
        return std::ranges::all_of(old.keys(), [&](const QString& key) {
            if (old[key].isObject())
                return keepsAllOf(now[key].toObject(), old[key].toObject());
            return key == "format" || key == "pins" || now[key] == old[key];
        });
    }

    Monitor m_monitor;

private slots:
    void everyKeyIsKept() {
        for (const QString name : {"edited-points", "table"})
            QVERIFY(keepsAllOf(QJsonDocument::fromJson(sceneToJson(opened(name), Columns::All)).object(),
                               QJsonDocument::fromJson(saved(name)).object()));
    }

    void aSyntheticSceneGivesTheSameNumbers() {
        const Scene scene = opened("edited-points");
        QCOMPARE(scene.title, "Edited points, λ = 0.01");
        QCOMPARE(scene.model.manualCentres, asPoints({-0.5, 0, 0.75}));
        QVERIFY(scene.pins == (std::vector{modelWith("degree=1 loss=absolute lambda=0.01"),
                                           modelWith("basis=legendre degree=40 penalty=l1 lambda=0.5")}));
        const Dataset data = makeDataset(scene.data, scene.seed);
        QCOMPARE(toList(data.train.y), (std::vector{0.25, -1.0, 0.125, 0.8, 0.3}));
        QCOMPARE(data.test.x(0, 0), 0.27695243458228425);
        QCOMPARE(data.test.y(6), -1.3069144713862793);
        const FitResult fit = analyseFit(scene.model, data, m_monitor);
        VERIFY_AT_MOST(relativeGap(fit.weights, toVector({1.1027268631786213, -1.8530507102060159, -0.42999837207750624,
                                                          -0.540389463773817})),
                       1e-12);
        QCOMPARE(fit.testError, 0.14950491553859185);
    }

    void aTableGivesTheSameSplitAndFolds() {
        const Scene scene = opened("table");
        QCOMPARE(scene.data.table->name, "harvest.csv");
        const Dataset data = makeDataset(scene.data, scene.seed);
        QCOMPARE(data.inputNames, (QStringList{"Year", "Rain (mm)"}));
        QCOMPARE(data.targetName, "Yield");
        QCOMPARE(toList(data.test.x.col(0)), (std::vector<double>{2006, 2007, 2008}));
        QCOMPARE(Folds::of(scene.own<ValidationOptions>().plan, data).ofRow, (std::vector{2, 2, 0, 1, 1, 0, 0}));
        QCOMPARE(analyseFit(scene.model, data, m_monitor).testError, 0.16275161588180975);
    }
};

FITLAB_SUITE(SavedScenesTest)

} // namespace fitlab::test

#include "saved_scenes_test.moc"

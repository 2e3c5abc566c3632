#include "core/formats/scene_file.h"
#include "core/numerics/stats/random_stream.h"
#include "tests/core/checks.h"
#include "tests/core/parameter_values.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

namespace fitlab::test {

class SceneFileTest : public QObject {
    Q_OBJECT

    static Scene randomScene(RandomStream& random) {
        Scene scene;
        for (const Parameter& parameter : parameters()) {
            const QStringList texts = allowedTexts(parameter);
            setFromText(scene, parameter, texts[random.permutation(texts.size()).front()]);
        }
        return scene;
    }

    static Table randomCells(Table table, int rows, RandomStream& random) {
        table.cells.resize(rows * table.columnCount());
        for (double& cell : table.cells)
            cell = random.normal() * std::pow(10, 400 * random.uniform() - 310);
        return table;
    }

private slots:
    void randomScenesRoundTrip() {
        for (int seed = 0; seed < 40; ++seed) {
            RandomStream random(seed, Purpose::TrainingInputs);
            Scene scene = randomScene(random);
            for (int pin = 0; pin < seed % (maxPins + 1); ++pin)
                scene.pins.push_back(randomScene(random).model);
            Table table = randomCells({"ä \"b\".csv", {"1", "höhe"}, "", {}, {}}, seed == 0 ? 4000 : 3, random);
            if (seed % 2 == 1)
                table.rowIds = {7, Table::addedRow, 0};
            const Table points = randomCells({}, 1 + seed, random);
            Scene whole = scene;
            whole.data.table = std::make_shared<Table>(table);
            whole.data.points = std::make_shared<Table>(points);
            Scene read = sceneFromJson(sceneToJson(whole, Columns::All), "scene");
            QCOMPARE(sceneToJson(read), sceneToJson(whole));
            QVERIFY(*std::exchange(read.data.table, {}) == table);
            QVERIFY(*std::exchange(read.data.points, {}) == points);
            QVERIFY(read == scene);
        }
    }

    void whatIsLeftOutHasItsDefault() {
        QVERIFY(sceneFromJson(R"({"format": 1})", "scene") == Scene());
        QVERIFY(sceneFromJson("\xEF\xBB\xBF{\"format\": 1,\r\n\"model\": {\"degree\": 3}}", "scene") ==
                sceneWith("model.degree=3"));
    }

    void refusesWhatIsNotAScene() {
        const std::vector<std::pair<QByteArray, QString>> cases{{"", "damaged"},
                                                                {"x,y\n1,2", "damaged"},
                                                                {"{\n\"format\": 1,\n?}", "line 3"},
                                                                {"[1]", "format"},
                                                                {"{}", "format"},
                                                                {R"({"format": "1"})", "format"},
                                                                {R"({"format": 2, "new": 1})", "newer"},
                                                                {QByteArray(100'000, '['), "damaged"}};
        for (const auto& broken : cases) {
            VERIFY_REFUSED(sceneFromJson(broken.first, "a.fitlab"), broken.second);
            VERIFY_REFUSED(sceneFromJson(broken.first, "a.fitlab"), "a.fitlab");
        }
    }

    void namesTheKeyThatIsWrong_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("key");
        const auto table = [](const QByteArray& keys) -> QByteArray { return R"("data": {"table": {)" + keys + "}}"; };
        const QByteArray usable = R"("inputs": ["x"], "rows": [[1, 2]], )";
        const std::vector<std::pair<QByteArray, QString>> cases{
            {R"("model": {"degre": 3})", "model.degre"},
            {R"("model": 3)", "model"},
            {R"("seed": null)", "seed"},
            {R"("seed": 1.5)", "seed"},
            {R"("seed": {})", "seed"},
            {R"("seed": [5])", "seed"},
            {R"("title": 5)", "title"},
            {R"("lab": ["fit"])", "lab"},
            {R"("pins": [1])", "pins"},
            {R"("pins": [{},{},{},{},{},{},{}])", "pins"},
            {R"("pins": [{"degree": -1}])", "model.degree"},
            {R"("model": {"gamma": 0})", "model.gamma"},
            {R"("data": {"points": []})", "data.points"},
            {R"("data": {"points": [[1, 2], [3]]})", "Row 2 of data.points"},
            {R"("data": {"points": [[1, "2"]]})", "data.points"},
            {R"("data": {"points": [[1, 1e200]]})", "data.points"},
            {table(R"("rows": [[1, 2]])"), "data.table.inputs"},
            {table(R"("inputs": [null], "rows": [[1, 2]])"), "data.table.inputs"},
            {table(R"("inputs": ["x"])"), "data.table.rows"},
            {table(usable + R"("row_ids": [])"), "data.table.row_ids"},
            {table(usable + R"("row_ids": [0.5])"), "data.table.row_ids"},
            {table(usable + R"("colour": 1)"), "data.table.colour"},
            {table(usable + R"("target": 5)"), "data.table.target"},
            {table(usable + R"("name": [])"), "data.table.name"}};
        for (const auto& [json, key] : cases)
            QTest::newRow(json.constData()) << json << key;
    }

    void namesTheKeyThatIsWrong() {
        QFETCH(QByteArray, json);
        QFETCH(QString, key);
        VERIFY_REFUSED(sceneFromJson(R"({"format": 1, )" + json + '}', "scene"), key);
    }

    void refusesAFileThatIsCutShort() {
        const QByteArray json = sceneToJson({}).trimmed();
        for (qsizetype length = 0; length < json.size(); ++length)
            VERIFY_REFUSED(sceneFromJson(json.left(length), "scene"), "damaged");
    }

    void replacesAFileWhole() {
        const ScratchFolder folder;
        const QByteArray old(100'000, 'x');
        const QString path = folder.fileWith("größe.fitlab", old);
#ifdef Q_OS_UNIX
        QFile reader(path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
#endif
        saveScene({}, path);
#ifdef Q_OS_UNIX
        QCOMPARE(reader.readAll(), old); // The old file was never written into.
#endif
        QCOMPARE(readFile(path), sceneToJson({}));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void refusesABadPath() {
        const ScratchFolder folder;
        const QString table = folder.fileWith("data.csv", "x,y");
        VERIFY_REFUSED(saveScene({}, table), ".fitlab");
        QCOMPARE(readFile(table), "x,y");
        VERIFY_REFUSED(saveScene({}, folder.filePath("missing/a.fitlab")), "missing/a.fitlab");
        VERIFY_REFUSED(readFile(folder.filePath("b.fitlab")), "b.fitlab");
        VERIFY_REFUSED(readFile(folder.path()), folder.path());
    }
};

FITLAB_SUITE(SceneFileTest)

} // namespace fitlab::test

#include "scene_file_test.moc"

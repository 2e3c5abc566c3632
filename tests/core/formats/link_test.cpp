#include "core/formats/demos.h"
#include "core/formats/examples.h"
#include "core/formats/files.h"
#include "core/formats/lesson_file.h"
#include "core/formats/link.h"
#include "core/formats/link_payload.h"
#include "core/formats/scene_file.h"
#include "core/formats/shown_data.h"
#include "core/scene/edits.h"
#include "tests/core/checks.h"
#include "tests/core/scenes.h"
#include "tests/core/tables.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QUrl>

#include <random>

namespace fitlab::test {

class LinkTest : public QObject {
    Q_OBJECT

    static QJsonObject sceneIn(const QString& link) { return sceneToObject(std::get<Scene>(readLink(link))); }
    static LinkedLesson lessonIn(const QString& link) { return std::get<LinkedLesson>(readLink(link)); }
    static QByteArray saved(const QString& name) { return readFile(FITLAB_SOURCE_DIR "/tests/data/" + name); }

    static Scene classList() {
        Scene scene;
        const QByteArray text = "name,hours,grade\nAda,1,53.25\nBo,2,56\nCy,3,61\nDi,4,62\n";
        useTable(scene, std::make_shared<Table>(imported(text, {"hours"}, "grade").table));
        return scene;
    }

    static Scene randomRows(int count) {
        std::mt19937 random(1);
        const std::shared_ptr<Table> table = tableOfSquares(count);
        for (double& cell : table->cells)
            cell = static_cast<double>(random() % 1'000'000) / 1000;
        Scene scene;
        useTable(scene, table);
        return scene;
    }

    static QString wrapped(QString text, int width, const QString& lineBreak) {
        for (qsizetype place = width; place < text.size(); place += width + lineBreak.size())
            text.insert(place, lineBreak);
        return text;
    }

    static QStringList asSent(const QString& link) {
        const auto encoded = [](const QString& text) { return QString::fromLatin1(QUrl::toPercentEncoding(text)); };
        QStringList texts{link.section('#', 1),
                          "Dear class,\n\nopen " + link + " before Monday.\nThanks",
                          "(" + link + ").",
                          "<" + link + "|this>",
                          "“" + link + "”!",
                          "_" + link + "_",
                          "[" + link.chopped(4) + "…](" + link + ")",
                          "https://mail.example.com/?url=" + encoded(link) + "&data=05%7C02",
                          "https://example.com/go?q=" + encoded("https://mail.example.com/?url=" + encoded(link)),
                          "https://example.com/v3/__" + QString(link).replace('#', '*') + "__;Iw!!x$",
                          QString(link).replace("&", "&amp;"),
                          QString(link).replace("_", "\\_").replace("-", "\\-"),
                          QString(link).replace("--", "—"),
                          wrapped(QString(link).replace("=", "=3D"), 30, "=\r\n"),
                          wrapped(link, 7, QChar(0x200B)),
                          wrapped(link, 7, QChar(0xAD))};
        for (int width = 20; width < 50; ++width)
            texts << wrapped(link, width, "\r\n") << "> > " + wrapped(link, width, "\n> > ")
                  << wrapped(link, width, "%20");
        return texts;
    }

private slots:
    void whatIsUntouchedGoesByItsId() {
        for (const Demo& demo : demos()) {
            QCOMPARE(fragmentOf(demo.scene).value(), "#demo=" + demo.id);
            QVERIFY(std::get<Scene>(readLink("#demo=" + demo.id)) == demo.scene);
        }
        for (const Example& example : examples())
            QCOMPARE(fragmentOf(readLink("#example=" + example.id)).value(), "#example=" + example.id);
        for (const BuiltInLesson& each : builtInLessons()) {
            QCOMPARE(fragmentOf(LinkedLesson{each.lesson}).value(), "#lesson=" + each.id);
            QVERIFY(lessonIn("#lesson=" + each.id).lesson == each.lesson &&
                    !carriesOwnTable(LinkedLesson{each.lesson}));
        }
        QCOMPARE(lessonIn("#lesson=overfitting&step=3").step, 2);
        QVERIFY(!lessonIn("#lesson=overfitting&step=99").step && !lessonIn("#lesson=overfitting&step=0").step);
    }

    void aChangedSceneArrivesWhole() {
        for (const Demo& demo : demos()) {
            const Scene scene = sceneWith("seed=77", demo.scene);
            const QString fragment = fragmentOf(scene).value();
            QCOMPARE(sceneIn(fragment), sceneToObject(scene));
            QVERIFY(fragment.back().isLetterOrNumber());
        }
        for (const Example& example : examples()) {
            const Scene scene = sceneWith("seed=77", exampleScene(example.id));
            const Link read = readLink(fragmentOf(scene).value());
            QCOMPARE(sceneToObject(std::get<Scene>(read)), sceneToObject(scene));
            QVERIFY(!carriesOwnTable(scene) && !carriesOwnTable(read));
        }
        QCOMPARE_LE(fragmentOf(sceneWith("model.degree=9 data.n=30"))->size(), 70);
    }

    void aLecturersLessonArrivesWhole() {
        std::vector<Lesson> lessons;
        for (const BuiltInLesson& each : builtInLessons())
            lessons.emplace_back(each.lesson).title = "Week 3";
        // Its steps share a table, so each is written as changes to the one before.
        const Scene start = classList();
        Scene styled = sceneWith("model.degree=0", start);
        styled.pins = {modelWith("degree=2")};
        lessons.push_back({"Grades", {}, {{"One", styled}, {"Two", start}, {"Three", styled}}});
        lessons.back().steps[0].task = Question{{"Yes", "No"}, 1, {}, start, "Because", {}};
        for (const Lesson& lesson : lessons) {
            const LinkedLesson read = lessonIn(fragmentOf(LinkedLesson{lesson, 0}).value());
            QCOMPARE(lessonToJson(read.lesson), lessonToJson(withShownDataOnly(lesson)));
            QCOMPARE(read.step, 0);
        }
        QVERIFY(carriesOwnTable(LinkedLesson{lessons.back()}) && carriesAnswers(LinkedLesson{lessons.back()}));
        QVERIFY(!carriesAnswers(readLink("#lesson=overfitting")));
    }

    /// These stand for the links that users have sent, so they are never written again.
    void savedLinksStillOpen() {
        for (const QString name : {"edited-points", "styled", "labels-and-dates"}) {
            const Scene scene = sceneFromJson(saved("format-1/" + name + ".fitlab"), name);
            QCOMPARE(fragmentOf(readLink(saved("links-1/" + name + ".txt"))).value(), fragmentOf(scene).value());
        }
        QCOMPARE(lessonToJson(lessonIn(saved("links-1/every-kind.txt")).lesson),
                 lessonToJson(withShownDataOnly(lessonFromJson(saved("format-3/every-kind.fitlesson"), "lesson"))));
        for (const QByteArray& line : saved("links-1/ids.txt").trimmed().split('\n'))
            QCOMPARE(refusalOf([&line] { readLink(line); }), "");
    }

    void aStreamWithoutTheDictionaryIsRead() {
        const QByteArray stream = qCompress(R"({"format": 1, "model": {"degree": 9}})").mid(4);
        QCOMPARE(sceneIn("#scene=1" + stream.toBase64(QByteArray::Base64UrlEncoding)),
                 sceneToObject(sceneWith("model.degree=9")));
    }

    void onlyWhatIsShownIsCarried() {
        const auto jsonOf = [](const Scene& scene) { return jsonOfPayload(fragmentOf(scene)->section('=', 1)); };
        Scene scene = classList();
        scene.sketch = {{0.123, 0.5}};
        QVERIFY(carriesOwnTable(scene) && jsonOf(scene).contains("53.25"));
        for (const char* secret : {"Ada", "data.csv", "0.123"})
            QVERIFY2(!jsonOf(scene).contains(secret), secret);
        scene = sceneWith("lab=ratings", scene);
        QVERIFY(!carriesOwnTable(scene) && !jsonOf(scene).contains("53.25"));
    }

    void linksAreReadAsMailAndChatsDeliverThem() {
        const Lesson lesson{"Week 3", {}, {{"One", {}}, {"Two", sceneWith("seed=5")}}};
        // The first seed that gives both of the signs that chats change.
        Scene scene = randomRows(30);
        while (!fragmentOf(scene)->contains("--") || !fragmentOf(scene)->contains('_'))
            scene.data.table = randomRows(static_cast<int>(scene.data.table->rowCount()) + 1).data.table;
        for (const QString& fragment :
             {fragmentOf(scene).value(), fragmentOf(LinkedLesson{lesson, 1}).value(), QString("#demo=ridge-is-a-prior"),
              QString("#demo=ridge"), QString("#lesson=overfitting&step=2")}) {
            for (const QString& text : asSent("https://example.edu/fitlab/" + fragment)) {
                QString read;
                const QString refusal = refusalOf([&] { read = fragmentOf(readLink(text)).value(); });
                QVERIFY2(isLink(text) && read == fragment, qPrintable(text + ' ' + refusal + read));
            }
        }
    }

    void aCutOrAlteredLinkNeverOpensSomethingElse() {
        const Scene scene = sceneWith("seed=77 model.degree=9", demoNamed("lasso"));
        const QString fragment = fragmentOf(scene).value();
        for (qsizetype place = QString("#scene=").size(); place < fragment.size() - 2; ++place) {
            VERIFY_REFUSED(readLink(fragment.left(place)), "cut off");
            QString altered = fragment;
            altered[place] = altered[place] == 'x' ? QChar('y') : QChar('x');
            // Deflate can say the same in several ways.
            if (const QString refusal = refusalOf([&] { readLink(altered); }); refusal.isEmpty())
                QCOMPARE(sceneIn(altered), sceneToObject(scene));
            else
                VERIFY_MENTIONS(refusal, "This link is");
        }
    }

    void otherFaultsAreNamed() {
        VERIFY_REFUSED(readLink("https://example.edu/fitlab/"), "names no scene");
        VERIFY_REFUSED(readLink("#demo=ridge-plus"), "no demonstration “ridge-plus”");
        VERIFY_REFUSED(readLink("#lesson=week3.fitlesson"), "no lesson “week3”");
        VERIFY_REFUSED(readLink("#demo="), "cut off");
        VERIFY_REFUSED(readLink("#scene=2eJwDAAAAAAE"), "newer Fitlab");
        VERIFY_REFUSED(readLink("#scene=" + payloadOf(R"({"format": 99})")), "newer Fitlab");
        VERIFY_REFUSED(readLink("#scene=" + payloadOf(R"({"format": 1, "model": {"degree": -1}})")), "model.degree");
        VERIFY_REFUSED(readLink("#scene=" + payloadOf(QByteArray(maxPayloadJsonBytes + 1, ' '))), "too large");
        VERIFY_REFUSED(readLink("#scene=1" + QString(maxLinkTextLength, 'A')), "too long");
        VERIFY_REFUSED(readLink("#scene=1" + QString(maxLinkTextLength - 8, 'A')), "damaged");
    }

    void aLargeTableGetsNoLink() {
        QVERIFY(fragmentOf(randomRows(500)) && !fragmentOf(randomRows(2000)) && !fragmentOf(randomRows(600'000)));
    }

    void cellsAndFileNamesAreNoLinks() {
        for (const char* text :
             {"x,y\n1,2\n", "demo.fitlab", "my scene=2.fitlab", "page\tviews\nhttps://a.example/#demo=x\t3",
              "page,views\nhttps://a.example/#demo=x,3\nhttps://a.example/#demo=y,4"})
            QVERIFY2(!isLink(text), text);
    }

    void aSitesAddressIsChecked() {
        QCOMPARE(siteAddress(" example.edu/my course/#demo=ridge "), "https://example.edu/my%20course/");
        QCOMPARE(siteAddress("http://ada:secret@localhost:8000/index.html?v=2"),
                 "http://localhost:8000/index.html?v=2");
        for (const char* wrong : {"", "fitlab", "two words.edu", "javascript:alert(1)", "file:///fitlab/", "https://"})
            VERIFY_REFUSED(siteAddress(wrong), "not a web address");
    }
};

FITLAB_SUITE(LinkTest)

} // namespace fitlab::test

#include "link_test.moc"

#include "core/formats/demos.h"
#include "core/formats/files.h"
#include "core/labs/lab.h"
#include "tests/app/window_driver.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

namespace fitlab::test {

class GuideTest : public QObject {
    Q_OBJECT

    static QStringList anchorsIn(const QString& path) {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        static const QRegularExpression signs(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
        QStringList anchors;
        for (const QRegularExpressionMatch& match : heading.globalMatch(QString::fromUtf8(readFile(path))))
            anchors << match.captured(1).toLower().remove(signs).replace(' ', '-');
        return anchors;
    }

private slots:
    void everyLinkInTheManualLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\((?!https?:)([^)#]*)#?([^)]*)\))");
        QStringList pages{FITLAB_SOURCE_DIR "/README.md"};
        for (QDirIterator found(FITLAB_SOURCE_DIR "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             found.hasNext();)
            pages << found.next();
        QCOMPARE_GT(pages.size(), 20);
        QStringList broken;
        for (const QString& page : pages) {
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(readFile(page)))) {
                const QString target =
                    match.capturedLength(1) == 0 ? page : QFileInfo(page).dir().filePath(match.captured(1));
                if (!QFileInfo::exists(target) ||
                    (match.capturedLength(2) > 0 && !anchorsIn(target).contains(match.captured(2))))
                    broken << page + ' ' + match.captured();
            }
        }
        QCOMPARE(broken.join('\n'), "");
    }

    void everyLabHasAPageWithAPictureThatFits() {
        WindowDriver user;
        for (const Lab& lab : labs()) {
            user.trigger(lab.id);
            user.shortcut("F1");
            auto& page = user.find<QTextBrowser>("guide-page");
            QCOMPARE(page.source().fileName(), lab.id + ".md");
            QCOMPARE_GE(user.find<QListWidget>("guide-contents").currentRow(), 0);
            VERIFY_MENTIONS(page.toPlainText(), QChar::ObjectReplacementCharacter);
            QCOMPARE_GT(page.document()->size().height(), 400);
            const QUrl picture("qrc:/docs/images/" + lab.id + "-lab.png");
            QCOMPARE_GT(page.document()->resource(QTextDocument::ImageResource, picture).value<QImage>().height(), 300);
            QCOMPARE(page.horizontalScrollBar()->maximum(), 0);
            QTest::keyClick(&page, Qt::Key_Escape);
            QVERIFY(!user.isShown("guide"));
        }
    }

    void theContentsAndTheBackButtonTurnPages() {
        WindowDriver user;
        user.shortcut("F1");
        auto& contents = user.find<QListWidget>("guide-contents");
        QTest::mouseClick(contents.viewport(), Qt::LeftButton, {}, contents.visualItemRect(contents.item(0)).center());
        QCOMPARE(user.find<QTextBrowser>("guide-page").source().fileName(), "first-steps.md");
        user.click("guide-back");
        QCOMPARE(contents.currentItem()->text(), "Fit");
    }

    void aLinkOpensItsDemonstration() {
        WindowDriver user;
        user.shortcut("F1");
        auto& page = user.find<QTextBrowser>("guide-page");
        QString link;
        for (int tries = 0; tries < 20 && !link.endsWith(".fitlab"); ++tries) {
            QTest::keyClick(&page, Qt::Key_Tab);
            link = page.textCursor().charFormat().anchorHref();
        }
        QTest::keyClick(&page, Qt::Key_Return);
        user.settle();
        QVERIFY(!user.isShown("guide"));
        QVERIFY(user.scene() == demoNamed(QFileInfo(link).baseName().section('-', 1)));
    }
};

FITLAB_SUITE(GuideTest)

} // namespace fitlab::test

#include "guide_test.moc"

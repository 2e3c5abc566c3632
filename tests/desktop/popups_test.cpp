#include "core/labs/lab.h"
#include "tests/core/scenes.h"
#include "tests/core/scratch_folder.h"
#include "tests/desktop/desk.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QDialog>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>
#include <QTest>

namespace fitlab::test {

/// Opens every kind of popup, menu and dialog, and leaves each by Esc and by its ordinary way out.
class PopupsTest : public QObject {
    Q_OBJECT

    using Deed = std::function<void()>;

    void play(const Deed& script) { QCOMPARE(m_desk->play(script), ""); }

    void leaveBothWays(const Deed& open, const Deed& ordinaryWayOut) {
        for (const Deed& leave : {Deed([] { Desk::press("Escape"); }), ordinaryWayOut}) {
            open();
            leave();
            m_desk->requireFreeWindow();
        }
    }

    void waitForQuestion() {
        Desk::waitUntil("a question", [] {
            return QApplication::activeWindow() && QApplication::activeWindow()->inherits("QMessageBox");
        });
    }

    void saveAs(const QString& name) {
        Desk::press("ctrl+shift+s");
        Desk::waitForWindow("Save the scene");
        Desk::press("ctrl+a");
        Desk::type(m_folder.filePath(name));
        Desk::press("Return");
    }

    QProcess m_windowManager;
    ScratchFolder m_folder;
    std::optional<Desk> m_desk;

private slots:
    void initTestCase() {
        QCOMPARE(QApplication::platformName(), "xcb");
        m_windowManager.start("openbox", {"--sm-disable", "--startup", "echo ready"});
        QVERIFY2(m_windowManager.waitForReadyRead(60'000), "openbox did not start");
    }

    void cleanupTestCase() {
        m_windowManager.terminate();
        m_windowManager.waitForFinished();
    }

    void init() { m_desk.emplace(); }

    void cleanup() {
        m_desk.reset();
        QSettings().clear();
    }

    void popups_data() {
        QTest::addColumn<QString>("opener");
        QTest::addColumn<Qt::MouseButton>("button");
        QTest::newRow("a plot's help") << "help" << Qt::LeftButton;
        QTest::newRow("a plot's menu") << "more" << Qt::LeftButton;
        QTest::newRow("the More plots button") << "more-plots" << Qt::LeftButton;
        QTest::newRow("a list box") << "QComboBox" << Qt::LeftButton;
        QTest::newRow("a text box's menu") << "QLineEdit" << Qt::RightButton;
    }

    void popups() {
        QFETCH(QString, opener);
        QFETCH(Qt::MouseButton, button);
        // This lab has more plots than a page shows. A smaller window would race with the window manager.
        if (opener == "more-plots")
            m_desk->window().document().submit({}, [](Scene& scene) { enterLab(scene, labNamed("classification")); });
        play([&] {
            const auto open = [&] {
                // A plot's buttons come with the focus.
                Desk::press("F6");
                m_desk->click(opener, button);
                Desk::waitForPopup();
            };
            leaveBothWays(open, [this] { m_desk->clickOutside(); });
        });
    }

    void theEditorsMenus() {
        m_desk->window().findChild<QAction*>("add-to-lesson")->trigger();
        play([this] {
            for (const char* button :
                 {"step-menu", "step-kind", "step-controls-add", "step-plots-add", "lesson-menu"}) {
                for (const bool byKey : {true, false}) {
                    m_desk->click(button);
                    Desk::waitForPopup();
                    byKey ? Desk::press("Escape") : m_desk->click("draftStatus");
                    Desk::waitUntil("the popup to go", [] { return !QApplication::activePopupWidget(); });
                }
            }
            m_desk->click("close-editor");
            m_desk->requireFreeWindow();
        });
    }

    void theStudentsId() {
        play([this] {
            const auto open = [this] {
                Desk::onGui([this] {
                    m_desk->window().open(FITLAB_SOURCE_DIR "/tests/data/format-3/homework-students.fitlesson");
                    return true;
                });
                Desk::waitForWindow("Your student id");
            };
            leaveBothWays(open, [this] { m_desk->click("Cancel"); });
        });
    }

    void aLinkLeadsFromTheHelpToTheGlossary() {
        play([this] {
            Desk::press("F6");
            m_desk->click("help");
            Desk::waitForPopup();
            Desk::press("Tab Return");
            Desk::waitForWindow("Glossary");
            Desk::press("Escape");
            m_desk->requireFreeWindow();
        });
    }

    void menus() {
        const QMenuBar* bar = m_desk->window().menuBar();
        play([&] {
            for (QAction* menu : Desk::onGui([bar] { return bar->actions(); })) {
                const auto open = [&] {
                    Desk::clickAt(Desk::onGui([&] { return bar->mapToGlobal(bar->actionGeometry(menu).center()); }));
                    Desk::waitForPopup();
                };
                leaveBothWays(open, [&] {
                    Desk::clickAt(
                        Desk::onGui([bar] { return bar->mapToGlobal(bar->rect().bottomRight()) - QPoint(9, 9); }));
                });
            }
            Desk::press("alt+a r");
            Desk::waitUntil("a submenu", [] {
                const QWidget* popup = QApplication::activePopupWidget();
                return popup && popup->property("title") == "&Real data";
            });
            Desk::press("Escape Escape");
            m_desk->requireFreeWindow();
        });
    }

    void dialogs_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("title");
        // Without a button, it is closed by the window manager.
        QTest::addColumn<QString>("button");
        QTest::newRow("gallery") << "ctrl+g" << "Demonstrations" << "";
        QTest::newRow("export") << "ctrl+e" << "Export" << "Cancel";
        QTest::newRow("columns") << "ctrl+v" << "Open Pasted cells" << "Cancel";
        QTest::newRow("the site for links") << "ctrl+shift+l" << "Site for links" << "Cancel";
        QTest::newRow("opening a link") << "alt+f i" << "Open a link" << "Cancel";
        QTest::newRow("keys") << "ctrl+F1" << "Keys and gestures" << "";
        QTest::newRow("guide") << "F1" << "Guide" << "";
        QTest::newRow("glossary") << "shift+F1" << "Glossary" << "";
        QTest::newRow("about") << "alt+h a" << "About Fitlab" << "OK";
        QTest::newRow("marking") << "alt+t k" << "Mark hand-ins" << "Close";
    }

    void dialogs() {
        QFETCH(QString, keys);
        QFETCH(QString, title);
        QFETCH(QString, button);
        QApplication::clipboard()->setText("x\ty\n1\t2\n2\t3\n3\t5\n");
        play([&] {
            const auto open = [&] {
                Desk::press(keys);
                Desk::waitForWindow(title);
            };
            leaveBothWays(open, [&] { button.isEmpty() ? Desk::press("alt+F4") : m_desk->click(button); });
        });
    }

    void aLessonsDialogs_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("title");
        QTest::newRow("the student's name") << "ctrl+shift+a" << "Save my answers";
        QTest::newRow("a handout without answers") << "alt+t w" << "Export a handout";
        QTest::newRow("forgetting") << "alt+s f" << "Fitlab";
    }

    void aLessonsDialogs() {
        QFETCH(QString, keys);
        QFETCH(QString, title);
        m_desk->window().findChild<QAction*>("lesson-overfitting")->trigger();
        play([&] {
            const auto open = [&] {
                Desk::press(keys);
                // A question has the same title as the window.
                Desk::waitUntil("a dialog",
                                [] { return qobject_cast<QDialog*>(QApplication::activeWindow()) != nullptr; });
                Desk::waitForWindow(title);
            };
            leaveBothWays(open, [this] { m_desk->click("Cancel"); });
        });
    }

    void theBlankScreenThePenAndTheQrCode() {
        m_desk->window().setPageAddress("https://example.edu/fitlab/");
        play([this] {
            for (const auto& [key, name] :
                 {std::pair{"b", "blank-screen-cover"}, {"d", "pen-layer"}, {"q", "qr-screen"}}) {
                const QWidget* cover =
                    Desk::onGui([this, wanted = name] { return m_desk->window().findChild<QWidget*>(wanted); });
                for (const char* wayOut : {"Escape", key}) {
                    Desk::press(key);
                    Desk::waitUntil(name, [cover] { return cover->isVisible(); });
                    Desk::press(wayOut);
                    Desk::waitUntil("it to go", [cover] { return !cover->isVisible(); });
                    m_desk->requireFreeWindow();
                }
            }
        });
    }

    void theQuestionOnClosing() {
        play([this] {
            m_desk->click("fitlab::PlotView");
            Desk::waitUntil("a point", [this] { return m_desk->window().document().present().hasUnsavedPoints(); });
            const auto open = [this] {
                Desk::press("alt+F4");
                waitForQuestion();
            };
            leaveBothWays(open, [this] { m_desk->click("Cancel"); });
        });
    }

    void theQuestionBeforeALinkCarriesATable() {
        m_desk->window().setPageAddress("https://example.edu/fitlab/");
        m_desk->window().document().openTable(tableOfSquares(9), false);
        play([this] {
            const auto open = [this] {
                Desk::press("q");
                waitForQuestion();
            };
            leaveBothWays(open, [this] { m_desk->click("Cancel"); });
        });
    }

    void presenting() {
        play([this] {
            const auto waitForFullScreen = [this](bool full) {
                Desk::waitUntil("the window's size",
                                [this, full] { return (m_desk->window().geometry().topLeft() == QPoint()) == full; });
            };
            for (const char* wayOut : {"Escape", "F5"}) {
                Desk::press("F5");
                waitForFullScreen(true);
                Desk::press(wayOut);
                waitForFullScreen(false);
                m_desk->requireFreeWindow();
            }
        });
    }

    void fileDialogs() {
        const QString kept = m_folder.fileWith("week3.fitlab", "precious");
        play([this] {
            for (const auto& [keys, title] : {std::pair{"ctrl+o", "Open"}, {"ctrl+s", "Save the scene"}}) {
                Desk::press(keys);
                Desk::waitForWindow(title);
                Desk::press("Escape");
                m_desk->requireFreeWindow();
            }
            const auto saveOverIt = [this] {
                saveAs("week3");
                waitForQuestion();
            };
            leaveBothWays(saveOverIt, [this] { m_desk->click("Cancel"); });
            saveAs("week 3.1");
            Desk::waitForWindow("week 3.1.fitlab – Fitlab");
            m_desk->requireFreeWindow();
        });
        QCOMPARE(readFile(kept), "precious");
        QVERIFY(QFile::exists(m_folder.filePath("week 3.1.fitlab")));
    }
};

FITLAB_SUITE(PopupsTest)

} // namespace fitlab::test

#include "popups_test.moc"

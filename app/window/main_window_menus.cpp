#include "app/document/file_dialogs.h"
#include "app/window/main_window.h"
#include "core/formats/demos.h"
#include "core/labs/lab.h"
#include "core/scene/rules.h"
#include "core/support/tr.h"
#include "widgets/dialogs/guide_dialog.h"
#include "widgets/dialogs/help_dialogs.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>

namespace fitlab {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(menu, "new", Tr::tr("&New scene"), QKeySequence::New,
               [this] { m_document.replace(Tr::tr("new scene"), {}); });
    addCommand(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, [this] {
        askForFileToOpen(
            this, Tr::tr("Open"),
            Tr::tr("Scenes, lessons, tables and pictures (*.fitlab *.fitlesson *.fitanswers *.csv *.tsv *.txt *.dat "
                   "*.xlsx *.ods *.png)"),
            [this](const QString& path) { open(path); });
    });
    if (!isInBrowser())
        addRecentMenu(menu->addMenu(Tr::tr("Open &recent")));
    menu->addSeparator();
    m_actions.save = addCommand(menu, "save", Tr::tr("&Save"), QKeySequence::Save, [this] {
        m_lessons.authoring().isEditing() ? m_lessons.authoring().save() : m_files.save();
    });
    m_actions.saveAs =
        addCommand(menu, "save-as", Tr::tr("Save &as…"), {"Ctrl+Shift+S"}, [this] { m_files.askToSaveAs(); });
    menu->addSeparator();
    m_exports.fillMenu(menu);
    menu->addSeparator();
    m_links.fillMenu(menu);
    menu->addSeparator();
    addCommand(menu, "quit", Tr::tr("&Quit"), {"Ctrl+Q"}, [this] { close(); })->setVisible(!isInBrowser());
}

void MainWindow::addRecentMenu(QMenu* menu) {
    menu->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : recentFiles())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
        menu->addSeparator();
        menu->addAction(Tr::tr("Clear the list"), this, forgetRecentFiles)->setEnabled(!recentFiles().empty());
    });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    m_actions.undo = addCommand(menu, "undo", Tr::tr("&Undo"), QKeySequence::Undo, [this] { undo(); });
    m_actions.redo = addCommand(menu, "redo", Tr::tr("&Redo"), {}, [this] { m_document.redo(); });
    m_actions.redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu->addSeparator();
    m_actions.newData = addEditCommand(menu, "new-data", Tr::tr("&New data"), {}, m_document, drawNewData);
    m_actions.pin = addEditCommand(menu, "pin", Tr::tr("&Pin fit"), {}, m_document, pinFit);
    m_actions.newData->setShortcuts({{"N"}, {"Ctrl+R"}});
    // The last rows are the same for every seed.
    const auto offerNewData = [this] {
        const Scene& scene = m_document.scene();
        m_actions.newData->setEnabled(!(scene.data.splitsByTime() && uses(scene, Shared::Table)));
    };
    connect(&m_document, &Document::changed, this, offerNewData);
    offerNewData();
    m_actions.pin->setShortcuts({{"P"}, {"Ctrl+P"}});
    addEditCommand(menu, "unpin-all", Tr::tr("Remove the pinned &fits"), {"Ctrl+Shift+P"}, m_document,
                   [](Scene& scene) { scene.pins.clear(); });
}

void MainWindow::addLabMenus() {
    m_tables.fillMenu(menuBar()->addMenu(Tr::tr("D&ata")));
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Labs"));
    m_gallery.fillMenu(menu->addMenu(Tr::tr("&Demonstrations")));
    menu->addSeparator();
    QMenu* forStudents = menuBar()->addMenu(Tr::tr("Le&ssons"));
    m_lessons.fillMenus(forStudents, menuBar()->addMenu(Tr::tr("&Teach")));

    int number = 0;
    for (const Lab& lab : labs()) {
        const QKeySequence keys = ++number <= 9 ? QKeySequence(QString("Ctrl+%1").arg(number)) : QKeySequence();
        addEditCommand(menu, lab.id, lab.title, keys, m_document, [&lab](Scene& scene) { enterLab(scene, &lab); });
    }
    menu->addSeparator();
    // The open lab's own buttons follow the list of labs.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (const LabAction& action : m_labView->labActions())
            addEditCommand(menu, action.id, action.label, {}, m_document, action.edit)
                ->setEnabled(action.edit != nullptr);
    });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    QAction* explain = addCommand(menu, "explain-verdict", Tr::tr("Show or hide the &whole verdict"), {"W"},
                                  [this] { m_labView->verdictBar().toggle(); });
    // A slide has its own command on this key.
    connect(&m_view, &ViewActions::changed, explain, [this, explain] { explain->setEnabled(!m_view.isPresenting()); });
    m_view.fillMenu(menu);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, "show-guide", Tr::tr("G&uide"), {"F1"}, [this] {
        auto* guide = findChild<GuideDialog*>();
        if (!guide) {
            guide = new GuideDialog(this);
            guide->addAction(m_view.presentAction());
            connect(guide, &GuideDialog::demoChosen, this,
                    [this](const QString& id) { m_gallery.open({id, demoNamed(id)}); });
        }
        guide->showPage(labOf(m_document.scene()).id);
    });
    m_actions.shortcuts = addCommand(menu, "show-shortcuts", Tr::tr("&Keys and gestures"), {"Ctrl+F1"}, [this] {
        showShortcuts(this, m_slides.actions() + m_tools.actions() << m_links.qrAction());
    });
    addCommand(menu, "show-glossary", Tr::tr("&Glossary"), {"Shift+F1"}, [this] { showGlossary(this); });
    addCommand(menu, "about", Tr::tr("&About Fitlab"), {}, [this] {
        showMessage(this, Tr::tr("About Fitlab"),
                    Tr::tr("Fitlab %1\nSee how linear models fit and overfit, and how to prevent "
                           "overfitting.\n\nFree software under the GNU General "
                           "Public License, version 3 or later. It comes with no warranty.")
                        .arg(QApplication::applicationVersion()));
    });
}

} // namespace fitlab

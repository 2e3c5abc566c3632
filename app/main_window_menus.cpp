#include "app/main_window.h"
#include "core/labs/lab.h"
#include "core/support/tr.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace fitlab {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(menu, "new", Tr::tr("&New scene"), QKeySequence::New,
               [this] { m_document.replace(Tr::tr("new scene"), {}, {}); });
    addCommand(menu, "open", Tr::tr("&Open…"), QKeySequence::Open,
               [this] { m_files.askToOpen([this](const QString& path) { open(path); }); });
    menu->addSeparator();
    addCommand(menu, "save", Tr::tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    addCommand(menu, "save-as", Tr::tr("Save &as…"), {"Ctrl+Shift+S"}, [this] { m_files.askToSaveAs(); });
    menu->addSeparator();

    m_actions.exports = new QMenu(this);
    m_exports.fillMenu(m_actions.exports);
    menu->addActions(m_actions.exports->actions());
    menu->addSeparator();
    addCommand(menu, "quit", Tr::tr("&Quit"), {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    m_actions.undo = m_document.history().createUndoAction(this, Tr::tr("&Undo"));
    m_actions.undo->setObjectName("undo");
    m_actions.undo->setShortcut(QKeySequence::Undo);
    m_actions.redo = m_document.history().createRedoAction(this, Tr::tr("&Redo"));
    m_actions.redo->setObjectName("redo");
    m_actions.redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
    menu->addActions({m_actions.undo, m_actions.redo});
    menu->addSeparator();
    const auto addEdit = [&](const QString& name, const QString& text, const QKeySequence& keys, const Edit& edit) {
        return addCommand(menu, name, text, keys,
                          [this, text, edit] { m_document.submit(QString(text).remove('&'), edit); });
    };
    m_actions.newData = addEdit("new-data", Tr::tr("&New data"), {"Ctrl+R"}, drawNewData);
    m_actions.pin = addEdit("pin", Tr::tr("&Pin fit"), {"Ctrl+P"}, pinFit);
    addEdit("unpin-all", Tr::tr("Remove the pinned &fits"), {"Ctrl+Shift+P"}, [](Scene& scene) { scene.pins.clear(); });
}

void MainWindow::addLabMenus() {
    m_tables.fillMenu(menuBar()->addMenu(Tr::tr("D&ata")));
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Lab"));
    m_actions.demos = menuBar()->addMenu(Tr::tr("&Demonstrations"));
    m_gallery.fillMenu(m_actions.demos);

    int number = 0;
    for (const Lab& lab : labs()) {
        const QKeySequence keys = ++number <= 9 ? QKeySequence(QString("Ctrl+%1").arg(number)) : QKeySequence();
        addCommand(menu, lab.key(), lab.title(), keys,
                   [this, &lab] { m_document.submit(lab.title(), [&lab](Scene& scene) { enterLab(scene, lab.id); }); });
    }
    menu->addSeparator();
    // The open lab's own buttons follow the list of labs.
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (const LabAction& action : m_labView->labActions())
            addCommand(menu, action.id, action.label, {}, [this, action] {
                m_document.submit(action.label, action.edit);
            })->setEnabled(action.edit != nullptr);
    });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    addCommand(menu, "reset-zoom", Tr::tr("Reset &zoom"), {"Ctrl+0"}, [this] { m_labView->grid().resetZoom(); });
    addCommand(menu, "all-plots", Tr::tr("Show &all plots"), QKeySequence::Cancel,
               [this] { m_labView->grid().showAllPlots(); });
    addCommand(menu, "full-screen", Tr::tr("&Full screen"), {"F11"},
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    QAction* dark = addCommand(menu, "dark", Tr::tr("&Dark theme"), {"Ctrl+D"}, [this] { setDark(!m_theme.isDark()); });
    dark->setCheckable(true);
    dark->setChecked(m_theme.isDark());
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, "gestures", Tr::tr("&Touching the plots"), QKeySequence::HelpContents, [this] {
        QMessageBox::information(
            this, Tr::tr("Touching the plots"),
            Tr::tr("Drag a point or a centre to move it, and right-click it to remove it. Click on empty space to add "
                   "a point.\n\n"
                   "Drag anywhere on a curve with a marker to set the degree, γ, λ or training size.\n\n"
                   "Hover to read values. The wheel zooms, with Shift only up and down, and a double-click resets.\n\n"
                   "Each plot’s ? says what it shows, ↗ enlarges it, and ··· exports it."));
    });
    addCommand(menu, "about", Tr::tr("&About Fitlab"), {}, [this] {
        QMessageBox::about(
            this, Tr::tr("About Fitlab"),
            Tr::tr(
                "Fitlab %1\nSee how linear models fit, overfit and are cured.\n\nFree software under the GNU General "
                "Public License, version 3 or later. It comes with no warranty.")
                .arg(QApplication::applicationVersion()));
    });
}

} // namespace fitlab

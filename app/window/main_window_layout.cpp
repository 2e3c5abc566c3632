// Where MainWindow's parts go, and when they are shown.

#include "app/window/main_window.h"
#include "core/support/tr.h"
#include "widgets/controls/lab_list.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QPushButton>

namespace fitlab {

// The buttons lie on the menu bar, to the right of its menus.
QWidget* MainWindow::makeTopBar() {
    menuBar()->setNativeMenuBar(false);
    auto* bar = new QWidget(menuBar());
    bar->setObjectName("topBar");
    const auto commandButton = [this](const char* name, const QString& label) {
        return buttonFor(findChild<QAction*>(name), label);
    };
    m_starters = new QWidget(bar);
    QPushButton* gallery = commandButton("gallery", Tr::tr("Demonstrations…"));
    gallery->setObjectName("open-gallery");
    auto* starters = new QHBoxLayout(m_starters);
    starters->setContentsMargins({});
    starters->setSpacing(8);
    starters->addWidget(gallery);
    if (QWidget* invitation = m_lessons.makeInvitation())
        starters->addWidget(invitation);

    // The strips make do with the room that is left, so that one which appears moves nothing.
    auto* strips = new QWidget(bar);
    strips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* progress = new QHBoxLayout(strips);
    progress->setContentsMargins({});
    progress->addStretch();
    progress->addWidget(m_jobs.progressStrip());
    progress->addWidget(m_presenter.progressStrip());
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(24, 0, 12, 0);
    row->setSpacing(6);
    row->addWidget(m_starters);
    row->addWidget(strips, 1);
    for (const auto& [action, icon] :
         {std::pair(m_actions.undo, ":/icons/undo.svg"), {m_actions.redo, ":/icons/redo.svg"}}) {
        QPushButton* button = buttonFor(action, {});
        button->setIcon(QIcon(icon));
        button->setProperty("quiet", true);
        row->addWidget(button);
    }
    row->addWidget(buttonFor(m_view.presentAction(), Tr::tr("Present")));
    row->addWidget(commandButton("export-plot", Tr::tr("Export")));
    row->setSizeConstraint(QLayout::SetNoConstraint);
    return bar;
}

QLayout* MainWindow::makeColumns() {
    m_panel->addCommand(Section::Model, m_actions.pin);
    m_panel->addCommand(Section::Data, m_actions.newData);
    m_panel->addNotes(m_labView->scoreList(), m_labView->adviceList(), m_labView->equationView());
    connect(m_labView, &LabView::equationChanged, m_panel, &ParameterPanel::setHasEquation);
    connect(m_labView, &LabView::hintChanged, m_labList, &LabList::showHint);
    auto* side = new QVBoxLayout(m_sideColumn);
    side->setContentsMargins({});
    side->setSpacing(0);
    side->addWidget(m_lessons.player().pane(), 1);
    side->addWidget(m_panel);
    auto* columns = new QHBoxLayout;
    columns->setContentsMargins({});
    columns->setSpacing(0);
    columns->addWidget(m_labList);
    columns->addWidget(m_lessons.authoring().columnPlace());
    columns->addWidget(m_tables.pane());
    columns->addWidget(m_labView, 1);
    columns->addWidget(m_sideColumn);
    return columns;
}

void MainWindow::arrange() {
    const bool inLesson = m_lessons.player().lesson() != nullptr;
    const bool presenting = m_view.isPresenting();
    menuBar()->setHidden(presenting);
    // In a small window the plots need the room, and the menus hold all that these offer.
    const bool cramped = width() < 1060 || height() < 560;
    m_starters->setHidden(width() < 1270);
    const int menusEnd = menuBar()->actionGeometry(menuBar()->actions().back()).right();
    m_topBar->setGeometry(menusEnd, 0, width() - menusEnd, menuBar()->sizeHint().height());
    m_topBar->setHidden(m_topBar->width() < 250);
    const bool editing = m_lessons.authoring().isEditing() && !presenting;
    m_lessons.authoring().columnPlace()->setVisible(editing);
    m_lessons.authoring().barPlace()->setVisible(editing);
    m_actions.save->setText(m_lessons.authoring().isEditing() ? Tr::tr("&Save the lesson") : Tr::tr("&Save"));
    m_actions.saveAs->setText(editing ? Tr::tr("Save the scene &as…") : Tr::tr("Save &as…"));
    m_actions.newData->setEnabled(!m_lessons.player().limitsChanges());
    m_labList->setHidden(presenting || inLesson || editing || cramped);
    m_labView->setInLesson(inLesson);
    const bool wanted = m_view.showsControls();
    m_panel->setVisible(wanted && !(presenting && m_panel->isEmpty()));
    m_sideColumn->setVisible(presenting ? !m_panel->isHidden() : inLesson || wanted);
    m_sideColumn->setFixedWidth(inLesson && !presenting && !cramped ? 360 : qRound(258 * m_theme.leastScale));
}

void MainWindow::resizeEvent(QResizeEvent*) {
    arrange();
}

} // namespace fitlab

// Where MainWindow's parts go, and when they are shown.

#include "app/window/main_window.h"
#include "core/support/tr.h"
#include "widgets/controls/lab_list.h"
#include "widgets/controls/parameter_panel.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>

namespace fitlab {
namespace {

QPushButton* buttonFor(QAction* action, const QString& label) {
    QPushButton* button = namedButton(action->objectName(), label);
    const auto follow = [button, action] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

QWidget* MainWindow::makeTopBar() {
    auto* bar = new QFrame;
    bar->setObjectName("topBar");
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* brand = new QLabel("Fitlab");
    brand->setObjectName("brand");
    brand->setFixedWidth(m_labList->width() - 10);
    m_demoButton = namedButton("open-gallery", {});
    m_demoButton->setToolTip(Tr::tr("Open the gallery of demonstrations"));
    connect(m_demoButton, &QPushButton::clicked, &m_gallery, &GalleryActions::showGallery);
    m_demoButton->setFixedWidth(220);
    QPushButton* lessonsButton = namedButton({}, Tr::tr("Lessons"));
    lessonsButton->setProperty("dropsDown", true);
    lessonsButton->setMenu(m_actions.lessons);
    auto* exportButton = new QPushButton(Tr::tr("Export"));
    exportButton->setObjectName("primary");
    exportButton->setMenu(m_actions.exports);

    // The strips make do with the room that is left, so that one which appears never widens the window.
    m_strips = new QWidget(bar);
    m_strips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* strips = new QHBoxLayout(m_strips);
    strips->setContentsMargins({});
    strips->addStretch();
    strips->addWidget(m_jobs.progressStrip());
    strips->addWidget(m_presenter.progressStrip());
    for (QWidget** place : {&m_stripsInBar, &m_stripsInMenu})
        (new QHBoxLayout(*place = new QWidget))->setContentsMargins({});
    m_stripsInMenu->setFixedSize(300, 26);
    menuBar()->setCornerWidget(m_stripsInMenu);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(18, 3, 10, 8);
    row->setSpacing(cardGap);
    row->addWidget(brand);
    row->addWidget(lessonsButton);
    row->addWidget(m_demoButton);
    row->addWidget(buttonFor(m_actions.newData, Tr::tr("New data")));
    row->addWidget(buttonFor(m_actions.pin, Tr::tr("Pin fit")));
    row->addWidget(buttonFor(m_actions.undo, Tr::tr("Undo")));
    row->addWidget(buttonFor(m_actions.redo, Tr::tr("Redo")));
    row->addWidget(m_stripsInBar, 1);
    row->addWidget(buttonFor(m_view.presentAction(), Tr::tr("Present")));
    row->addWidget(exportButton);
    return bar;
}

QLayout* MainWindow::makeColumns() {
    auto* side = new QVBoxLayout(m_sideColumn);
    side->setContentsMargins({});
    side->setSpacing(cardGap);
    side->addWidget(m_lessons.player().pane(), 1);
    side->addWidget(m_panel);
    if (QWidget* invitation = m_lessons.makeInvitation())
        m_labList->addAtTop(invitation);
    auto* columns = new QHBoxLayout;
    columns->setContentsMargins(8, 10, 10, 6);
    columns->setSpacing(cardGap);
    columns->addWidget(m_labList);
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
    m_topBar->setHidden(presenting || cramped);
    m_labList->setHidden(presenting || inLesson || cramped);
    if (QWidget* place = cramped ? m_stripsInMenu : m_stripsInBar; m_strips->parentWidget() != place)
        place->layout()->addWidget(m_strips);
    const bool wanted = m_view.showsControls();
    m_panel->setVisible(wanted && !m_panel->isEmpty());
    m_sideColumn->setVisible(presenting ? !m_panel->isHidden() : inLesson || wanted);
    m_sideColumn->setFixedWidth(inLesson && !presenting && !cramped ? 360 : qRound(278 * m_theme.leastScale));
}

void MainWindow::resizeEvent(QResizeEvent*) {
    arrange();
}

} // namespace fitlab

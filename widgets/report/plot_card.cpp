#include "widgets/report/plot_card.h"

#include "core/figure/figure_csv.h"
#include "core/support/tr.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/help_dialogs.h"
#include "widgets/dialogs/numbers_dialog.h"
#include "widgets/plot/plot_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QMenu>
#include <QToolButton>

namespace fitlab {

PlotCard::PlotCard(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_view(new PlotView(editor, this)), m_buttons(new QWidget(this)) {
    auto* column = new QVBoxLayout(m_buttons);
    column->setContentsMargins({});
    column->setSpacing(0);
    QToolButton* help = addButton("help", "?", Tr::tr("What this plot shows"));
    connect(help, &QToolButton::clicked, this,
            [this, help] { popUpHelp(this, m_help, help->mapToGlobal(help->rect().bottomRight())); });

    m_enlarge = addButton("enlarge", {}, {});
    setEnlarged(false);
    connect(m_enlarge, &QToolButton::clicked, this, &PlotCard::enlargeToggled);

    QToolButton* more = addButton("more", "···", Tr::tr("Export or copy this plot"));
    auto* menu = new QMenu(more);
    menu->addAction(Tr::tr("Export this plot…"), this, &PlotCard::exportRequested);
    menu->addAction(Tr::tr("Copy this plot"), this, &PlotCard::copyRequested);
    menu->addAction(Tr::tr("Show the numbers…"), this, [this] { showNumbersOf(m_view->shownFigure(), this); });
    QAction* numbers = menu->addAction(Tr::tr("Copy the numbers"), this, [this] {
        QGuiApplication::clipboard()->setText(gridsToCells(m_view->shownFigure().grids));
    });
    numbers->setObjectName("copy-numbers");
    QAction* reset = menu->addAction(Tr::tr("Reset zoom"), m_view, &PlotView::resetZoom);
    connect(menu, &QMenu::aboutToShow, this, [this, numbers, reset] {
        numbers->setVisible(!m_view->shownFigure().grids.empty());
        reset->setVisible(!m_view->shownFigure().isAllText());
    });
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    m_buttons->adjustSize();
    connect(qApp, &QApplication::focusChanged, m_buttons, [this] { placeButtons(); });
}

PlotCard::~PlotCard() {
    // The focus may change while the children go.
    disconnect(qApp, nullptr, m_buttons, nullptr);
}

QToolButton* PlotCard::addButton(const QString& name, const QString& glyph, const QString& tip) {
    QToolButton* button = glyphButton(name, glyph, tip);
    button->setFixedSize(plotButtonSize, plotButtonSize);
    button->setProperty("onCard", true);
    m_buttons->layout()->addWidget(button);
    return button;
}

void PlotCard::setTheme(const Theme& theme) {
    m_view->setTheme(theme);
}

void PlotCard::setEnlarged(bool enlarged) {
    m_enlarge->setText(enlarged ? "↙" : "↗");
    m_enlarge->setToolTip(enlarged ? Tr::tr("Back to all plots") : Tr::tr("Enlarge this plot"));
    m_enlarge->setAccessibleName(m_enlarge->toolTip());
    m_isEnlarged = enlarged;
    placeButtons();
}

void PlotCard::allowButtons(bool allowed) {
    m_allowsButtons = allowed;
    placeButtons();
}

void PlotCard::placeButtons() {
    m_buttons->move(width() - m_buttons->width(), 3);
    m_buttons->setVisible(m_allowsButtons &&
                          (m_isEnlarged || underMouse() || isAncestorOf(QApplication::focusWidget())));
}

void PlotCard::resizeEvent(QResizeEvent*) {
    m_view->setGeometry(rect());
    placeButtons();
}

void PlotCard::enterEvent(QEnterEvent*) {
    m_buttons->setVisible(m_allowsButtons);
}

void PlotCard::leaveEvent(QEvent*) {
    placeButtons();
}

} // namespace fitlab

#include "widgets/plot_grid.h"

#include "widgets/dialog_parts.h"
#include "widgets/plot/plot_view.h"
#include "widgets/report_painting.h"

#include <QLabel>

namespace fitlab {

PlotGrid::PlotGrid(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_failure(plainLabel("failure")) {
    setMinimumSize(480, 320);
    m_failure->setParent(this);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->hide();
}

PlotCard* PlotGrid::makeCard(const Figure& figure) {
    auto* card = new PlotCard(m_editor, this);
    card->view().setObjectName(figure.id);
    card->setTheme(m_theme);
    connect(&card->view(), &PlotView::linkHovered, this, &PlotGrid::linkHovered);
    connect(&card->view(), &PlotView::pointHovered, this, &PlotGrid::pointHovered);
    connect(card, &PlotCard::exportRequested, this, [this, id = figure.id] { emit exportRequested(id); });
    connect(card, &PlotCard::copyRequested, this, [this, id = figure.id] { emit copyRequested(id); });
    connect(card, &PlotCard::enlargeToggled, this, [this, card] {
        m_enlarged = m_enlarged == card ? nullptr : card;
        placeCards();
    });
    return card;
}

void PlotGrid::setFigures(const std::vector<Figure>& figures, bool holdAxes) {
    m_failure->hide();
    std::vector<Slot> unused = std::exchange(m_slots, {});
    for (const Figure& figure : figures) {
        const auto old = std::ranges::find_if(
            unused, [&figure](const Slot& slot) { return slot.id == figure.id && slot.part == figure.part; });
        const bool isNew = old == unused.end();
        PlotCard* card = isNew ? makeCard(figure) : old->card;
        if (!isNew)
            unused.erase(old);
        if (isNew || !figure.pending)
            card->view().setFigure(figure, holdAxes);
        card->setHelp(figure.help);
        m_slots.push_back({figure.id, figure.part, figure.cell, figure.pending, card});
    }
    for (const Slot& slot : unused) {
        if (m_enlarged == slot.card)
            m_enlarged = nullptr;
        // Its own event handler may be what led here.
        slot.card->hide();
        slot.card->view().setObjectName({});
        slot.card->deleteLater();
    }
    placeCards();
}

void PlotGrid::setFailure(const QString& message) {
    setFigures({}, false);
    m_failure->setText(message);
    m_failure->show();
}

void PlotGrid::setTheme(const Theme& theme) {
    m_theme = theme;
    for (const Slot& slot : m_slots)
        slot.card->setTheme(theme);
}

void PlotGrid::setLitLink(int link) {
    for (const Slot& slot : m_slots)
        slot.card->view().setLitLink(link);
}

void PlotGrid::setLitPoint(const std::optional<QPointF>& place) {
    for (const Slot& slot : m_slots)
        slot.card->view().setLitPoint(place);
}

void PlotGrid::dimStale(bool pending, bool all) {
    for (const Slot& slot : m_slots)
        slot.card->view().setStale(all || (pending && slot.pending));
}

void PlotGrid::resetZoom() {
    for (const Slot& slot : m_slots)
        slot.card->view().resetZoom();
}

void PlotGrid::showAllPlots() {
    m_enlarged = nullptr;
    placeCards();
}

void PlotGrid::enlargeNext() {
    auto next = m_enlarged ? std::ranges::find(m_slots, m_enlarged, &Slot::card) + 1
                           : std::ranges::find(m_slots, currentPlot(), &Slot::id);
    m_enlarged = next == m_slots.end() ? nullptr : next->card;
    placeCards();
}

void PlotGrid::focusNext() {
    std::vector<PlotView*> views;
    for (const Slot& slot : m_slots) {
        if (slot.card->isVisible())
            views.push_back(&slot.card->view());
    }
    const auto focused = std::ranges::find_if(views, &QWidget::hasFocus);
    if (!views.empty())
        (views.end() - focused > 1 ? *(focused + 1) : views.front())->setFocus(Qt::TabFocusReason);
}

std::vector<Figure> PlotGrid::shownFigures() const {
    std::vector<Figure> figures;
    for (const Slot& slot : m_slots) {
        figures.push_back(slot.card->view().shownFigure());
        figures.back().cell = slot.cell;
    }
    return figures;
}

QString PlotGrid::currentPlot() const {
    for (const Slot& slot : m_slots) {
        if (slot.card == m_enlarged || slot.card->view().hasFocus())
            return slot.id;
    }
    for (const Slot& slot : m_slots) {
        if (slot.card->underMouse())
            return slot.id;
    }
    return m_slots.empty() ? QString() : m_slots.front().id;
}

void PlotGrid::placeCards() {
    m_failure->setGeometry(rect());
    for (const Slot& slot : m_slots) {
        const bool enlarged = slot.card == m_enlarged;
        slot.card->setEnlarged(enlarged);
        slot.card->setGeometry(enlarged ? rect() : cardRect(slot.cell, rect()));
        slot.card->setVisible(enlarged || m_enlarged == nullptr);
    }
}

void PlotGrid::resizeEvent(QResizeEvent*) {
    placeCards();
}

} // namespace fitlab

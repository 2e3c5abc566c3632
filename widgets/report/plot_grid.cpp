#include "widgets/report/plot_grid.h"

#include "core/figure/figure_words.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"
#include "widgets/dialogs/numbers_dialog.h"
#include "widgets/plot/plot_view.h"
#include "widgets/report/report_painting.h"

#include <QApplication>
#include <QLabel>

namespace fitlab {

PlotGrid::PlotGrid(SceneEditor& editor, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_failure(plainLabel("failure")) {
    m_failure->setParent(this);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->setFocusPolicy(Qt::TabFocus);
    m_failure->hide();
}

PlotCard* PlotGrid::makeCard(const Figure& figure) {
    auto* card = new PlotCard(m_editor, this);
    card->view().setObjectName(figure.id);
    card->setTheme(m_theme);
    card->allowButtons(m_allowsButtons);
    connect(&card->view(), &PlotView::linkHovered, this, &PlotGrid::linkHovered);
    connect(&card->view(), &PlotView::pointHovered, this, [this](const std::optional<QPointF>& place) {
        if (place)
            emit pointHovered(*place);
        // Only a matrix has rows to highlight; elsewhere that would redraw plots for nothing.
        if (std::ranges::any_of(m_slots,
                                [](const Slot& slot) { return !slot.card->view().grids().bounds().isEmpty(); }))
            highlightPoint(place ? place : m_chosenPoint);
    });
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
    // A plot that has just been switched on must be seen.
    const auto added = std::ranges::find_if(figures, [this](const Figure& figure) {
        return std::ranges::count(m_slots, figure.id, &Slot::id) == 0 && shapeOf(figure) != PlotCell::Shape::Listed;
    });
    if (!std::exchange(m_isNewScene, false) && added != figures.end())
        m_wanted = {added->id, added->part};
    std::vector<Slot> unused = std::exchange(m_slots, {});
    for (const Figure& figure : figures) {
        const auto old = std::ranges::find_if(
            unused, [&figure](const Slot& slot) { return slot.id == figure.id && slot.part == figure.part; });
        const bool isNew = old == unused.end();
        PlotCard* card = isNew ? makeCard(figure) : old->card;
        const PlotCell::Shape shape = !isNew && figure.pending ? old->shape : shapeOf(figure);
        if (!isNew)
            unused.erase(old);
        if (isNew || !figure.pending)
            card->view().setFigure(figure, holdAxes);
        card->setHelp(helpOn(figure));
        m_slots.push_back({figure.id, figure.part, figure.cell, shape, figure.pending, card});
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
    const bool isNew = m_failure->isHidden() || m_failure->text() != message;
    setFigures({}, false);
    m_failure->setText(message);
    m_failure->show();
    if (isNew)
        announce(*this, message);
}

void PlotGrid::setTheme(const Theme& theme) {
    m_theme = theme;
    for (const Slot& slot : m_slots)
        slot.card->setTheme(theme);
    placeCards();
}

void PlotGrid::setHighlightedLink(int link) {
    for (const Slot& slot : m_slots)
        slot.card->view().setHighlightedLink(link);
}

void PlotGrid::setHighlightedPoint(const std::optional<QPointF>& place) {
    m_chosenPoint = place;
    highlightPoint(place);
}

void PlotGrid::highlightPoint(const std::optional<QPointF>& place) {
    for (const Slot& slot : m_slots)
        slot.card->view().setHighlightedPoint(place);
}

void PlotGrid::dimStale(bool pending, bool all) {
    for (const Slot& slot : m_slots)
        slot.card->view().setStale(all || (pending && slot.pending));
}

void PlotGrid::resetZoom() {
    for (const Slot& slot : m_slots)
        slot.card->view().resetZoom();
}

void PlotGrid::allowButtons(bool allowed) {
    m_allowsButtons = allowed;
    for (const Slot& slot : m_slots)
        slot.card->allowButtons(allowed);
}

void PlotGrid::setShowing(Showing showing) {
    m_showing = showing;
    placeCards();
}

QStringList PlotGrid::pageTitles() const {
    QStringList titles;
    for (const PlotPage& cells : m_pages) {
        QStringList names;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].isValid() && (titles.empty() || !m_pages.front()[i].isValid()))
                names << m_slots[i].card->view().accessibleName();
        }
        titles << names.join("  ·  ");
    }
    return titles;
}

void PlotGrid::showPage(qsizetype page) {
    for (std::size_t i = 0; i < m_slots.size() && page < pageCount(); ++i) {
        if (m_pages[page][i].isValid() && (page == 0 || !m_pages.front()[i].isValid()))
            m_wanted = {m_slots[i].id, m_slots[i].part};
    }
    showAllPlots();
}

void PlotGrid::resetPaging() {
    m_wanted = {};
    m_isNewScene = true;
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

const PlotGrid::Slot* PlotGrid::currentSlot() const {
    for (const Slot& slot : m_slots) {
        if (slot.card == m_enlarged || slot.card->isAncestorOf(QApplication::focusWidget()))
            return &slot;
    }
    for (const Slot& slot : m_slots) {
        if (slot.card->underMouse())
            return &slot;
    }
    return m_slots.empty() ? nullptr : &m_slots.front();
}

QString PlotGrid::currentPlot() const {
    return currentSlot() ? currentSlot()->id : QString();
}

void PlotGrid::showNumbers() {
    const Slot* slot = currentSlot();
    const auto isShown = [](const Slot& each) { return !each.card->isHidden(); };
    if (const auto first = std::ranges::find_if(m_slots, isShown); first != m_slots.end())
        showNumbersOf((isShown(*slot) ? *slot : *first).card->view().shownFigure(), this);
}

void PlotGrid::placeCards() {
    m_failure->setGeometry(rect());
    std::vector<PlotCell> cells;
    PlotPage whole;
    for (const Slot& slot : m_slots) {
        cells.push_back({slot.id, slot.cell, slot.shape});
        whole.push_back(slot.cell);
    }
    const QSizeF room = QSizeF(size() + QSize(cardGap, cardGap)) / m_theme.scale;
    m_pages = m_showing == Showing::All ? std::vector<PlotPage>{whole}
                                        : pagesOf(cells, room, m_showing == Showing::OneRow ? 1 : cells.size());
    const auto wanted = static_cast<std::size_t>(
        std::ranges::find(m_slots, m_wanted, [](const Slot& slot) { return std::pair(slot.id, slot.part); }) -
        m_slots.begin());
    const auto holdsWanted = [wanted](const PlotPage& each) { return wanted >= each.size() || each[wanted].isValid(); };
    m_page = std::ranges::find_if(m_pages, holdsWanted) - m_pages.begin();
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        PlotCard& card = *m_slots[i].card;
        const QRectF cell = &card == m_enlarged ? QRectF(0, 0, 1, 1) : m_enlarged ? QRectF() : m_pages[m_page][i];
        card.setEnlarged(&card == m_enlarged);
        if (cell.isValid())
            card.setGeometry(cardRect(cell, rect()));
        card.setVisible(cell.isValid());
    }
    emit paged(pageCount());
}

void PlotGrid::resizeEvent(QResizeEvent*) {
    placeCards();
}

} // namespace fitlab

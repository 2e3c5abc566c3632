#pragma once

#include "widgets/report/paging.h"
#include "widgets/report/plot_card.h"

class QLabel;

namespace fitlab {

/// The cards of one lab. Those that would be too small to read wait on further pages.
class PlotGrid : public QWidget {
    Q_OBJECT

public:
    PlotGrid(SceneEditor& editor, QWidget* parent);

    /// A figure that is pending keeps the picture that its card had.
    void setFigures(const std::vector<Figure>& figures, bool holdAxes);
    /// Shows why there are no figures.
    void setFailure(const QString& message);
    void setTheme(const Theme& theme);
    void setHighlightedLink(int link);
    /// Rings the point with these values in each plot that has it.
    void setHighlightedPoint(const std::optional<QPointF>& place);
    /// Dims the pending cards, or all of them when nothing of the present scene is known yet.
    void dimStale(bool pending, bool all);
    void resetZoom();
    /// A slide shows the cards' buttons only while the mouse moves.
    void allowButtons(bool allowed);
    enum class Showing { WhatFits, OneRow, All };
    void setShowing(Showing showing);
    qsizetype pageCount() const { return std::ssize(m_pages); }
    qsizetype page() const { return m_page; }
    QStringList pageTitles() const;
    void showPage(qsizetype page);
    /// The next figures belong to another scene, and are shown from their first page.
    void resetPaging();

    void showAllPlots();
    bool showsMainPlot() const { return !m_slots.empty() && !m_slots.front().card->isHidden(); }
    bool hasEnlarged() const { return m_enlarged != nullptr; }
    /// Enlarges the current plot, then each following one, and after the last shows them all.
    void enlargeNext();
    /// Gives the keyboard to the first plot, or to the one after that which has it.
    void focusNext();

    std::vector<Figure> shownFigures() const;
    /// The card that is enlarged, has the focus or is under the pointer, or else the first.
    QString currentPlot() const;
    /// Opens the table of the current plot's numbers.
    void showNumbers();

signals:
    void paged(qsizetype pageCount);
    void linkHovered(int link);
    void pointHovered(QPointF place);
    void exportRequested(const QString& plotId);
    void copyRequested(const QString& plotId);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Slot {
        QString id;
        int part;
        QRectF cell;
        PlotCell::Shape shape;
        bool pending;
        PlotCard* card;
    };

    PlotCard* makeCard(const Figure& figure);
    const Slot* currentSlot() const;
    void placeCards();
    void highlightPoint(const std::optional<QPointF>& place);

    SceneEditor& m_editor;
    std::vector<Slot> m_slots;
    /// Stays highlighted while the pointer is on no other point.
    std::optional<QPointF> m_chosenPoint;
    const PlotCard* m_enlarged = nullptr;
    Showing m_showing = Showing::WhatFits;
    std::vector<PlotPage> m_pages;
    qsizetype m_page = 0;
    /// The id and part of the plot whose page is shown.
    std::pair<QString, int> m_wanted;
    bool m_allowsButtons = true;
    bool m_isNewScene = true;
    QLabel* m_failure;
    Theme m_theme = Theme::light();
};

} // namespace fitlab

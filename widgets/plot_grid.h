#pragma once

#include "widgets/plot_card.h"

class QLabel;

namespace fitlab {

/// The cards of one lab, each in its figure's cell.
class PlotGrid : public QWidget {
    Q_OBJECT

public:
    PlotGrid(SceneEditor& editor, QWidget* parent);

    /// A figure that is pending keeps the picture that its card had.
    void setFigures(const std::vector<Figure>& figures, bool holdAxes);
    /// Shows why there are no figures.
    void setFailure(const QString& message);
    void setTheme(const Theme& theme);
    void setLitLink(int link);
    /// Dims the pending cards, or all of them when nothing of the present scene is known yet.
    void dimStale(bool pending, bool all);
    void resetZoom();
    void showAllPlots();

    std::vector<Figure> shownFigures() const;
    /// The card that is under the pointer or enlarged, or else the first.
    QString currentPlot() const;

signals:
    void linkHovered(int link);
    void exportRequested(const QString& plotId);
    void copyRequested(const QString& plotId);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Slot {
        QString id;
        int part;
        QRectF cell;
        bool pending;
        PlotCard* card;
    };

    PlotCard* makeCard(const Figure& figure);
    void placeCards();

    SceneEditor& m_editor;
    std::vector<Slot> m_slots;
    const PlotCard* m_enlarged = nullptr;
    QLabel* m_failure;
    Theme m_theme = Theme::light();
};

} // namespace fitlab

#pragma once

#include "widgets/plot/figure_plot.h"

namespace fitlab {

/// Text that wraps within its place in the layout, and ends in an ellipsis where it runs out of room.
class Caption : public QCPTextElement {
public:
    using QCPTextElement::QCPTextElement;
    void write(const QString& text, const QFont& font, const QColor& colour);

protected:
    void draw(QCPPainter* painter) override;
    QSize minimumOuterSizeHint() const override { return {}; }
    QSize maximumOuterSizeHint() const override { return mMaximumSize; }
};

/// The title, and the legend for what is not named in place, above the axes so that they never hide data. The entries
/// share the title's line if all of them fit there, and otherwise flow beneath it.
class Heading : public QCPLegend {
public:
    /// Adds itself to the plot's layout, as the first row.
    explicit Heading(QCustomPlot& plot);

    /// Sets its own height, which the axes need before there can be plottables.
    void arrange(const QString& title, const std::vector<Name>& listed, const Theme& theme);
    void addEntries(const Plottables& plottables);

    void updateLayout() override {}
    QSize minimumOuterSizeHint() const override { return {}; }
    QSize maximumOuterSizeHint() const override { return mMaximumSize; }

private:
    struct Entry {
        std::size_t layer;
        std::size_t member;
        QString name;
        QRectF place;
    };

    Caption* m_title;
    std::vector<Entry> m_entries;
};

/// Plots this narrow get smaller type, and no margin for their buttons.
inline bool isCompact(const QSizeF& size, const Theme& theme) {
    return size.width() < 235 * theme.scale;
}

/// Makes a row of the layout exactly this high.
void fixHeight(QCPLayoutElement& element, double height);

} // namespace fitlab

#pragma once

#include "core/figure/report.h"
#include "widgets/theme/theme.h"

#include <QWidget>

namespace fitlab {

/// The top of a slide: its headline and scores, and beneath them the whole text and the verdict when they are wanted.
/// Under one headline it never shrinks by itself, so that the plot holds still while the verdict changes.
class SlideHeading : public QWidget {
public:
    struct Content {
        QString headline{};
        std::vector<Score> scores{};
        QString text{};
        std::optional<Verdict> verdict{};

        bool operator==(const Content&) const = default;
    };

    /// `theme` is the window's, and is followed when it changes.
    SlideHeading(const Theme& theme, QWidget* parent);

    void setContent(const Content& content);
    const Content& content() const { return m_content; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Text that wraps within its area.
    struct Block {
        QString text;
        QFont font;
        QColor colour;
        QRectF area;
    };

    void arrange();
    /// Adds a block at the area's top, and returns its bottom.
    double add(const QString& text, const QFont& font, const QColor& colour, const QRectF& area);
    /// Returns the left edge of the scores, which end at `right`.
    double addScores(double right);
    QFont headlineFont(double room) const;

    const Theme& m_windowTheme;
    Theme m_theme;
    Content m_content;
    std::vector<Block> m_blocks;
    int m_tallest = 0;
};

} // namespace fitlab

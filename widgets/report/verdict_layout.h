#pragma once

#include "core/figure/report.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace fitlab {

/// Where the words of a verdict and its scores go, in the window and in an export. One line has the headline, the
/// first sentence and the main scores, and the details follow beneath it.
class VerdictLayout {
public:
    struct Options {
        double width = 0;
        /// Stays free at the right end of the first line.
        double endRoom = 0;
        /// Whether the first line takes as many scores as fit, and not only the main ones.
        bool showsAllScores = false;
        bool showsDetails = false;
        /// Details that would pass it are left out.
        double mostHeight = infinity;
    };

    VerdictLayout(Verdict verdict, std::vector<Score> scores, const Theme& theme, const Options& options);

    int height() const { return m_height; }
    /// With the top left corner at the origin, and all in one colour if that is given.
    void draw(QPainter& painter, const std::optional<QColor>& colour = {}) const;

private:
    struct Text {
        QString words;
        QFont font;
        QColor colour;
        /// On the baseline.
        QPointF start;
    };

    double lineHeight() const { return 46 * m_theme.scale; }
    double margin() const { return 10 * m_theme.scale; }
    double columnWidthOf(const Score& score) const;
    std::size_t placeScores(double& left);
    bool placeWords(const QString& sentence, double right);
    double placeDetails(QStringList sentences, std::size_t firstScore);
    void addLines(const QStringList& lines, const QFont& font, const QColor& colour, QPointF start);

    Verdict m_verdict;
    std::vector<Score> m_scores;
    Theme m_theme;
    Options m_options;
    std::vector<Text> m_texts;
    int m_height = 0;
};

} // namespace fitlab

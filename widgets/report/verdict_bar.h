#pragma once

#include "widgets/report/verdict_layout.h"

#include <QAbstractButton>
#include <QTimer>

namespace fitlab {

/// The verdict on one line: its headline, its first sentence and the main scores. Pressing it shows the rest below.
/// Its height never changes during a gesture, so that the plots beneath it hold still.
class VerdictBar : public QAbstractButton {
public:
    explicit VerdictBar(QWidget* parent);

    void setContent(const Verdict& verdict, const std::vector<Score>& scores, bool inGesture);
    /// A verdict that stays out of date for more than a moment is dimmed.
    void setCurrent(bool current);
    bool isDimmed() const { return m_dimmed; }
    /// For a lesson, which may ask about any score.
    void setShowsAllScores(bool all);
    void setTheme(const Theme& theme);

    const Verdict& verdict() const { return m_verdict; }
    const std::vector<Score>& scores() const { return m_scores; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Verdict m_verdict;
    std::vector<Score> m_scores;
    Theme m_theme = Theme::light();
    std::optional<VerdictLayout> m_layout;
    QTimer m_dimming;
    bool m_current = true;
    bool m_dimmed = false;
    bool m_showsAllScores = false;
    bool m_inGesture = false;
};

} // namespace fitlab

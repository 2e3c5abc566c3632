#pragma once

// The strips above and below a lab's plots.

#include "widgets/controls/action_row.h"
#include "widgets/report/report_painting.h"

#include <QWidget>

namespace fitlab {

/// The verdict, its scores and the buttons of its advice. It grows to hold its words, but never during a gesture, and
/// shrinks only for another lab or size, so that the plots beneath it hold still.
class VerdictBar : public QWidget {
public:
    VerdictBar(SceneEditor& editor, QWidget* parent);

    /// Without `advice`, the buttons that were there stay, but cannot be pressed.
    void setContent(const Verdict& verdict, const std::vector<Score>& scores,
                    const std::optional<std::vector<LabAction>>& advice, bool inGesture);
    void suspendAdvice();
    /// Unless `roomy`, no room is kept for words and buttons that may come.
    void setTheme(const Theme& theme, bool roomy);

    bool isAbout(const LabRules& lab) const { return m_lab == &lab; }
    const Verdict& verdict() const { return m_verdict; }
    const std::vector<Score>& scores() const { return m_scores; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect inside() const;
    void arrange();

    SceneEditor& m_editor;
    ActionRow* m_advice;
    Verdict m_verdict;
    std::vector<Score> m_scores;
    Theme m_theme = Theme::light();
    std::optional<VerdictLayout> m_layout;
    const LabRules* m_lab = nullptr;
    int m_tallest = 0;
    bool m_roomy = true;
    bool m_inGesture = false;
};

/// The equation, whose terms are highlighted with their weights, and a hint when there is room for it.
class EquationBar : public QWidget {
    Q_OBJECT

public:
    explicit EquationBar(QWidget* parent);

    void setContent(const Equation& equation, const QString& hint);
    void setTheme(const Theme& theme);
    void setHighlightedLink(int link);
    int highlightedLink() const { return m_highlightedLink; }

signals:
    void linkHovered(int link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Equation m_equation;
    QString m_hint;
    std::vector<EquationPiece> m_pieces;
    Theme m_theme = Theme::light();
    int m_highlightedLink = -1;
};

} // namespace fitlab

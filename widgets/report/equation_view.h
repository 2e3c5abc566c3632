#pragma once

#include "widgets/report/report_painting.h"

#include <QWidget>

namespace fitlab {

/// The equation, wrapped to the side panel's width. Its terms are highlighted with their weights.
class EquationView : public QWidget {
    Q_OBJECT

public:
    explicit EquationView(QWidget* parent);

    /// During a gesture the height holds still, and terms that pass it are left out.
    void setContent(const Equation& equation, bool inGesture);
    const Equation& equation() const { return m_equation; }
    void setTheme(const Theme& theme);
    void setHighlightedLink(int link);
    int highlightedLink() const { return m_highlightedLink; }

signals:
    void linkHovered(int link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { arrange(); }
    void showEvent(QShowEvent*) override { arrange(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();

    Equation m_equation;
    std::vector<EquationPiece> m_pieces;
    Theme m_theme = Theme::light();
    int m_highlightedLink = -1;
    bool m_inGesture = false;
};

} // namespace fitlab

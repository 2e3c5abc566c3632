#pragma once

// The strips above and below a lab's plots.

#include "widgets/report_painting.h"

#include <QWidget>

namespace fitlab {

class VerdictBar : public QWidget {
public:
    explicit VerdictBar(QWidget* parent);

    void setContent(const Verdict& verdict, const std::vector<Score>& scores);
    void setTheme(const Theme& theme);

    const Verdict& verdict() const { return m_verdict; }
    const std::vector<Score>& scores() const { return m_scores; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect inside() const;

    Verdict m_verdict;
    std::vector<Score> m_scores;
    Theme m_theme = Theme::light();
};

/// The equation, whose terms light up with their weights, and a hint when there is room for it.
class EquationBar : public QWidget {
    Q_OBJECT

public:
    explicit EquationBar(QWidget* parent);

    void setContent(const Equation& equation, const QString& hint);
    void setTheme(const Theme& theme);
    void setLitLink(int link);
    int litLink() const { return m_litLink; }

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
    int m_litLink = -1;
};

} // namespace fitlab

#pragma once

// The parts of a report that stand in the side panel.

#include "core/figure/report.h"
#include "widgets/controls/scene_editor.h"
#include "widgets/theme/theme.h"

#include <QWidget>

class QPushButton;

namespace fitlab {

/// “What would help”: a button for each change that has been tried. It is hidden while there is none.
class AdviceList : public QWidget {
public:
    AdviceList(SceneEditor& editor, QWidget* parent);

    void showAdvice(const std::vector<LabAction>& advice);

protected:
    void resizeEvent(QResizeEvent*) override { wrapLabels(); }

private:
    void addButton();
    void wrapLabels();

    SceneEditor& m_editor;
    std::vector<LabAction> m_advice;
    std::vector<QPushButton*> m_buttons;
};

/// The errors of the present fit and the pinned ones, with the lowest of each column in bold.
class ScoreList : public QWidget {
public:
    explicit ScoreList(QWidget* parent);

    /// Hidden without a table.
    void showTable(const std::optional<ScoreTable>& table);
    const ScoreTable& table() const { return m_table; }
    void setTheme(const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    struct Cell {
        QString text;
        QFont font;
        QColor colour;
        QRectF area;
        Qt::AlignmentFlag side;
    };

    void arrange();

    ScoreTable m_table;
    Theme m_theme = Theme::light();
    std::vector<Cell> m_cells;
};

} // namespace fitlab

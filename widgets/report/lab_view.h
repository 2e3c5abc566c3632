#pragma once

#include "widgets/report/plot_grid.h"
#include "widgets/report/report_bars.h"

class QPushButton;

namespace fitlab {

/// Shows any lab's report: the scene's caption, the verdict, the plots, the lab's buttons and the equation.
class LabView : public QWidget {
public:
    LabView(SceneEditor& editor, QWidget* parent);

    void showCaption(const QString& caption);
    void showReport(const Report& report, bool holdAxes);
    /// The advice on show was tried on a scene that has been left.
    void suspendAdvice() { m_verdict->suspendAdvice(); }
    void showFailure(const QString& message);
    void setTheme(const Theme& theme);
    /// For a slide, which has its own heading and foot.
    void showPlotsAlone(bool alone);

    /// The last report, with its plots zoomed as they are on screen.
    Report shownReport() const;
    PlotGrid& grid() { return *m_grid; }
    const std::vector<LabAction>& labActions() const { return m_actions->labActions(); }
    const VerdictBar& verdictBar() const { return *m_verdict; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCaption();
    QPushButton* makePagesButton();

    SceneEditor& m_editor;
    Theme m_theme = Theme::light();
    QLabel* m_captionText = nullptr;
    QWidget* m_caption;
    VerdictBar* m_verdict;
    PlotGrid* m_grid;
    ActionRow* m_actions;
    EquationBar* m_equationBar;
    QWidget* m_footer = new QWidget(this);
    Equation m_equation;
};

} // namespace fitlab

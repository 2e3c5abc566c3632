#pragma once

#include "widgets/controls/action_row.h"
#include "widgets/report/equation_view.h"
#include "widgets/report/plot_grid.h"
#include "widgets/report/side_notes.h"
#include "widgets/report/verdict_bar.h"

class QPushButton;

namespace fitlab {

/// Shows any lab's report: the scene's caption, the verdict, the plots and the lab's buttons. It also fills the advice,
/// the list of scores and the equation, which the side panel places.
class LabView : public QWidget {
    Q_OBJECT

public:
    LabView(SceneEditor& editor, QWidget* parent);

    void showCaption(const QString& caption);
    QString caption() const;
    void showReport(const Report& report, bool holdAxes);
    /// The verdict and the advice on show are of a scene that has been left.
    void markStale();
    /// A lesson has every score on the verdict's line, and the hint under the plots.
    void setInLesson(bool inLesson);
    void showFailure(const QString& message);
    void setTheme(const Theme& theme);
    /// For a slide, which has its own heading and foot.
    void showPlotsAlone(bool alone);

    /// The last report, with its plots zoomed as they are on screen.
    Report shownReport() const;
    PlotGrid& grid() { return *m_grid; }
    const std::vector<LabAction>& labActions() const { return m_actions->labActions(); }
    VerdictBar& verdictBar() { return *m_verdict; }
    AdviceList* adviceList() const { return m_advice; }
    ScoreList* scoreList() const { return m_scoreList; }
    EquationView* equationView() const { return m_equation; }

signals:
    /// What the mouse can do in the plots.
    void hintChanged(const QString& hint);
    void equationChanged(bool exists);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeCaption();
    QPushButton* makePagesButton();
    void showAdvice(const std::optional<std::vector<LabAction>>& advice);
    void arrangeFooter();

    SceneEditor& m_editor;
    Theme m_theme = Theme::light();
    QLabel* m_captionText = nullptr;
    QWidget* m_caption;
    VerdictBar* m_verdict;
    /// Offers what the lab needs before it can show the scene.
    ActionRow* m_need;
    PlotGrid* m_grid;
    QWidget* m_footer;
    ActionRow* m_actions;
    QLabel* m_hint;
    QPushButton* m_pages;
    AdviceList* m_advice;
    ScoreList* m_scoreList;
    EquationView* m_equation;
    /// The lab that the verdict is about.
    const LabRules* m_lab = nullptr;
    /// It is about the main plot, and is shown only with it.
    QString m_hintText;
    bool m_inGesture = false;
    bool m_inLesson = false;
    bool m_plotsAlone = false;
};

} // namespace fitlab

#pragma once

#include "app/window/presenter_tools.h"
#include "app/window/slide_deck.h"
#include "core/lessons/slide.h"

#include <QPointer>

class QDialog;
class QKeyEvent;
class QPushButton;
class QToolButton;

namespace fitlab {

class EndSlide;
class SlideFoot;
class SlideHeading;
class SlideOverview;

/// Makes a slide of the window while it presents, and takes a clicker's keys.
class SlideShow : public QObject {
public:
    SlideShow(const WindowParts& parts, LessonPlayer& player, GalleryActions& gallery, PresenterTools& tools);

    /// For the window to place above and below its plots.
    SlideHeading* heading() const;
    QWidget* foot() const;

    /// Its commands work only while it runs.
    void fillMenu(QMenu* menu);
    QList<QAction*> actions() const { return {m_overviewAction, m_verdict, m_details, m_addPoints}; }
    /// Gives the foot its buttons. `stop` ends the presentation, and `others` are offered in a menu.
    void addButtons(QAction* stop, const QList<QAction*>& others);

    void setRunning(bool running);
    bool isAtEnd() const;
    void showNextPlot();
    void toggleAllPlots();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillFootMenu(QMenu& menu, const QList<QAction*>& others);
    /// Follows the scene and the lesson. Another slide forgets what the lecturer's keys did to the last.
    void follow();
    void showSlide();
    void showControls();
    void showResult(const Report& report);
    void showHeading();
    void showBusy();
    /// Clears away what belongs to the present slide, and then makes the move.
    void go(const std::function<void()>& move);
    void next();
    void back();

    /// What a key does in a slide, or nothing if it is not the slide's.
    std::function<void()> commandFor(const QKeyEvent& key, const QWidget& receiver);
    void followFocus(QWidget& receiver, const QEvent& event);
    void putDialogsAway();
    void bringDialogsBack();

    WindowParts m_parts;
    LessonPlayer& m_player;
    PresenterTools& m_tools;
    SlideDeck m_deck;
    SlideHeading* m_heading;
    SlideFoot* m_foot;
    EndSlide* m_end;
    SlideOverview* m_overview;
    /// Stands in for the progress strip, which is in the hidden top bar.
    QPushButton* m_busy;
    QAction* m_overviewAction = nullptr;
    QAction* m_verdict = nullptr;
    QAction* m_details = nullptr;
    QAction* m_addPoints = nullptr;
    QToolButton* m_stepButton = nullptr;
    bool m_isRunning = false;
    /// As the scene or the step gives it, and as it is shown.
    Slide m_given;
    Slide m_slide;
    std::optional<int> m_opening;
    std::vector<Score> m_scores;
    Verdict m_latestVerdict;
    /// A plot or a control was reached by Tab or F6, and so keeps the arrow keys.
    bool m_isFocusedByKeys = false;
    QPoint m_pointer;
    /// With their geometry, which a window manager forgets.
    std::vector<std::pair<QPointer<QDialog>, QByteArray>> m_dialogsAway;
};

} // namespace fitlab

#pragma once

#include "app/lessons/lesson_player.h"

namespace fitlab {

class BlankScreen;
class LargePointer;
class PenLayer;

/// What a lecturer uses in front of a class: the hidden verdict, the pen, the large pointer and the blank screen.
class PresenterTools : public QObject {
public:
    PresenterTools(const WindowParts& parts, const LessonPlayer& player);

    void fillMenu(QMenu* menu);
    QList<QAction*> actions() const { return {m_guess, m_pen, m_erase, m_pointer, m_blankScreen}; }
    QAction* guessAction() const { return m_guess; }
    QAction* penAction() const { return m_pen; }

    void setPresenting(bool presenting);
    /// False if it was not in use.
    bool stopDrawing();
    /// Until the mouse moves again.
    void hidePointer();
    void blankScreen();

private:
    void followDocument();

    WindowParts m_parts;
    const LessonPlayer& m_player;
    PenLayer* m_penLayer;
    LargePointer* m_largePointer;
    BlankScreen* m_blank;
    QAction* m_guess = nullptr;
    QAction* m_pen = nullptr;
    QAction* m_erase = nullptr;
    QAction* m_pointer = nullptr;
    QAction* m_blankScreen = nullptr;
    int m_opening;
};

} // namespace fitlab

#pragma once

#include "app/window/slide_show.h"

namespace fitlab {

/// The theme that was last chosen.
Look rememberedLook();

/// The View menu: themes, presenting, and the single keys that run a class.
class ViewActions : public QObject {
    Q_OBJECT

public:
    /// `theme` is the one that the parts refer to.
    ViewActions(const WindowParts& parts, Theme& theme, PresenterTools& tools, SlideShow& slides)
        : m_parts(parts), m_theme(theme), m_tools(tools), m_slides(slides) {}

    void fillMenu(QMenu* menu);
    QAction* presentAction() const { return m_present; }
    /// Those of its commands that a slide offers, since it has no menu bar.
    const QList<QAction*>& actionsForSlides() const { return m_forSlides; }
    bool isPresenting() const { return m_presenting; }
    bool showsControls() const { return m_showsControls; }
    void setPresenting(bool presenting);

signals:
    /// Parts of the window must come or go.
    void changed();

private:
    void addThemes(QMenu* menu);
    void setLook(Look look);
    void escape();

    WindowParts m_parts;
    Theme& m_theme;
    PresenterTools& m_tools;
    SlideShow& m_slides;
    QAction* m_present = nullptr;
    QList<QAction*> m_forSlides;
    bool m_presenting = false;
    bool m_showsControls = true;
    Qt::WindowStates m_stateBefore;
};

} // namespace fitlab

#pragma once

#include "app/window/presenter_tools.h"

namespace fitlab {

/// The theme that was last chosen.
Look rememberedLook();

/// The View menu: themes, presenting, and the single keys that run a class.
class ViewActions : public QObject {
    Q_OBJECT

public:
    /// `theme` is the one that the parts refer to.
    ViewActions(const WindowParts& parts, Theme& theme, PresenterTools& tools)
        : m_parts(parts), m_theme(theme), m_tools(tools) {}

    void fillMenu(QMenu* menu);
    QAction* presentAction() const { return m_present; }
    QAction* controlsAction() const { return m_controls; }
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
    QAction* m_present = nullptr;
    QAction* m_controls = nullptr;
    bool m_presenting = false;
    bool m_showsControls = true;
    Qt::WindowStates m_stateBefore;
};

} // namespace fitlab

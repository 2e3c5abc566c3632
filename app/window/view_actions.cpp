#include "app/window/view_actions.h"

#include "core/labs/lab.h"
#include "core/support/tr.h"

#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace fitlab {
namespace {

/// At 1280×720, tick labels are then 20 pixels high, and a slide looks the same on a screen with more pixels.
double presentingScaleOn(const QScreen& screen) {
    return std::clamp(std::floor(screen.size().height() / 120.0) / 4, 1.0, 3.0);
}

void toggleTestSet(Scene& scene) {
    const Field<bool>& shown = std::get<FlagKind>(parameterNamed(labOf(scene).testSwitch).kind).field;
    shown.set(scene, !shown.get(scene));
}

} // namespace

Look rememberedLook() {
    return static_cast<Look>(std::clamp(QSettings().value("look").toInt(), 0, static_cast<int>(Look::Contrast)));
}

void ViewActions::fillMenu(QMenu* menu) {
    PlotGrid& grid = m_parts.labView.grid();
    m_present = addCommand(menu, "present", Tr::tr("&Present"), {"F5"}, [this] { setPresenting(!m_presenting); });
    // In a browser the screen is the page, which grows only after presenting has begun.
    connect(m_parts.window->screen(), &QScreen::geometryChanged, this, [this] {
        if (m_presenting)
            setLook(m_theme.look);
    });
    addCommand(menu, "full-screen", Tr::tr("&Full screen"), {"F11"}, [this] {
        m_presenting ? setPresenting(false)
                     : m_parts.window->setWindowState(m_parts.window->windowState() ^ Qt::WindowFullScreen);
    });
    m_forSlides << addCommand(menu, "controls", Tr::tr("Show or hide the &controls"), {"C"}, [this] {
        m_showsControls = !m_showsControls;
        emit changed();
    });
    menu->addSeparator();
    QMenu* inClass = menu->addMenu(Tr::tr("&In class"));
    m_tools.fillMenu(inClass);
    inClass->addSeparator();
    m_slides.fillMenu(inClass);
    menu->addSeparator();
    m_forSlides << addEditCommand(menu, "toggle-truth", Tr::tr("Show or hide the &truth"), {"T"}, m_parts.document,
                                  [](Scene& scene) { scene.show.truth = !scene.show.truth; });
    m_forSlides << addEditCommand(menu, "toggle-test", Tr::tr("Show or hide the test &set"), {"S"}, m_parts.document,
                                  toggleTestSet);
    menu->addSeparator();
    addCommand(menu, "focus-plot", Tr::tr("&Go to the next plot"), {"F6"}, [&grid] { grid.focusNext(); });
    addCommand(menu, "show-numbers", Tr::tr("Show the plot’s &numbers…"), {"F7"}, [&grid] { grid.showNumbers(); });
    addCommand(menu, "enlarge-plot", Tr::tr("&Enlarge the next plot"), {"E"}, [&grid] { grid.enlargeNext(); });
    m_forSlides << addCommand(menu, "more-plots", Tr::tr("Show &more plots"), {"M"}, [this, &grid] {
        m_presenting ? m_slides.showNextPlot() : grid.showPage((grid.page() + 1) % grid.pageCount());
    });
    m_forSlides << addCommand(
        menu, "main-plots", Tr::tr("Show &all plots, or only the main ones"), {"A"}, [this, &grid] {
            if (m_presenting)
                m_slides.toggleAllPlots();
            else
                grid.setShowing(grid.pageCount() > 1 ? PlotGrid::Showing::All : PlotGrid::Showing::OneRow);
        });
    addCommand(menu, "reset-zoom", Tr::tr("Reset &zoom"), {"Ctrl+0"}, [&grid] { grid.resetZoom(); });
    addCommand(menu, "all-plots", Tr::tr("G&o back one view"), QKeySequence::Cancel, [this] { escape(); });
    menu->addSeparator();
    addThemes(menu);
}

void ViewActions::addThemes(QMenu* menu) {
    const auto add = [&](const char* name, const QString& text, const char* keys, Look look) {
        // Choosing a theme again goes back to the light one, so that one key serves for both ways.
        QAction* action = addCommand(menu, name, text, {keys}, [this, look] {
            setLook(m_theme.look == look ? Look::Light : look);
            QSettings().setValue("look", static_cast<int>(m_theme.look));
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action, [this, action, look] { action->setChecked(m_theme.look == look); });
    };
    add("light", Tr::tr("&Light theme"), "", Look::Light);
    add("dark", Tr::tr("&Dark theme"), "Ctrl+D", Look::Dark);
    add("contrast", Tr::tr("&High contrast"), "Ctrl+Shift+D", Look::Contrast);
}

void ViewActions::setLook(Look look) {
    m_theme = Theme::of(look);
    m_theme.leastScale = m_presenting ? presentingScaleOn(*m_parts.window->screen()) : 1;
    applyToApplication(m_theme);
    m_parts.labView.setTheme(m_theme);
}

void ViewActions::setPresenting(bool presenting) {
    if (std::exchange(m_presenting, presenting) == presenting)
        return;
    if (presenting)
        m_stateBefore = m_parts.window->windowState();
    m_showsControls = !presenting;
    m_parts.window->setProperty("presenting", presenting);
    setLook(m_theme.look);
    m_parts.labView.showPlotsAlone(presenting);
    m_parts.labView.grid().setShowing(presenting ? PlotGrid::Showing::All : PlotGrid::Showing::WhatFits);
    m_slides.setRunning(presenting);
    emit changed();
    m_parts.window->setWindowState(presenting ? m_stateBefore | Qt::WindowFullScreen : m_stateBefore);
    m_parts.labView.setFocus();
    m_tools.setPresenting(presenting);
}

// One thing at a time: the pen, an enlarged plot, the focus, presenting, and a message.
void ViewActions::escape() {
    PlotGrid& grid = m_parts.labView.grid();
    if (m_tools.stopDrawing())
        return;
    if (m_slides.isAtEnd())
        return setPresenting(false);
    if (grid.hasEnlarged())
        grid.showAllPlots();
    else if (!m_parts.labView.hasFocus() && m_parts.window->focusWidget())
        m_parts.labView.setFocus();
    else if (m_presenting)
        setPresenting(false);
    else
        m_parts.toast.hide();
}

} // namespace fitlab

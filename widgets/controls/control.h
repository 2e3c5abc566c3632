#pragma once

#include "core/scene/parameter.h"
#include "widgets/controls/scene_editor.h"

#include <QWidget>

class QLabel;

namespace fitlab {

/// The widget for one parameter. It keeps no value of its own: it submits edits, and shows the scene.
class Control : public QWidget {
public:
    virtual void showScene(const Scene& scene) = 0;
    /// Moves a slider or a choice by this many steps. A switch goes on for a step up.
    virtual void step(int) {}
    virtual void togglePlaying() {}
    /// Puts the slider or the choices beside the label, and not beneath it.
    void setInOneLine();
    /// The main slider always shows its play button; others do so under the pointer.
    virtual void setMain(bool) {}
    const Parameter& parameter() const { return m_parameter; }

protected:
    Control(const Parameter& parameter, SceneEditor& editor, QWidget* parent);

    SceneEditor& editor() const { return m_editor; }
    /// The width that the side column leaves a control, beside its scroll bar.
    static constexpr int roomInPanel = 222;

    QLabel* makeLabel();
    /// Submits the edit, then shows the scene, whether or not that took it.
    void submit(const Edit& edit);
    /// For a step that was made from elsewhere. A control that has the focus speaks by itself.
    void announceValue(const QString& value);
    Edit settingText(const QString& text) const;

private:
    const Parameter& m_parameter;
    SceneEditor& m_editor;
};

/// The one that suits the parameter's kind.
Control* makeControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent);
Control* makeNumberControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent);
Control* makeChoiceControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent);
Control* makeFlagControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent);
Control* makeTextControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent);

} // namespace fitlab

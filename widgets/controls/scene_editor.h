#pragma once

#include "core/scene/edits.h"

namespace fitlab {

/// What a control needs of the document.
class SceneEditor {
public:
    SceneEditor() = default;
    virtual ~SceneEditor() = default;
    Q_DISABLE_COPY_MOVE(SceneEditor)

    virtual const Scene& scene() const = 0;

    /// `name` is what the Undo menu shows. An edit that is refused leaves the scene as it was, and the user is told.
    virtual void submit(const QString& name, const Edit& edit) = 0;

    /// The edits in between are one step to undo, and the axes hold still.
    virtual void beginGesture() = 0;
    virtual void endGesture() = 0;
};

} // namespace fitlab

#pragma once

#include "widgets/controls/control.h"

#include <QFrame>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace fitlab {

class Fold;

/// The controls that apply to the scene, made from the parameter table: the model, the lab's own and the data. The rare
/// ones are folded away.
class ParameterPanel : public QFrame {
    Q_OBJECT

public:
    ParameterPanel(SceneEditor& editor, QWidget* parent);

    /// Puts a command's button beside the heading of a section, and a second one under a lesson's controls.
    void addCommand(Section section, QAction* action);
    /// Places the parts of a report that stand among the controls.
    void addNotes(QWidget* scores, QWidget* advice, QWidget* equation);
    void setHasEquation(bool has);

    void showScene(const Scene& scene);
    /// Shows only the controls with these keys, and takes no more room than they need. Unset shows all again.
    void restrictTo(const std::optional<QStringList>& keys);
    bool isEmpty() const { return m_only && m_only->empty(); }

    /// The control with the slider that matters most in the scene, even while the panel is hidden. May be null.
    Control* mainControl() const;

    QSize sizeHint() const override;

signals:
    void columnsRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Group {
        Section section;
        QWidget* whole = nullptr;
        /// It has a heading or a fold.
        QWidget* heading = nullptr;
        Fold* fold = nullptr;
        std::vector<Control*> controls{};
    };

    void addGroup(Section section, const QString& title, const QString& foldName = {});
    const Group& groupOf(Section section) const;
    void bringIntoView(QWidget* part);
    void addDataSource(QVBoxLayout& column);
    void showDataSource(const DataOptions& options);

    SceneEditor& m_editor;
    std::vector<Group> m_groups;
    QWidget* m_content;
    std::optional<QStringList> m_only;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column = nullptr;
    QWidget* m_lessonCommands = nullptr;
    Fold* m_equation = nullptr;
    const LabRules* m_lab = nullptr;
    QLabel* m_source = nullptr;
    QPushButton* m_columns = nullptr;
    QPushButton* m_restore = nullptr;
};

} // namespace fitlab

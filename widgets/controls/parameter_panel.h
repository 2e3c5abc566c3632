#pragma once

#include "widgets/controls/control.h"

#include <QFrame>

class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace fitlab {

/// The controls that apply to the scene, made from the parameter table.
class ParameterPanel : public QFrame {
    Q_OBJECT

public:
    ParameterPanel(SceneEditor& editor, QWidget* parent);

    void showScene(const Scene& scene);
    /// Shows only the controls with these keys, and takes no more room than they need. Unset shows all again.
    void restrictTo(const std::optional<QStringList>& keys);
    bool isRestricted() const { return m_only.has_value(); }
    bool isEmpty() const { return m_only && m_only->empty(); }

    /// The control with the slider that matters most in the scene, even while the panel is hidden. May be null.
    Control* mainControl() const;

    QSize sizeHint() const override;

signals:
    void tableRequested();
    void columnsRequested();

private:
    struct Group {
        Section section;
        QWidget* heading;
        std::vector<Control*> controls;
    };

    QWidget* addHeading(QVBoxLayout& column, Section section, const QString& title);
    void addDataSource(QVBoxLayout& column);
    void showDataSource(const DataOptions& options);

    SceneEditor& m_editor;
    std::vector<Group> m_groups;
    QWidget* m_content;
    std::optional<QStringList> m_only;
    QToolButton* m_advanced = nullptr;
    QToolButton* m_openTable = nullptr;
    QLabel* m_source = nullptr;
    QPushButton* m_columns = nullptr;
    QPushButton* m_restore = nullptr;
};

} // namespace fitlab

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

signals:
    void tableRequested();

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
    QToolButton* m_advanced = nullptr;
    QToolButton* m_openTable = nullptr;
    QLabel* m_source = nullptr;
    QPushButton* m_restore = nullptr;
};

} // namespace fitlab

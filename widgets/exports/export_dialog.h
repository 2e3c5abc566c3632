#pragma once

#include "widgets/exports/export_choice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTabWidget;

namespace fitlab {

class ExportPreview;
class StyleForm;

/// Asks what to export and how, beside a preview.
class ExportDialog : public QDialog {
public:
    /// `report` is without the styles that the scene has for its plots.
    ExportDialog(Scene scene, Report report, const QString& plotId, Look look, QWidget* parent);

    /// Throws InputError.
    ExportChoice choice() const;

private:
    void addPictureRows(const QString& plotId, Look look);
    void addSceneRows();
    void addFrameRows();
    void connectFields();
    void loadStyle();
    void offerWholeSweep();
    void offerSizeAndDensity(bool always);
    void showFieldsThatApply();
    void refresh();
    void refuse(const QString& why);
    QString plotId() const;
    ExportFormat format() const;
    /// What the preset gives for a picture of this shape.
    ExportOptions presetOptions() const;

    Scene m_scene;
    std::shared_ptr<const Report> m_report;
    /// The size and density last put in the fields, which stay the user's until the picture's shape changes.
    std::pair<QSize, int> m_offered;
    QTabWidget* m_tabs;
    QFormLayout* m_form;
    StyleForm* m_style;
    QComboBox* m_plot = nullptr;
    QComboBox* m_format = nullptr;
    QComboBox* m_preset = nullptr;
    QSpinBox* m_width = nullptr;
    QSpinBox* m_height = nullptr;
    QSpinBox* m_dpi = nullptr;
    QComboBox* m_look = nullptr;
    QCheckBox* m_transparent = nullptr;
    QCheckBox* m_carries = nullptr;
    QLabel* m_carriesNote = nullptr;
    QComboBox* m_slider = nullptr;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_to = nullptr;
    QSpinBox* m_count = nullptr;
    QDoubleSpinBox* m_seconds = nullptr;
    ExportPreview* m_preview;
    QLabel* m_summary;
    QLabel* m_mistake;
    QPushButton* m_accept = nullptr;
};

} // namespace fitlab

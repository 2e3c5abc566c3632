#pragma once

#include "core/scene/frames.h"
#include "widgets/exports/export_options.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace fitlab {

struct ExportChoice {
    /// Empty for the whole lab.
    QString plot;
    /// The ending of the file's name.
    QString suffix;
    ExportOptions options;
    bool carriesScene = false;
    std::optional<FramePlan> frames{};
};

/// Asks what to export and how, beside a preview.
class ExportDialog : public QDialog {
public:
    ExportDialog(Scene scene, Report report, const QString& plotId, Look look, QWidget* parent);

    /// Throws InputError.
    ExportChoice choice() const;

private:
    template <class Widget>
    Widget* addRow(const char* name, const QString& label);
    void addPictureRows(const QString& plotId, Look look);
    void addFrameRows();
    void applyPreset();
    void offerWholeSweep();
    void refresh();
    void drawPreview();
    void showPreview();
    Report part() const;

    Scene m_scene;
    Report m_report;
    QFormLayout* m_form;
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
    QLabel* m_preview;
    QLabel* m_summary;
    QPushButton* m_accept = nullptr;
    QTimer m_redraw;
    /// Its own, so that no preview is still being drawn when the application goes.
    QThreadPool m_worker;
    QFutureWatcher<QImage> m_drawing;
};

} // namespace fitlab

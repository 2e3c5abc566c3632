#pragma once

#include "core/labs/frame_reports.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace fitlab {

/// The fields for one plot's title, axes, series and panels.
class StyleForm : public QWidget {
    Q_OBJECT

public:
    explicit StyleForm(const Scene& scene);

    /// `figure` is the plot as the lab draws it, whose words fill the fields that the style leaves alone.
    void load(const Figure& figure, const PlotStyle& style);
    /// Lists what can be left out and named, and shows the usual title unless the user has another.
    void offer(const PlotContents& contents);
    /// Throws InputError.
    PlotStyle plotStyle() const;

signals:
    void changed();

private:
    struct AxisFields {
        QLineEdit* label;
        QLineEdit* low;
        QLineEdit* high;
        QComboBox* scale;
    };

    AxisFields addAxisRows(const QString& name, const QString& label);
    void addSeriesRows();
    void offerPanelValues();

    Scene m_scene;
    Figure m_figure;
    PlotContents m_contents;
    /// Only its lists and its title are kept up to date.
    PlotStyle m_chosen;
    QFormLayout* m_form;
    QLineEdit* m_title = nullptr;
    AxisFields m_x{};
    AxisFields m_y{};
    QCheckBox* m_legend = nullptr;
    QListWidget* m_parts = nullptr;
    QListWidget* m_names = nullptr;
    QComboBox* m_panelKey = nullptr;
    QLineEdit* m_panelValues = nullptr;
    QCheckBox* m_panelErrors = nullptr;
};

} // namespace fitlab

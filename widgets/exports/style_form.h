#pragma once

#include "core/figure/figure.h"
#include "core/scene/plot_style.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;

namespace fitlab {

/// The fields for one plot's title, axes, legend and panels.
class StyleForm : public QWidget {
    Q_OBJECT

public:
    explicit StyleForm(const Scene& scene);

    /// `figure` is the plot as the lab draws it, whose words fill the fields that the style leaves alone.
    void load(const Figure& figure, const PlotStyle& style);
    /// Lists what can be left out.
    void offerParts(const QStringList& parts);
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
    void offerPanelValues();

    Scene m_scene;
    Figure m_figure;
    QStringList m_hidden;
    QFormLayout* m_form;
    QLineEdit* m_title = nullptr;
    AxisFields m_x{};
    AxisFields m_y{};
    QCheckBox* m_legend = nullptr;
    QListWidget* m_parts = nullptr;
    QComboBox* m_panelKey = nullptr;
    QLineEdit* m_panelValues = nullptr;
};

} // namespace fitlab

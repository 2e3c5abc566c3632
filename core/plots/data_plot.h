#pragma once

#include "core/figure/figure.h"
#include "core/figure/plot_info.h"
#include "core/plots/along_layout.h"
#include "core/resampling/fit.h"

namespace fitlab {

/// Builds a plot of data and fits. With one input that is y against x, and a fit is a curve. With labels, alone or
/// beside one other input, each label has its curve. Otherwise it is the prediction against the target, and a good fit
/// lies near the diagonal. The axes frame the data alone, so that they hold still while the model changes.
class DataPlot {
public:
    using Prediction = std::function<Vector(const Matrix& x)>;

    /// `fits`, or `predict`, places the points when there are several inputs.
    DataPlot(const PlotInfo& info, const Scene& scene, const Dataset& data, Prediction predict, Monitor& monitor);
    DataPlot(const PlotInfo& info, const Scene& scene, const Dataset& data, const Predictor& fits, Monitor& monitor);

    bool drawsCurves() const { return m_data.inputCount() == 1; }
    /// Set when each label has its curve, which takes precedence over drawsCurves.
    const std::optional<AlongLayout>& labels() const { return m_labels; }
    const Interval& span() const { return m_span; }

    /// The test points and the truth, as far as the scene shows them.
    void addBackground();
    void addTruth();
    void addPoints(const Sample& sample, const Series& series);
    /// The training points, which can be dragged, added and removed while there are few enough to tell apart.
    void addEditableTrainingPoints();
    /// Any centres or knots along the x axis, which can be dragged, added and removed.
    void addHandles(const Features& features);
    /// Shades from `middle` − `reach` to `middle` + `reach`.
    void addBand(const Series& series, const Vector& x, const Vector& middle, const Vector& reach);
    /// Widens the plot to this span, and to those of these heights that leave the data readable. Marks where there is
    /// no training data. Before adding curves.
    void reachTo(const Interval& span, const Values& toShow);
    /// Says in a note how far a bold curve goes when it leaves the plot.
    void addCurve(const Fits& fits, const Series& series);
    void addCurve(const Vector& x, const Vector& y, const Series& series);
    /// From the values at labels()->grid().
    void addLabelCurves(const Vector& values, const Series& series);
    void addResiduals(const Vector& predictions, Gaps::Form form);
    void addNotes(const QStringList& notes) { m_figure.addNotes(notes); }

    /// The gestures of this plot, in a few words.
    QString hint() const;
    Figure take();

private:
    void addSomePoints(const Sample& sample, const Series& series, Index most);

    const Scene& m_scene;
    const Dataset& m_data;
    Prediction m_predict;
    Monitor& m_monitor;
    std::optional<AlongLayout> m_labels;
    Interval m_span;
    Figure m_figure;
};

/// The axes of a plot of y against the first input.
void frameData(Figure& figure, const Dataset& data, const Interval& span);

/// The true function along the first input, with any second input at 0.
Line truthLine(const Dataset& data);
/// The same over another span. Where a formula has no value there, it keeps to the data's range.
Line truthLine(const Dataset& data, const Interval& span);

/// Where the probe stands, and a marker that moves it.
double probePosition(const Scene& scene, const Interval& span);
Rule probeRule(const Scene& scene, const Interval& span);
/// Puts that marker on the figure, with a note if the scene asks for a place outside the span.
void addProbe(Figure& figure, const Scene& scene, const Interval& span);

} // namespace fitlab

#include "widgets/plot/accessible_plot.h"

#include "widgets/plot/plot_view.h"

#include <QAccessibleWidget>

namespace fitlab {
namespace {

class AccessiblePlot : public QAccessibleWidget {
public:
    explicit AccessiblePlot(PlotView* view) : QAccessibleWidget(view, QAccessible::Chart), m_view(view) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Description ? m_view->description() : QAccessibleWidget::text(kind);
    }
    int childCount() const override { return 0; }

private:
    const PlotView* m_view;
};

QAccessibleInterface* accessiblePlotOf(const QString&, QObject* object) {
    auto* view = qobject_cast<PlotView*>(object);
    return view ? new AccessiblePlot(view) : nullptr;
}

} // namespace

void makePlotsAccessible() {
    QAccessible::installFactory(accessiblePlotOf);
}

} // namespace fitlab

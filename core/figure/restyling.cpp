#include "core/figure/restyling.h"

#include "core/figure/figure_parts.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

/// All that the figure draws along one axis. Markers do not count: they only point at something.
Values valuesAlong(const Figure& figure, bool across) {
    Values all;
    const auto add = [&all, across](const Values& x, const Values& y) {
        std::ranges::copy(across ? x : y, std::back_inserter(all));
    };
    const Overloaded collect{[&](const Line& line) { add(line.x, line.y); },
                             [&](const Points& points) { add(points.x, points.y); },
                             [&](const Bars& bars) { add(bars.x, bars.top); },
                             [&](const Band& band) { add(band.x, band.high); },
                             [&](const Lines& lines) {
                                 for (const Values& y : lines.y)
                                     add(lines.x, y);
                             },
                             [&](const Rule& rule) {
                                 if (rule.upright == across && !rule.move)
                                     all.push_back(rule.value);
                             },
                             [](const auto&) {}};
    for (const Layer& layer : figure.layers)
        std::visit(collect, layer);
    return all;
}

/// Where a logarithmic axis begins when the user has not said.
double logarithmicStart(const Values& values, double high, const QString& name) {
    const double lowest = Interval::around(values).low;
    if (lowest <= 0 || !std::isfinite(lowest))
        throw InputError(Tr::tr("A logarithmic %1 axis cannot pass through 0, and this plot has values down to %2. "
                                "Give the axis a range above 0.")
                             .arg(name, numberText(std::min(lowest, 0.0))));
    return std::max(lowest / 1.25, 1e-12 * high);
}

void restyleAxis(Figure& figure, bool across, const AxisStyle& style) {
    Axis& axis = across ? figure.x : figure.y;
    const QString name = across ? "x" : "y";
    axis.label = style.label.value_or(axis.label);
    const Scale scale = style.scale.value_or(axis.scale);
    if (!style.low && !style.high && scale == axis.scale)
        return;
    const auto isMap = [](const Layer& layer) { return std::holds_alternative<Shading>(layer); };
    if (scale == Scale::Log && axis.scale != Scale::Log &&
        (!axis.names.empty() || axis.timeline || figure.equalScales || std::ranges::any_of(figure.layers, isMap)))
        throw InputError(Tr::tr("The %1 axis of this plot must be linear: it has names, dates or a map.").arg(name));

    Interval range = axis.plain.empty() ? axis.range : axis.plain;
    range.high = style.high.value_or(range.high);
    if (style.low)
        range.low = *style.low;
    else if (axis.scale == Scale::Log && scale == Scale::Linear && range.high > 10 * range.low)
        range.low = 0;
    else if (scale == Scale::Log && range.low <= 0)
        range.low = logarithmicStart(valuesAlong(figure, across), range.high, name);
    if (scale == Scale::Log && range.low <= 0)
        throw InputError(Tr::tr("A logarithmic %1 axis cannot pass through 0, so its range cannot begin at %2. Begin "
                                "above 0, or make the scale linear.")
                             .arg(name, exactText(range.low)));
    if (range.width() <= std::max(1e-12 * std::abs(range.high), 1 / maxMagnitude))
        throw InputError(Tr::tr("The %1 axis cannot run from %2 to %3. Its end must lie clearly above its start.")
                             .arg(name, numberText(range.low, 15), numberText(range.high, 15)));
    axis.range = range;
    axis.scale = scale;
    axis.plain = {};
    axis.hold = Hold::Still;
    figure.equalScales = false;
}

bool needsTitle(const std::vector<Figure>& figures) {
    const Figure& main = figures.front();
    const auto isPeer = [&main](const Figure& other) {
        return other.id == main.id || (other.cell.top() == 0 && 1.4 * other.cell.width() > main.cell.width());
    };
    return main.title != main.usualTitle || !main.showsAxes || main.isAllText() ||
           std::any_of(figures.begin() + 1, figures.end(), isPeer);
}

/// Widens `shared` to hold all that `own` shows.
void widenAxis(Axis& shared, const Axis& own) {
    if (!shared.plain.empty() || !own.plain.empty()) {
        shared.plain = shared.plain.empty() ? shared.range : shared.plain;
        shared.plain.include(own.plain.empty() ? own.range : own.plain);
    }
    if (own.scale == Scale::SignedLog && shared.scale == Scale::Linear) {
        shared.scale = own.scale;
        shared.unit = own.unit;
    }
    shared.range.include(own.range);
}

} // namespace

void restyle(Figure& figure, const PlotStyle& style) {
    if ((figure.isAllText() || !figure.showsAxes) && (style.x != AxisStyle() || style.y != AxisStyle()))
        throw InputError(Tr::tr("The plot “%1” has no axes, so it takes no labels, ranges or scales.").arg(figure.id));
    restyleAxis(figure, true, style.x);
    restyleAxis(figure, false, style.y);
    figure.showsLegend = figure.showsLegend && style.legend;
    nameOnly(figure, style.named);
}

Report restyled(Report report, const PlotStyles& styles) {
    QStringList changed;
    for (Figure& figure : report.figures) {
        const PlotStyle style = styles.of(figure.id);
        if (!style.title && style.legend && style.named.empty() && style.x == AxisStyle() && style.y == AxisStyle())
            continue;
        if (!changed.contains(figure.id))
            figure.title = style.title.value_or(figure.title);
        changed << figure.id;
        try {
            Figure styled = figure;
            restyle(styled, style);
            figure = std::move(styled);
        } catch (const InputError&) {
            if (!figure.pending)
                figure.notes = QStringList{Tr::tr("The axes that you set do not suit this plot any more.")} +
                               figure.notes.value_or(QStringList());
        }
    }
    if (!report.figures.empty())
        report.figures.front().showsTitle = needsTitle(report.figures);
    if (!changed.empty() && report.verdict)
        report.actions.push_back({"unstyle", Tr::tr("Restore titles and axes"), [changed](Scene& scene) {
                                      for (const QString& id : changed)
                                          scene.own<PlotStyles>().set(id, {});
                                  }});
    return report;
}

Report unstyled(Report shown, const std::vector<Figure>& before, const PlotStyles& styles) {
    for (Figure& figure : shown.figures) {
        const auto found = std::ranges::find_if(
            before, [&figure](const Figure& other) { return other.id == figure.id && other.part == figure.part; });
        if (found == before.end())
            continue;
        const PlotStyle style = styles.of(figure.id);
        Figure plain = *found;
        plain.cell = figure.cell;
        if (!style.x.setsRange())
            plain.x.range = figure.x.range;
        if (!style.y.setsRange())
            plain.y.range = figure.y.range;
        figure = std::move(plain);
    }
    return shown;
}

void shareAxes(const std::vector<Figure*>& figures) {
    for (Axis Figure::* const which : {&Figure::x, &Figure::y}) {
        std::map<std::tuple<QString, QString, bool>, Axis> all;
        const auto sharedBy = [&](const Figure& figure) -> Axis& {
            const Axis& own = figure.*which;
            return all.try_emplace({figure.id, own.label, own.scale == Scale::Log}, own).first->second;
        };
        for (const Figure* figure : figures)
            widenAxis(sharedBy(*figure), figure->*which);
        for (Figure* figure : figures) {
            Axis shared = sharedBy(*figure);
            shared.names = (figure->*which).names;
            figure->*which = std::move(shared);
        }
    }
}

} // namespace fitlab

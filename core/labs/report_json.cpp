#include "core/labs/report_json.h"

#include "core/plots/plot_parts.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

QString roleId(Role role) {
    constexpr std::array ids{"training", "test",     "validation", "truth", "model",    "pinned", "noise",
                             "bias",     "variance", "penalty",    "guess", "category", "neutral"};
    return ids.at(static_cast<int>(role));
}

/// Lists each layer of a figure as one series or more.
class SeriesLister {
public:
    explicit SeriesLister(const Figure& figure) : m_figure(figure) {}

    void operator()(const Line& line) { add(line.series, "line", line.x, line.y); }
    void operator()(const Points& points) { add(points.series, "points", points.x, points.y); }
    void operator()(const Band& band) { add(band.series, "band", band.x, band.high, band.low); }
    void operator()(const Bars& bars) { add(bars.series, "bars", bars.x, bars.top, bars.bottom); }
    void operator()(const Gaps& gaps) { add(gaps.series, "strokes", gaps.x, gaps.to, gaps.from); }
    void operator()(const Shading& shading) { add(shading.series, "shading", {}, {}); }
    void operator()(const Sketch& sketch) { add(sketch.series, "drawing", {}, {}); }
    void operator()(const Rule& rule) {
        rule.upright ? add(rule.series, "rule", {rule.value}, {}) : add(rule.series, "rule", {}, {rule.value});
    }
    void operator()(const Lines& lines) {
        for (qsizetype line = 0; line < std::ssize(lines.y); ++line)
            add({lines.names.value(line, lines.series.name), lines.series.role}, "line", lines.x, lines.y[line]);
    }

    const QJsonArray& listed() const { return m_listed; }

    void add(const Series& series, const QString& kind, const Values& x, const Values& y, const Values& from = {}) {
        const Axis& up = m_figure.y;
        const Values heights =
            valuesFor(y, [&up, frame = up.positions()](double value) { return frame.shareOf(up.position(value)); });
        QJsonObject object{{"name", series.name}, {"role", roleId(series.role)}, {"kind", kind}, {"x", jsonList(x)},
                           {"y", jsonList(y)},    {"height", jsonList(heights)}};
        if (!from.empty())
            object["from"] = jsonList(from);
        m_listed << object;
    }

private:
    const Figure& m_figure;
    QJsonArray m_listed;
};

QJsonObject plotToJson(const Figure& figure) {
    SeriesLister lister(figure);
    for (const Layer& layer : figure.layers)
        std::visit(lister, layer);
    for (const ScoreTable table = figure.table.value_or(ScoreTable()); const ScoreTable::Row& row : table.rows)
        lister(Bars{row.series, counting<double>(std::ssize(row.scores), 1), row.scores});
    for (const Grid& grid : figure.grids) {
        for (Index column = 0; column < std::ssize(grid.columns); ++column) {
            Values cells;
            for (Index row = 0; row < std::ssize(grid.rows); ++row)
                cells.push_back(grid.at(row, column));
            lister.add({(grid.name + ' ' + grid.columns[column].name).trimmed()}, "column", {}, cells);
        }
    }
    return {{"id", figure.id},
            {"title", figure.title},
            {"x_label", figure.x.label},
            {"y_label", figure.y.label},
            {"notes", QJsonArray::fromStringList(figure.notes.value_or(QStringList()))},
            {"series", lister.listed()}};
}

/// Each button that can be pressed, with the parameters that it changes.
QJsonArray buttonsToJson(const std::vector<LabAction>& buttons, const Scene& scene) {
    QJsonArray list;
    for (const LabAction& button : buttons) {
        if (!button.edit)
            continue;
        const Scene after = edited(scene, button.edit);
        QJsonObject set;
        for (const Parameter& parameter : parameters()) {
            const QString text = valueText(after, parameter);
            const auto number = std::holds_alternative<NumberKind>(parameter.kind) ? parseNumber(text) : std::nullopt;
            if (text != valueText(scene, parameter))
                set[parameter.key] = number ? QJsonValue(*number) : text;
        }
        list << QJsonObject{{"label", button.label}, {"set", set}};
    }
    return list;
}

QString causeId(Cause cause) {
    constexpr std::array ids{"outlier", "loss", "penalty", "features", "flexibility", "few-points"};
    return ids.at(static_cast<int>(cause));
}

QString equationText(const Equation& equation) {
    QStringList parts{equation.start};
    for (const Equation::Term& term : equation.terms)
        parts << term.text;
    return (parts.join(' ') + "   " + equation.definitions).trimmed();
}

} // namespace

QString diagnosisId(Diagnosis diagnosis) {
    constexpr std::array ids{"good", "underfitting", "overfitting", "both", "no-signal", "unknown"};
    return ids.at(static_cast<int>(diagnosis));
}

Printout reportPrintout(const Report& report, const Scene& scene) {
    QJsonArray scores;
    for (const Score& score : report.scores)
        scores << QJsonObject{{"label", score.label}, {"value", score.value}, {"text", score.text}};
    QJsonArray plots;
    for (const Figure& figure : report.figures)
        plots << plotToJson(figure);
    QJsonArray equations{equationText(report.equation)};
    for (const Equation& restated : report.equation.restated)
        equations << equationText(restated);

    const Verdict& verdict = report.verdict.value();
    Printout printout{{{"lab", scene.lab->id},
                       {"diagnosis", diagnosisId(verdict.diagnosis)},
                       {"headline", verdict.headline},
                       {"explanation", verdict.explanation},
                       {"scores", scores},
                       {"advice", buttonsToJson(report.advice.value(), scene)},
                       {"actions", buttonsToJson(report.actions, scene)},
                       {"equations", equations},
                       {"plots", plots}},
                      {}};
    warnOfNulls(printout, {{"scores", Tr::tr("a score is hidden, undefined or infinite, as its text shows")},
                           {"plots", Tr::tr("a line has a break, or a value has no place on its axis")}});
    // To have no cause is an answer, and needs no warning.
    printout.fields["cause"] = verdict.cause ? QJsonValue(causeId(*verdict.cause)) : QJsonValue();
    return printout;
}

} // namespace fitlab

#pragma once

#include "core/figure/axis.h"

#include <QRectF>

#include <functional>
#include <optional>
#include <variant>

namespace fitlab {

struct Scene;

/// What a thing stands for. The theme gives each role one colour, and one marker shape or dash, everywhere.
enum class Role { Training, Test, Validation, Truth, Model, Pinned, Noise, Bias, Variance, Penalty, Guess, Neutral };

enum class Emphasis { Faint, Thin, Normal, Bold };

struct Series {
    QString name;
    Role role = Role::Neutral;
    Emphasis emphasis = Emphasis::Normal;
    /// Tells apart series of one role by their dashes or markers.
    int variant = 0;
    bool inLegend = true;

    bool operator==(const Series&) const = default;
};

/// Where the pointer has taken one element of a layer, in the axes' units.
struct Grab {
    qsizetype index = 0;
    double x = 0;
    double y = 0;
};

/// How touching a plot edits the scene. It is no part of the picture, so all gestures compare equal.
struct Gesture : std::function<void(Scene&, const Grab&)> {
    using function::function;
    bool operator==(const Gesture&) const { return true; }
};

using Values = std::vector<double>;

/// NaN breaks a line. Where it leaves the plot by the top or the bottom, an arrow says so.
struct Line {
    Series series;
    Values x;
    Values y;
    bool markers = false;
    bool marksExits = true;

    bool operator==(const Line&) const = default;
};

/// Many lines over the same x. Linked lines light up together with the weight that they belong to.
struct Lines {
    Series series;
    Values x;
    std::vector<Values> y;
    QStringList names{};
    std::vector<int> links{};

    bool operator==(const Lines&) const = default;
};

struct Points {
    Series series;
    Values x;
    /// Without y, the points sit on the x axis.
    Values y;
    std::vector<int> links{};
    /// Written beside the points, as far as there is room.
    QStringList labels{};
    bool hollow = false;
    Gesture move{};
    Gesture remove{};

    bool operator==(const Points&) const = default;
};

struct Band {
    Series series;
    Values x;
    Values low;
    Values high;

    bool operator==(const Band&) const = default;
};

struct Bars {
    Series series;
    Values x;
    Values top;
    /// 0 when empty.
    Values bottom{};
    /// In the x axis's positions.
    double width = 0.72;
    QStringList names{};
    std::vector<int> links{};
    bool hollow = false;
    Gesture move{};

    bool operator==(const Bars&) const = default;
};

/// Vertical strokes: residuals, which may be drawn as true squares, or error bars.
struct Gaps {
    enum class Form { Strokes, Squares, ErrorBars };

    Series series;
    Values x;
    Values from;
    Values to;
    Form form = Form::Strokes;

    bool operator==(const Gaps&) const = default;
};

/// A line across the whole plot. An upright one can be a marker to drag, and wears its name as a tag.
struct Rule {
    Series series;
    double value = 0;
    bool upright = false;
    Gesture move{};

    bool operator==(const Rule&) const = default;
};

using Layer = std::variant<Line, Lines, Points, Band, Bars, Gaps, Rule>;

/// Numbers set as a table, in the place of axes. The lowest in each column is emphasized.
struct ScoreTable {
    struct Row {
        Series series;
        Values scores;

        bool operator==(const Row&) const = default;
    };

    QStringList columns;
    std::vector<Row> rows;

    bool operator==(const ScoreTable&) const = default;
};

/// A plot as plain data. The screen and every export follow from it.
struct Figure {
    QString id;
    QString title;
    /// What the plot shows, its formula, and one thing to try.
    QString help{};
    /// Tells apart the small plots that share an id.
    int part = 0;
    /// Its place on the lab's page, which is the unit square.
    QRectF cell{0, 0, 1, 1};
    Axis x{};
    Axis y{};
    bool equalScales = false;
    bool showsLegend = true;
    /// Drawn in order.
    std::vector<Layer> layers{};
    std::optional<ScoreTable> table{};
    /// Surprises, explained under the plot. Room is kept whenever this is set, so that the axes do not jump.
    std::optional<QStringList> notes{};
    /// A click on empty space, and one just above the x axis.
    Gesture click{};
    Gesture clickOnAxis{};
    /// Still being computed: the window keeps what it showed before.
    bool pending = false;

    bool operator==(const Figure&) const = default;
};

inline const Series& seriesOf(const Layer& layer) {
    return std::visit([](const auto& drawn) -> const Series& { return drawn.series; }, layer);
}

} // namespace fitlab

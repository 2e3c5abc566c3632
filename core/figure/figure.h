#pragma once

#include "core/figure/axis.h"
#include "core/figure/grid.h"
#include "core/figure/measure.h"
#include "core/support/tr.h"

#include <QRectF>

#include <array>
#include <functional>
#include <optional>
#include <variant>

namespace fitlab {

struct Scene;

/// What a thing stands for. The theme gives each role one colour, and one marker shape or dash, everywhere.
enum class Role {
    Training,
    Test,
    Validation,
    Truth,
    Model,
    Pinned,
    Noise,
    Bias,
    Variance,
    Penalty,
    Guess,
    Category,
    Neutral
};

enum class Emphasis { Faint, Thin, Normal, Bold };

/// What helps to explore, and is left out of an export of one plot: something that belongs to a marker, or a curve that
/// only confirms another.
enum class Aid { None, Marker, Check };

struct Series {
    Phrase name;
    Role role = Role::Neutral;
    Emphasis emphasis = Emphasis::Normal;
    /// Tells apart series of one role by their dashes, or categories by their colours and markers.
    int variant = 0;
    /// Whether the plot names it, in place or else in the legend.
    bool inLegend = true;
    /// Shows the truth or the test set, and is hidden when a lesson hides those.
    bool isSecret = false;
    Aid aid = Aid::None;
    /// The result that it plots or marks, if any. A lesson that hides this result hides the series too.
    Measure measure = measures::none;

    bool operator==(const Series&) const = default;
};

/// A series that the plot does not name.
inline Series unlisted(const Phrase& name, Role role, Emphasis emphasis = Emphasis::Normal) {
    return {name, role, emphasis, 0, false};
}

inline Series secret(Series series) {
    series.isSecret = true;
    return series;
}

inline Series plotting(Measure measure, Series series) {
    series.measure = measure;
    return series;
}

inline Series asAid(Aid aid, Series series) {
    series.aid = aid;
    return series;
}

inline Series trainingSeries(Emphasis emphasis = Emphasis::Normal) {
    return {Phrase::tr("training"), Role::Training, emphasis};
}

inline Series testSeries(Emphasis emphasis = Emphasis::Normal) {
    return secret({Phrase::tr("test"), Role::Test, emphasis});
}

inline Series truthSeries(Emphasis emphasis = Emphasis::Normal) {
    return secret({Phrase::tr("truth"), Role::Truth, emphasis});
}

/// Where the pointer has taken one element of a layer, in the axes' units.
struct Grab {
    qsizetype index = 0;
    double x = 0;
    double y = 0;
};

/// How a click or a drag in a plot edits the scene. It is no part of the picture, so all gestures compare equal.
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

/// Many lines over the same x. Linked lines are highlighted together with the weight that they belong to.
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
    Values x{};
    /// Without y, the points sit on the x axis.
    Values y{};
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
    Values x{};
    Values top{};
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

/// A line across the whole plot. An upright one can be a marker to drag, with its name on a tag.
struct Rule {
    Series series;
    double value = 0;
    bool upright = false;
    Gesture move{};

    bool operator==(const Rule&) const = default;
};

/// Values at the centres of equal cells that tile a rectangle, row after row from the bottom.
struct Field2d {
    Interval x;
    Interval y;
    int columns = 1;
    Values values;

    int rows() const { return static_cast<int>(values.size()) / columns; }
    double at(int column, int row) const { return values[row * columns + column]; }
    double xOf(double column) const { return x.at((column + 0.5) / columns); }
    double yOf(double row) const { return y.at((row + 0.5) / rows()); }

    bool operator==(const Field2d&) const = default;
};

/// A heat map on linear axes: blank at the low limit, and the series' colour at the high one. With a negative low
/// limit it is blank at 0, and negative values have a second colour.
struct Shading {
    Series series;
    Field2d field;
    Interval limits{0, 1};
    bool smooth = true;
    /// For categories: the one whose colour each cell takes.
    std::vector<int> classes{};

    bool operator==(const Shading&) const = default;
};

/// Shapes drawn strictly in order, such as a surface and its points from back to front, or words in cells.
struct Sketch {
    enum class Kind { Face, Stroke, Dot, Text };

    struct Shape {
        Kind kind = Kind::Face;
        /// A text shows the style's name, centred on its one point.
        Series style;
        Values x;
        Values y;
        /// From −1, black, through 0, the style's colour, to 1, the background.
        double light = 0;

        bool operator==(const Shape&) const = default;
    };

    Series series;
    /// Shared between copies, because a surface has a thousand.
    QList<Shape> shapes{};
    /// What a CSV export holds in the place of the shapes: for each name, rows of up to three numbers.
    std::vector<std::pair<QString, std::array<Values, 3>>> numbers{};

    bool operator==(const Sketch&) const = default;
};

using Layer = std::variant<Line, Lines, Points, Band, Bars, Gaps, Rule, Shading, Sketch>;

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
    /// How much of it states the problem and no result. The rest is hidden while a lesson asks for a number.
    enum class Given { Nothing, Points, All };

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
    bool showsAxes = true;
    /// Whether it names its series.
    bool showsLegend = true;
    /// Drawn in order.
    std::vector<Layer> layers{};
    std::optional<ScoreTable> table{};
    /// Matrices or columns of numbers, in the place of axes.
    std::vector<Grid> grids{};
    /// Sentences under the plot. Unset for a plot that takes none.
    std::optional<QStringList> notes{};
    /// A click on empty space, and one just above the x axis.
    Gesture click{};
    Gesture clickOnAxis{};
    /// A drag on empty space. `paint` is called every few pixels along the way. `turn` gets the way travelled since
    /// the press, right and up, as shares of the plot's size.
    Gesture paint{};
    Gesture turn{};
    /// Takes the place of a title that has a test score in it, when a lesson hides those.
    std::optional<QString> titleWithoutScore{};
    /// Still being computed: the window keeps what it showed before.
    bool pending = false;
    /// Its title when there is nothing to tell about this scene. A main plot does without that one.
    QString usualTitle{};
    bool showsTitle = true;
    /// Unset for the frames of an animation, whose names go in the legend so that they hold still.
    bool namesInPlace = true;
    Given given = Given::Nothing;
    /// Those of the notes that only comment on the picture. A short one stands within the frame.
    QStringList asides{};

    // For an export of this plot alone, which has no page around it to explain it.

    /// The fullest first. Panels and frames take the first that they all have.
    QStringList exportTitles{};
    /// Sentences that explain its symbols and unnamed marks.
    QStringList key{};
    /// Whether its marker is the point of it, and so no Aid.
    bool needsMarker = false;

    void add(Layer layer) { layers.push_back(std::move(layer)); }
    void addNotes(const QStringList& more) { notes = notes.value_or(QStringList()) + more; }
    void addAside(const QString& note) {
        addNotes({note});
        asides << note;
    }
    bool isAllText() const { return table || !grids.empty(); }
    bool operator==(const Figure&) const = default;
};

inline const Series& seriesOf(const Layer& layer) {
    return std::visit([](const auto& drawn) -> const Series& { return drawn.series; }, layer);
}

} // namespace fitlab

#include "core/labs/fit/prediction.h"

#include "core/data/dates.h"
#include "core/plots/plot_parts.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

#include <QDate>

namespace fitlab {

namespace {

/// Further out than this many widths of the data, the data would be a sliver.
constexpr double furthestShown = 10;

Matrix placesOf(const PointList& places, Index inputs) {
    Matrix x(places.size(), inputs);
    for (Index row = 0; row < x.rows(); ++row) {
        if (std::ssize(places[row]) != inputs)
            throw InputError(
                inputs == 1 ? Tr::tr("predict.at: this data has one input, so each place is one number, as in 0.5, 7.")
                            : Tr::tr("predict.at: this data has %1 inputs, so each place needs %1 numbers with colons "
                                     "between them. Place %2 has %3.")
                                  .arg(inputs)
                                  .arg(row + 1)
                                  .arg(places[row].size()));
        x.row(row) = toVector(places[row]);
    }
    return x;
}

/// A date where the value is the start of a day in the years 1000 to 9999.
QString coordinateText(double value, const Timeline* dates) {
    const double day = dates ? dates->dayOf(value) : undefined;
    if (!(std::abs(day - std::round(day)) < 1e-6 && day > -354'000 && day < 2'932'000))
        return numberText(value, 10);
    return QDate(1970, 1, 1).addDays(std::llround(day)).toString(Qt::ISODate);
}

} // namespace

QString levelText(const Scene& scene) {
    return numberText(100 * scene.own<PredictionOptions>().level, 12) + '%';
}

PredictionPlaces::PredictionPlaces(const Scene& scene, const Dataset& data)
    : at(placesOf(scene.own<PredictionOptions>().at, data.inputCount())), timelines(data.timelines) {
    if (at.rows() == 0)
        throw InputError(Tr::tr("predict.at is empty. Say where to predict, as in --set predict.at=0.5,7."));
    const Eigen::RowVectorXd lowest = data.train.x.colwise().minCoeff();
    const Eigen::RowVectorXd highest = data.train.x.colwise().maxCoeff();
    for (const auto& place : at.rowwise())
        extrapolated.push_back((place.array() < lowest.array() || place.array() > highest.array()).any());
}

QJsonObject PredictionPlaces::placeFields() const {
    QJsonArray flags;
    for (const bool beyond : extrapolated)
        flags << beyond;
    return {{"at", at.cols() == 1 ? jsonList(at.col(0)) : jsonRows(at)}, {"extrapolated", flags}};
}

QString PredictionPlaces::placeText(Index row) const {
    QStringList place;
    for (Index input = 0; input < at.cols(); ++input)
        place << coordinateText(at(row, input), datesOf(timelines, input));
    return place.join(" : ");
}

QStringList PredictionPlaces::extrapolationNotes() const {
    const auto count = std::ranges::count(extrapolated, true);
    if (count == 0)
        return {};
    const Index first = std::ranges::find(extrapolated, true) - extrapolated.begin();
    return {count == 1 ? Tr::tr("%1 lies beyond the training data, where the model may not hold.").arg(placeText(first))
                       : Tr::tr("%1 of these lie beyond the training data, where the model may not hold.").arg(count)};
}

PredictionResult::PredictionResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), fit(fitOf(scene.model, data, run)), places(scene, *data),
      predictions(*fit, *data, places.at, scene.own<PredictionOptions>().level, run) {}

Printout PredictionResult::printout(const Scene& scene) const {
    const QString objection = objectionToInference(*fit);
    const auto intervals = [&](const Vector& reach) {
        Matrix ends(places.at.rows(), 2);
        ends << predictions.y - reach, predictions.y + reach;
        return objection.isEmpty() ? QJsonValue(jsonRows(ends)) : QJsonValue();
    };
    Printout printout{places.placeFields(), {}};
    printout.fields["y"] = jsonList(predictions.y);
    printout.fields["level"] = scene.own<PredictionOptions>().level;
    printout.fields["confidence"] = intervals(predictions.confidence);
    printout.fields["prediction"] = intervals(predictions.prediction);
    const QString noValue = Tr::tr("the model has no finite value there");
    const QString cause = objection.isEmpty() ? noValue : objection;
    warnOfNulls(printout, {{"y", noValue}, {"confidence", cause}, {"prediction", cause}});
    return printout;
}

Parameter predictAtRow() {
    using namespace rows;
    return {
        "predict.at",
        Tr::tr("Predict at"),
        Tr::tr("Inputs to predict at, separated by commas. With several inputs, join those of one place by colons, as "
               "in 1:2. An input of dates also takes a date, as in 2025-06-30."),
        Section::Show,
        ListKind{fieldOf<PointList>(own(&PredictionOptions::at))},
        labUses(Shared::Basis)};
}

Parameter intervalLevelRow(const Condition& applies) {
    using namespace rows;
    return {"predict.level",
            Tr::tr("Level of the intervals"),
            Tr::tr("The share of such intervals that hold the true value, if the model is right."),
            Section::Show,
            number(own(&PredictionOptions::level), {1e-9, 1 - 1e-9}, linear({0.5, 0.99})),
            applies};
}

std::vector<Parameter> predictionRows() {
    using namespace rows;
    const Condition inFit = labUses(Shared::Basis);
    const Condition curveInFit = both(inFit, [](const Scene& scene) { return inputCount(scene) == 1; });
    const auto hasIntervals = [](const Scene& scene) {
        return scene.own<PredictionOptions>().intervals || !scene.own<PredictionOptions>().at.empty();
    };
    return {
        predictAtRow(),
        {"show.intervals", Tr::tr("Intervals"),
         Tr::tr("The confidence band for the mean of y, and the wider prediction band for one new point."),
         Section::Show, flag(own(&PredictionOptions::intervals)), curveInFit},
        intervalLevelRow(both(inFit, hasIntervals)),
        {"show.beyond", Tr::tr("Look beyond the data"),
         Tr::tr("How far the plot reaches to each side, as a share of the width of the data."), Section::Show,
         number(own(&PredictionOptions::beyond), {0, furthestShown}, linear({0, 2})), curveInFit},
    };
}

bool hasPlacesToPredict(const Scene& scene) {
    const PointList& places = scene.own<PredictionOptions>().at;
    return !places.empty() && std::ssize(places.front()) == inputCount(scene);
}

void reconcilePrediction(const Scene& before, Scene& scene) {
    const PointList& places = std::as_const(scene).own<PredictionOptions>().at;
    // Synthetic classes have two inputs, and a synthetic curve has one.
    const bool leavesClasses = classifies(before) && !classifies(scene) && hasPlacesToPredict(before);
    if (places != before.own<PredictionOptions>().at)
        placesOf(places, inputCount(scene));
    else if (!places.empty() && (scene.data != before.data || leavesClasses) && !hasPlacesToPredict(scene))
        scene.own<PredictionOptions>().at.clear();
}

Interval shownSpan(const Scene& scene, const Dataset& data) {
    const auto& options = scene.own<PredictionOptions>();
    const Interval own = curveSpan(scene.model, data);
    Interval span = padded(own, options.beyond);
    for (const auto& place : options.at) {
        if (!span.contains(place.front()))
            span.include(
                padded(own, furthestShown).clamp(place.front() + (place.front() < own.low ? -0.1 : 0.1) * own.width()));
    }
    return span;
}

void reachBeyond(DataPlot& plot, const Scene& scene, const Dataset& data, const PredictionResult* result) {
    const Interval span = shownSpan(scene, data);
    if (!plot.drawsCurves() || span == plot.span())
        return;
    plot.reachTo(span, joined(result ? toList(result->predictions.y) : Values(),
                              data.truth && scene.show.truth ? truthLine(data, span).y : Values()));
}

void addIntervals(DataPlot& plot, const Scene& scene, const FitResult& fit, const Dataset& data, const Series& series,
                  bool isPinned, Monitor& monitor) {
    const auto& options = scene.own<PredictionOptions>();
    if (!options.intervals || !plot.drawsCurves())
        return;
    if (const QString objection = objectionToInference(fit); !objection.isEmpty()) {
        // The table of predictions says so too.
        if (!isPinned && options.at.empty())
            plot.addNotes({Tr::tr("There are no intervals, because %1.").arg(objection)});
        return;
    }
    const Vector x = curveInputs(fit.fits.features(), plot.span(), data.train);
    const Predictions curve(fit, data, x, options.level, monitor);
    if (isPinned) {
        plot.addBand({Tr::tr("%1, confidence").arg(series.name), series.role, Emphasis::Faint, series.variant, false},
                     x, curve.y, curve.confidence);
        return;
    }
    plot.addBand({Tr::tr("%1 prediction").arg(levelText(scene)), Role::Variance, Emphasis::Faint}, x, curve.y,
                 curve.prediction);
    plot.addBand({Tr::tr("%1 confidence").arg(levelText(scene)), Role::Model, Emphasis::Thin}, x, curve.y,
                 curve.confidence);
}

void markPredictions(Figure& figure, const PredictionResult& result, const Interval& span) {
    const auto& [y, confidence, prediction] = result.predictions;
    const Values x = toList(result.places.at.col(0));
    if (objectionToInference(*result.fit).isEmpty())
        figure.add(Gaps{unlisted(Tr::tr("prediction interval"), Role::Model), x, toList(y - prediction),
                        toList(y + prediction), Gaps::Form::ErrorBars});
    Points marks{{Tr::tr("prediction"), Role::Model, Emphasis::Bold}, x, toList(y)};
    for (const double value : y)
        marks.labels << numberText(value, 4);
    marks.move = [span](Scene& scene, const Grab& grab) {
        if (PointList& places = scene.own<PredictionOptions>().at;
            grab.index < std::ssize(places) && isUsableValue(grab.x))
            places[grab.index].front() = asPointed(grab.x, span);
    };
    marks.remove = [](Scene& scene, const Grab& grab) {
        if (PointList& places = scene.own<PredictionOptions>().at; grab.index < std::ssize(places))
            places.erase(places.begin() + grab.index);
    };
    figure.add(std::move(marks));
}

Figure predictionTable(const PlotInfo& info, const Scene& scene, const PredictionResult& result) {
    const auto& [y, confidence, prediction] = result.predictions;
    std::vector<Grid::Heading> rows;
    rows.reserve(y.size());
    const PredictionPlaces& places = result.places;
    for (Index row = 0; row < y.size(); ++row)
        rows.push_back({Tr::tr("at %1").arg(places.placeText(row)), -1, QPointF(places.at(row, 0), y(row))});
    Figure figure = info.figure();
    figure.grids = {{{}, rows, {{Tr::tr("value")}}, toList(y), {}, false}};
    QStringList& notes = figure.notes.emplace(places.extrapolationNotes());
    if (const QString objection = objectionToInference(*result.fit); !objection.isEmpty()) {
        notes << Tr::tr("There are no intervals, because %1.").arg(objection);
    } else {
        figure.title = Tr::tr("Predictions, at %1").arg(levelText(scene));
        figure.grids.push_back({{}, rows, {{Tr::tr("± confidence")}}, toList(confidence), {}, false});
        figure.grids.push_back({{}, rows, {{Tr::tr("± prediction")}}, toList(prediction), {}, false});
    }
    if (!y.allFinite())
        notes << Tr::tr("A dash or ∞ means that the model has no finite value there.");
    return figure;
}

} // namespace fitlab

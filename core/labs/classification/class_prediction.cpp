#include "core/labs/classification/class_prediction.h"

#include "core/numerics/stats/softmax.h"
#include "core/plots/fit_notes.h"
#include "core/plots/plot_parts.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

ClassPrediction::ClassPrediction(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), classifier(classifierOf(scene.model, data, run)), places(scene, *data),
      scores(classifier->scores(places.at, run)), winners(winnersOf(scores)) {}

Printout ClassPrediction::printout(const Scene& scene) const {
    const QJsonArray classes = classesToJson(*data->classes);
    QJsonArray predicted;
    for (const int winner : winners)
        predicted << classes[winner];
    const bool hasProbabilities = classifier->hasProbabilities();
    const Matrix probabilities = probabilitiesOf(scores);
    Printout printout{places.placeFields(), classifierNotes(*classifier, scene.model, *data)};
    printout.fields["classes"] = classes;
    printout.fields["class"] = predicted;
    printout.fields["probabilities"] = hasProbabilities ? QJsonValue(jsonRows(probabilities)) : QJsonValue();
    if (classes.size() == 2)
        printout.fields["y"] = hasProbabilities ? QJsonValue(jsonList(probabilities.col(1))) : QJsonValue();
    const QString cause = hasProbabilities ? Tr::tr("The model has no finite value there.")
                                           : Tr::tr("The sign classifier has no probabilities.");
    warnOfNulls(printout, {{"probabilities", cause}, {"y", cause}});
    return printout;
}

void markClassPredictions(Figure& figure, const ClassPrediction& result) {
    const Matrix& at = result.places.at;
    const Matrix probabilities = probabilitiesOf(result.scores);
    const bool hasProbabilities = result.classifier->hasProbabilities();
    Points marks{unlisted(Phrase::tr("prediction"), Role::Neutral, Emphasis::Bold), {}, {}};
    marks.hollow = true;
    for (Index row = 0; row < at.rows(); ++row) {
        const int winner = result.winners[row];
        const double height = hasProbabilities ? probabilities(row, winner) : 0.5;
        const QPointF place(at(row, 0), at.cols() > 1 ? at(row, 1) : height);
        if (!figure.x.range.contains(place.x()) || !figure.y.range.contains(place.y()))
            continue;
        const QString& name = result.data->classes->names[winner];
        marks.x.push_back(place.x());
        marks.y.push_back(place.y());
        marks.labels << (hasProbabilities ? Tr::tr("class %1: %2").arg(name, percentText(height)) : name);
    }
    figure.add(std::move(marks));
}

Figure classPredictionTable(const PlotInfo& info, const ClassPrediction& result) {
    const QStringList& names = result.data->classes->names;
    const bool hasProbabilities = result.classifier->hasProbabilities();
    const Matrix values = hasProbabilities ? probabilitiesOf(result.scores) : result.scores;
    Grid grid{.name = hasProbabilities ? Tr::tr("probability") : Tr::tr("score"), .isMatrix = false};
    for (const QString& name : names)
        grid.columns.push_back({name});
    for (Index row = 0; row < values.rows(); ++row) {
        //: %1 is a class, and %2 the inputs’ values.
        grid.rows.push_back({Tr::tr("class %1 at %2").arg(names[result.winners[row]], result.places.placeText(row))});
        for (Index column = 0; column < values.cols(); ++column)
            grid.cells.push_back(values(row, column));
    }
    Figure figure = info.figure();
    figure.grids = {grid};
    figure.notes = result.places.extrapolationNotes();
    return figure;
}

} // namespace fitlab

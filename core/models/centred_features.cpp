#include "core/models/centred_features.h"

#include "core/numerics/linalg/distinct_rows.h"

namespace fitlab {

namespace {

Matrix centresAtData(const MatrixView& x) {
    const auto rows = distinctRows(x, maxFeatures);
    if (!rows)
        throw InputError(Tr::tr("A centre at each of these %1 points passes the limit of %2 features. "
                                "Set model.centres to grid, or use fewer points.")
                             .arg(numberText(static_cast<double>(x.rows()), 7), numberText(maxFeatures)));
    return x(rows->first, Eigen::indexing::all);
}

Matrix centresOnGrid(int perInput, const std::vector<InputScale>& scales, const TrainingInputs& inputs) {
    const double count = std::pow(perInput, inputs.x.cols());
    requireFeatureCount(count, Tr::tr("Lower model.centre_count, which counts along each input."));
    Matrix centres(static_cast<Index>(count), inputs.x.cols());
    Index period = 1;
    for (Index input = 0; input < centres.cols(); ++input, period *= perInput) {
        const Interval range = inputs.rangeOf(input);
        const Interval scaled{scales[input].scaled(range.low), scales[input].scaled(range.high)};
        for (Index row = 0; row < centres.rows(); ++row) {
            const auto step = static_cast<double>(row / period % perInput);
            centres(row, input) = scaled.at(perInput == 1 ? 0.5 : step / (perInput - 1));
        }
    }
    return centres;
}

Matrix centresAsPlaced(const PointList& points, Index inputCount) {
    requireFeatureCount(static_cast<double>(points.size()), Tr::tr("Remove some of model.manual_centres."));
    Matrix centres(points.size(), inputCount);
    for (Index row = 0; row < centres.rows(); ++row) {
        if (std::ssize(points[row]) != inputCount)
            throw InputError(
                Tr::tr("model.manual_centres: centre %1 has %n coordinates, but the number of inputs is %2.", nullptr,
                       std::ssize(points[row]))
                    .arg(row + 1)
                    .arg(inputCount));
        centres.row(row) = toVector(points[row]);
    }
    return centres;
}

Interval usefulCentreCounts(const Model&, const DataShape& data) {
    return {1, std::max(2.0, std::floor(std::min(30.0, std::pow(300, 1.0 / static_cast<double>(data.inputs)))))};
}

} // namespace

CentredFeatures::CentredFeatures(const Model& model, const TrainingInputs& inputs)
    : Features(model.scaling, inputs), m_gamma(model.gamma),
      m_gridSize(model.centres == Centres::Grid ? model.centreCount : 0) {
    if (model.centres == Centres::Grid)
        m_centres = centresOnGrid(model.centreCount, scales(), inputs);
    else if (model.centres == Centres::Data)
        m_centres = scaled<double>(centresAtData(inputs.x));
    else
        m_centres = scaled<double>(centresAsPlaced(model.manualCentres, inputs.x.cols()));
}

QString CentredFeatures::nameOf(Index feature, const QStringList& /*variables*/) const {
    return "φ" + subscript(static_cast<int>(feature));
}

QString CentredFeatures::indexLabel() const {
    return Tr::tr("centre  (0 is the intercept)");
}

std::vector<double> CentredFeatures::positions() const {
    return toList(m_centres.col(0).unaryExpr([this](double z) { return scales().front().unscaled(z); }));
}

QString CentredFeatures::distanceText(Index feature, Index input, const QString& name) const {
    const InputScale& scale = scales()[input];
    return differenceText(name, scale.unscaled(m_centres(feature - 1, input)), scale.unit);
}

std::vector<double> CentredFeatures::aroundCentres(const Interval& span, int steps, double width,
                                                   std::initializer_list<double> multiples) const {
    constexpr Index maxMarkedCentres = 600;
    width *= scales().front().unit;
    if (width >= 4 * span.width() / steps || size() > maxMarkedCentres)
        return {};
    std::vector<double> x;
    for (const double centre : positions()) {
        for (const double multiple : multiples)
            x.push_back(span.clamp(centre + multiple * width));
    }
    return x;
}

std::vector<Hyperparameter> centredHyperparameters(const QString& direction, double (*width)(double gamma),
                                                   Interval (*usefulGammas)(const Model&, const DataShape&)) {
    return {{.id = "gamma",
             .key = "model.gamma",
             .setting = &Model::gamma,
             .name = "γ",
             .text = [](double value) { return Phrase("γ = %1").arg(numberText(value, 2)); },
             .absence = Tr::tr("This basis has no γ."),
             .limits = gammaLimits,
             .usefulRange = usefulGammas,
             .direction = direction,
             .width = width},
            {.id = "centres",
             .key = "model.centre_count",
             .setting = &Model::centreCount,
             .name = Tr::tr("centres"),
             .text = [](double value) { return Phrase::tr("a grid of %1").arg(qRound(value)); },
             .absence = Tr::tr("This needs centres on a grid."),
             .limits = {1, maxCentreCount},
             .usefulRange = usefulCentreCounts,
             .applies = [](const Model& model) { return model.centres == Centres::Grid; }}};
}

void requireCentresSuited(const Model& model, const MatrixView& x) {
    if (model.centres == Centres::Manual)
        centresAsPlaced(model.manualCentres, x.cols());
}

const Handles* centreHandles() {
    static const Handles handles{.name = Phrase::tr("centres"),
                                 .hint = Tr::tr("Drag a point or centre · click the x axis to add a centre"),
                                 .placed = [](const Model& model) -> std::optional<std::vector<double>> {
                                     if (model.centres != Centres::Manual)
                                         return std::nullopt;
                                     std::vector<double> places;
                                     for (const auto& centre : model.manualCentres)
                                         places.push_back(centre.front());
                                     return places;
                                 },
                                 .place =
                                     [](Model& model, const std::vector<double>& places) {
                                         model.centres = Centres::Manual;
                                         model.manualCentres = asPoints(places);
                                     }};
    return &handles;
}

Phrase centredModelName(const Phrase& kind, const Model& model) {
    Phrase name = Phrase("%1 %2").arg(kind, model.basis->hyperparameters.front().text(model.gamma));
    //: %1 is the name of a model, and %2 the number of its centres.
    return model.centres == Centres::Grid ? Phrase::tr("%1, grid of %2").arg(name).arg(model.centreCount) : name;
}

double roundHalfWidth(const Model& model, const DataShape& data, int power) {
    const double halfWidth = model.scaling == Scaling::None && data.inputWidth > 0 ? data.inputWidth / 2 : 1;
    return std::pow(10, std::round(power * std::log10(halfWidth)));
}

} // namespace fitlab

#include "core/resampling/sweep_maker.h"

#include "core/models/fits.h"
#include "core/models/penalty.h"

namespace fitlab {
namespace {

constexpr Index maxProbedRows = 500;
constexpr Index maxProbedWeights = 130;
constexpr std::size_t maxKeptRanges = 64;

std::vector<double> everyInteger(int from, int to) {
    std::vector<double> values;
    for (int step = 0; step <= std::abs(to - from); ++step)
        values.push_back(from + (to < from ? -step : step));
    return values;
}

std::vector<double> evenInLogarithm(double from, double to, std::optional<int> wanted, int perDecade) {
    const Interval exponents{std::log10(from), std::log10(to)};
    const int count = wanted.value_or(qRound(perDecade * std::abs(exponents.width())) + 1);
    std::vector<double> values{from};
    for (int step = 1; step < count; ++step)
        values.push_back(step == count - 1 ? to : std::pow(10, exponents.low + exponents.width() * step / (count - 1)));
    return values;
}

} // namespace

SweepMaker::SweepMaker(const Dataset& data) : m_shape(data.shape()), m_labelGroups(data.labelGroups) {
    if (data.ranges.empty() && !data.classes)
        m_probed = data.train.thinned(maxProbedRows);
}

/// From where the weights start to move to where they, and the fit, are gone. A coarse path on some of the rows finds
/// both ends. Nothing for a model that is too large for that, or has no weights to move.
std::optional<Interval> SweepMaker::lambdasThatMatter(const Model& model, Monitor& monitor) const {
    const Hyperparameter& lambda = *model.penalty->lambda;
    const Sample& rows = m_probed;
    const TrainingInputs inputs{rows.x, {}, m_labelGroups, {rows.y.data(), static_cast<std::size_t>(rows.size())}};
    // The loss is a sum over the rows, so λ acts in proportion to their number.
    const double share = static_cast<double>(rows.size()) / static_cast<double>(m_shape.rows);
    std::vector<double> probes;
    const double lowest = std::log10(lambda.limits.clamp(lambda.usefulRange(model, m_shape).low));
    for (int half = qRound(2 * lowest); half <= qRound(2 * std::log10(lambda.limits.high)); ++half)
        probes.push_back(share * std::pow(10, half / 2.0));
    try {
        if (featuresOf(model, inputs)->size() > maxProbedWeights)
            return std::nullopt;
        const Fits path = fitModel(model, inputs, rows.y, {.lambdas = probes}, monitor);
        const Matrix weights = path.weights();
        const Vector sizes = weights.bottomRows(weights.rows() - 1).cwiseAbs().colwise().sum();
        const Vector explained = varianceOf(rows.y) - path.meanLosses(rows, monitor).array();
        Index first = 0;
        while (first + 1 < sizes.size() && sizes(first + 1) > 0.98 * sizes(0))
            ++first;
        Index last = first;
        while (last + 1 < sizes.size() && (sizes(last) > 0.03 * sizes(0) || explained(last) > 0.1 * explained(0)))
            ++last;
        if (last == first)
            return std::nullopt;
        return Interval{roundedToDigits(probes[first] / share, 1), roundedToDigits(probes[last] / share, 1)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Interval SweepMaker::automaticRange(const Hyperparameter& hyperparameter, const Model& model, Monitor& monitor) {
    if (m_probed.size() > 0 && model.penalty->norm > 0 && &hyperparameter == &*model.penalty->lambda) {
        const Model key = hyperparameter.withValue(1, model);
        auto kept = std::ranges::find(m_lambdas, key, [](const auto& entry) { return entry.first; });
        if (kept == m_lambdas.end()) {
            const std::optional<Interval> found = lambdasThatMatter(key, monitor);
            if (m_lambdas.size() == maxKeptRanges)
                m_lambdas.erase(m_lambdas.begin());
            kept = m_lambdas.emplace(m_lambdas.end(), key, found);
        }
        if (kept->second)
            return *kept->second;
    }
    Interval range = hyperparameter.usefulRange(model, m_shape);
    const double present = hyperparameter.valueIn(model);
    if (hyperparameter.isCounted()) {
        range.include(present);
    } else if (present > 0) {
        range.include(std::pow(10, std::floor(std::log10(present))));
        range.include(std::pow(10, std::ceil(std::log10(present))));
    }
    const Interval limits = hyperparameter.limitsFor(model);
    return {limits.clamp(range.low), limits.clamp(range.high)};
}

Sweep SweepMaker::over(const Hyperparameter& hyperparameter, const Model& model, Monitor& monitor,
                       const SweepRange& range, int perDecade) {
    const Interval automatic = range.from && range.to ? Interval() : automaticRange(hyperparameter, model, monitor);
    const double from = range.from.value_or(automatic.low);
    const double to = range.to.value_or(automatic.high);
    if (perDecade == 0)
        perDecade = m_shape.hasClasses ? 2 : 4;
    return {hyperparameter.withValue(from, model), &hyperparameter,
            hyperparameter.isCounted() ? everyInteger(qRound(from), qRound(to))
                                       : evenInLogarithm(from, to, range.count, perDecade)};
}

} // namespace fitlab

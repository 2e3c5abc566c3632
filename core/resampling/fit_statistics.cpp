#include "core/resampling/fit_statistics.h"

#include "core/models/penalty.h"
#include "core/numerics/linalg/distinct_rows.h"
#include "core/numerics/stats/distributions.h"
#include "core/resampling/inference.h"
#include "core/resampling/sweep_errors.h"
#include "core/support/parallel.h"
#include "core/support/tr.h"

#include <numbers>

namespace fitlab {
namespace {

/// Whether the model itself rules out the statistics that charge for its parameters.
std::optional<WhyUndefined> objectionToCounting(const Model& model) {
    if (model.loss != Loss::Squared)
        return WhyUndefined::OtherLoss;
    if (model.strength() > 0 && model.penalty->method == Method::Lasso)
        return WhyUndefined::Lasso;
    return std::nullopt;
}

Statistic adjustedRSquaredOf(const FitResult& fit, const Dataset& data) {
    if (const auto objection = objectionToCounting(fit.model))
        return *objection;
    const double rSquared = rSquaredOf(fit, data);
    const double spare = residualDegreesOfFreedom(fit);
    if (std::isnan(rSquared))
        return WhyUndefined::ConstantTarget;
    if (spare == 0)
        return WhyUndefined::NoSpareRows;
    return 1 - (1 - rSquared) * static_cast<double>(data.train.size() - 1) / spare;
}

Statistic fStatisticOf(const FitResult& fit, const Dataset& data) {
    const double slopes = fit.fits.summary().rank - 1;
    const double spare = residualDegreesOfFreedom(fit);
    const double unexplained = fit.train.meanSquared;
    if (fit.model.loss != Loss::Squared)
        return WhyUndefined::OtherLoss;
    if (fit.model.strength() > 0)
        return WhyUndefined::Penalty;
    if (std::isnan(rSquaredOf(fit, data)))
        return WhyUndefined::ConstantTarget;
    if (slopes == 0)
        return WhyUndefined::OnlyIntercept;
    if (spare == 0)
        return WhyUndefined::NoSpareRows;
    if (unexplained <= roundingLevelOf(data.train))
        return WhyUndefined::ExactFit;
    return std::max(0.0, varianceOf(data.train.y) - unexplained) / slopes / (unexplained / spare);
}

Statistic valueOr(double value, WhyUndefined cause) {
    return std::isnan(value) ? Statistic(cause) : Statistic(value);
}

/// All degrees from one recurrence. With m distinct inputs, the degrees from m − 1 on have the same fitted values.
std::vector<InformationCriteria> criteriaOfDegrees(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    Index highest = std::llround(std::ranges::max(sweep.values));
    if (const auto distinct = distinctRows(data.train.x, highest + 1))
        highest = distinct->count() - 1;
    const Sweep nested{sweep.model, sweep.over, counting<double>(highest + 1)};
    const Vector errors = data.learn(nested, data.train, monitor)->meanLosses(data.train, monitor);
    std::vector<InformationCriteria> all;
    for (const double value : sweep.values) {
        const Index degree = std::min<Index>(highest, std::llround(value));
        all.push_back(
            InformationCriteria::of(sweep.model, data.train, errors(degree), static_cast<double>(degree + 1)));
    }
    return all;
}

/// For each λ, or without any for the model's own.
std::vector<InformationCriteria> criteriaOfFits(const Model& model, std::span<const double> lambdas,
                                                const Dataset& data, Monitor& monitor) {
    const Fits fits = fitModel(model, data.inputsOf(data.train), data.train.y,
                               {.lambdas = lambdas, .degreesOfFreedom = true}, monitor);
    const Vector errors = fits.meanLosses(data.train, monitor);
    std::vector<InformationCriteria> all;
    all.reserve(fits.count());
    for (Index fit = 0; fit < fits.count(); ++fit)
        all.push_back(InformationCriteria::of(model, data.train, errors(fit), fits.summary(fit).degreesOfFreedom));
    return all;
}

} // namespace

QString clauseFor(WhyUndefined cause) {
    switch (cause) {
    case WhyUndefined::OtherLoss: return Tr::tr("the formulas hold only for squared loss");
    case WhyUndefined::Penalty: return Tr::tr("the formulas hold only without a penalty");
    case WhyUndefined::Lasso: return Tr::tr("the formulas hold only for least squares and ridge, not for the lasso");
    case WhyUndefined::NoSpareRows: return Tr::tr("the fit has as many parameters as there are training rows");
    case WhyUndefined::ConstantTarget: return Tr::tr("y is the same in every training row");
    case WhyUndefined::ExactFit: return Tr::tr("the fit passes through every point, so no noise is left to measure");
    case WhyUndefined::OnlyIntercept: break;
    }
    return Tr::tr("the model has only an intercept");
}

QString briefWordsFor(WhyUndefined cause) {
    switch (cause) {
    case WhyUndefined::OtherLoss: return Tr::tr("needs squared loss");
    case WhyUndefined::Penalty: return Tr::tr("not with a penalty");
    case WhyUndefined::Lasso: return Tr::tr("not with the lasso");
    case WhyUndefined::NoSpareRows: return Tr::tr("too few rows");
    case WhyUndefined::ConstantTarget: return Tr::tr("y is constant");
    case WhyUndefined::ExactFit: return Tr::tr("the fit is exact");
    case WhyUndefined::OnlyIntercept: break;
    }
    return Tr::tr("only an intercept");
}

InformationCriteria InformationCriteria::of(const Model& model, const Sample& rows, double meanSquaredError,
                                            double parameters) {
    const auto count = static_cast<double>(rows.size());
    std::optional<WhyUndefined> whyNot = objectionToCounting(model);
    if (!whyNot && count - parameters <= 1e-9)
        whyNot = WhyUndefined::NoSpareRows;
    if (!whyNot && meanSquaredError <= roundingLevelOf(rows))
        whyNot = WhyUndefined::ExactFit;
    if (whyNot)
        return {*whyNot, *whyNot, parameters};
    const double misfit = count * (std::log(2 * std::numbers::pi * meanSquaredError) + 1);
    return {misfit + 2 * (parameters + 1), misfit + std::log(count) * (parameters + 1), parameters};
}

std::vector<InformationCriteria> criteriaAlong(const Sweep& sweep, const Dataset& data, Monitor& monitor) {
    if (const auto objection = objectionToCounting(sweep.modelAt(0)))
        return {sweep.values.size(), InformationCriteria{*objection, *objection}};
    if (sweep.turns(&Model::lambda))
        return criteriaOfFits(sweep.modelAt(0), sweep.values, data, monitor);
    if (sweep.turns(&Model::degree) && data.learner->hasFastPath(sweep, data.inputCount()))
        return criteriaOfDegrees(sweep, data, monitor);
    std::vector<InformationCriteria> all;
    computeInParallel(0, sweep.size(), cellsOfFit(data.train.x), monitor, [&](Index step, Monitor& own) {
        return [&all, found = criteriaOfFits(sweep.modelAt(step), {}, data, own).front()] { all.push_back(found); };
    });
    return all;
}

FitStatistics::FitStatistics(const FitResult& fit, const Dataset& data)
    : rSquared(valueOr(rSquaredOf(fit, data), WhyUndefined::ConstantTarget)),
      adjustedRSquared(adjustedRSquaredOf(fit, data)),
      residualSd(valueOr(residualSdOf(fit, data), WhyUndefined::NoSpareRows)), f(fStatisticOf(fit, data)), fPValue(f),
      modelDegrees(fit.fits.summary().rank - 1), residualDegrees(residualDegreesOfFreedom(fit)),
      criteria(
          InformationCriteria::of(fit.model, data.train, fit.train.meanSquared, fit.fits.summary().degreesOfFreedom)) {
    if (!f.whyNot)
        fPValue = fTestPValue(f.value, modelDegrees, std::round(residualDegrees));
}

} // namespace fitlab

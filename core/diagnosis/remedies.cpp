#include "core/diagnosis/remedies.h"

#include "core/models/basis.h"
#include "core/models/penalty.h"
#include "core/resampling/learning_curve.h"

namespace fitlab {

namespace {

/// The simplest good step of a sweep, at a value short enough to be read, and tried again at that very value.
Remedy bestAlong(const Sweep& sweep, Remedy::Kind kind, FitCache& board, Monitor& monitor) {
    Remedy remedy{kind, sweep.model, infinity, sweep.over};
    try {
        const auto step = recommendedStep(sweep, board.along(sweep, monitor), board.data());
        if (!step)
            return remedy;
        const double value = sweep.values[*step];
        remedy.model = sweep.over->withValue(sweep.over->isCounted() ? value : roundedToDigits(value, 2), sweep.model);
        const SweepErrors tried = board.along({remedy.model}, monitor);
        remedy.testError = tried.hugeWeights.front() ? infinity : tried.test.front();
    } catch (const InputError&) {
        // Some model of the sweep passes a limit.
        remedy.testError = infinity;
    }
    return remedy;
}

Remedy bestRival(const Model& model, Remedy::Kind kind, FitCache& board, Monitor& monitor) {
    Remedy best{kind, model};
    for (const Sweep& sweep : rivalsOn(board.data(), model)) {
        // The first candidates are the plainest, so a later one must do clearly better.
        if (const Remedy rival = bestAlong(sweep, kind, board, monitor); rival.testError < 0.9 * best.testError)
            best = rival;
    }
    return best;
}

Dataset withRows(const Dataset& data, Index rows) {
    Dataset larger = data;
    larger.train = data.draw(rows, 0);
    return larger;
}

/// The first of 2, 5 and 10 times the rows, roughly, that reaches `enough`; or else the best of them.
Remedy moreRows(const Model& model, const Dataset& data, double enough, Monitor& monitor) {
    Remedy best{Remedy::Kind::MoreRows, model};
    for (const double factor : {2, 5, 10}) {
        const auto rows =
            static_cast<Index>(roundedToDigits(std::max(10.0, factor * static_cast<double>(data.train.size())), 1));
        if (rows > maxRowsToTry(model, data) || best.testError <= enough)
            break;
        const Dataset larger = withRows(data, rows);
        const SweepErrors tried = FitCache(larger).along({model}, monitor);
        if (tried.test.front() < best.testError && !tried.hugeWeights.front())
            best = {best.kind, model, tried.test.front(), nullptr, rows};
    }
    return best;
}

} // namespace

std::vector<Remedy> remediesFor(const Model& model, const Dataset& data, const Assessment& fit, FitCache& board,
                                Monitor& monitor) {
    using enum Remedy::Kind;
    const double floor = fit.reference.onTest;
    const double slack = negligibleError(data, fit.reference);
    const double testError = std::isnan(fit.testError) ? infinity : fit.testError;
    // A real help takes away half of the excess, and does at least as well as ignoring the inputs.
    const double helpful = std::min((floor + testError) / 2, fit.reference.baseline);
    const bool canDraw = data.draw && !data.isEdited;

    std::vector<Remedy> tried;
    for (const Hyperparameter* hyperparameter : model.hyperparameters())
        tried.push_back(bestAlong(sweepOver(*hyperparameter, model, data), Tune, board, monitor));
    if (!model.hasPenalty() && model.loss == Loss::Squared) {
        Model ridge = model;
        ridge.penalty = ridgePenalty();
        tried.push_back(bestAlong(sweepOver(*ridge.penalty->lambda, ridge, data), AddPenalty, board, monitor));
    }
    if (canDraw)
        tried.push_back(moreRows(model, data, 1.25 * fit.reference.floor + slack, monitor));

    const auto lowest = [&tried] { return std::ranges::min(tried, {}, &Remedy::testError).testError; };
    if (lowest() > helpful)
        tried.push_back(bestRival(model, OtherModel, board, monitor));
    if (constexpr Index plenty = 200; lowest() > helpful && canDraw && data.train.size() < plenty) {
        const Dataset larger = withRows(data, plenty);
        FitCache largerBoard(larger);
        tried.push_back(bestRival(model, OtherModelAndMoreRows, largerBoard, monitor));
        tried.back().rows = plenty;
    }

    const double bound = std::min(0.95 * testError, std::max(lowest(), std::min(helpful, 3 * lowest() + slack)));
    std::erase_if(
        tried, [bound](const Remedy& remedy) { return !(remedy.testError <= bound) || std::isinf(remedy.testError); });
    tried.resize(std::min<std::size_t>(tried.size(), 3), Remedy{Tune, model});
    return tried;
}

} // namespace fitlab

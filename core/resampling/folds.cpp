#include "core/resampling/folds.h"

#include "core/numerics/stats/random_stream.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"

#include <queue>

namespace fitlab {
namespace {

/// Every fold is refitted, so rows × folds bounds the work.
constexpr double maxFoldRows = 1e8;

void requireEnoughUnits(const FoldPlan& plan, const RowUnits& units) {
    const bool hasTooManyFolds = plan.method == Splitting::KFold && plan.folds > maxFoldCount(units);
    if (units.count() >= 2 && !hasTooManyFolds)
        return;
    const QString folds = QString::number(plan.folds);
    switch (units.unit()) {
    case Unit::Row:
        throw InputError(
            units.count() < 2
                ? Tr::tr("Validation needs at least 2 training rows: one to fit and one to check. Raise data.n.")
                : Tr::tr("cv.folds cannot be %1. It must be from 2 to the number of training rows, %2.")
                      .arg(folds, QString::number(units.count())));
    case Unit::Group:
        throw InputError(units.count() < 2
                             ? Tr::tr("Validation needs at least 2 groups: one to fit and one to check. %1")
                                   .arg(units.countSentence())
                             : Tr::tr("cv.folds cannot be %1, because each fold needs a group of its own. %2")
                                   .arg(folds, units.countSentence()));
    case Unit::Time:
        throw InputError(
            units.count() < 2
                ? Tr::tr("Validation needs at least 2 times: one to fit and a later one to check. %1")
                      .arg(units.countSentence())
                : Tr::tr("cv.folds cannot be %1, because each fold needs a time of its own, and the earliest time only "
                         "trains. %2")
                      .arg(folds, units.countSentence()));
    }
}

Index holdOutRowCount(const FoldPlan& plan, const RowUnits& units) {
    const Index rows = units.rowCount();
    return std::clamp<Index>(std::llround(plan.holdOut * static_cast<double>(rows)), 1, rows - 1);
}

/// Hold-out on the first units of this order.
std::vector<int> holdingOut(const FoldPlan& plan, const RowUnits& units, const std::vector<Index>& order) {
    std::vector<int> ofUnit(units.count(), -1);
    for (const Index unit : units.leading(order, holdOutRowCount(plan, units)))
        ofUnit[unit] = 0;
    return ofUnit;
}

/// k folds have equally many times, and follow a first part that is at least as long, as in scikit-learn's
/// TimeSeriesSplit.
std::vector<int> foldsOfTimes(const FoldPlan& plan, const RowUnits& units, int count) {
    const Index times = units.count();
    if (plan.method == Splitting::HoldOut) {
        std::vector<Index> fromLatest = counting(times);
        std::ranges::reverse(fromLatest);
        return holdingOut(plan, units, fromLatest);
    }
    const Index validated = plan.method == Splitting::LeaveOneOut || plan.validatesLaterHalf
                                ? std::max<Index>(times / 2, count)
                                : times / (count + 1) * count;
    std::vector<int> ofUnit(times, -1);
    for (Index place = 0; place < validated; ++place)
        ofUnit[times - validated + place] = static_cast<int>(place * count / validated);
    return ofUnit;
}

/// Each unit of the order goes to the fold that has the fewest rows so far. Single rows are thus dealt in turn.
std::vector<int> dealtFolds(const RowUnits& units, const std::vector<Index>& order, int count) {
    using RowsAndFold = std::pair<Index, int>;
    std::priority_queue<RowsAndFold, std::vector<RowsAndFold>, std::greater<>> emptiest;
    for (int fold = 0; fold < count; ++fold)
        emptiest.emplace(0, fold);
    std::vector<int> ofUnit(units.count());
    for (const Index unit : order) {
        const auto [rows, fold] = emptiest.top();
        emptiest.pop();
        emptiest.emplace(rows + units.sizeOf(unit), fold);
        ofUnit[unit] = fold;
    }
    return ofUnit;
}

std::vector<int> shuffledFolds(const FoldPlan& plan, const RowUnits& units, int count, std::vector<Index> order,
                               const Vector& classes) {
    if (count == units.count())
        return counting<int>(count);
    if (plan.method == Splitting::HoldOut && units.unit() == Unit::Group)
        return holdingOut(plan, units, order);
    // Going through one class after another stratifies. A group counts as the class of its first row.
    if (classes.size() > 0)
        std::ranges::stable_sort(order, {}, [&](Index unit) { return classes(units.firstRowOf(unit)); });
    if (plan.method != Splitting::HoldOut)
        return dealtFolds(units, order, count);
    // Hold-out takes single rows at even steps through the order.
    const Index validated = holdOutRowCount(plan, units);
    std::vector<int> ofUnit(units.count(), -1);
    for (Index place = 0; place < validated; ++place)
        ofUnit[order[(2 * place + 1) * units.count() / (2 * validated)]] = 0;
    return ofUnit;
}

} // namespace

int maxFoldCount(const RowUnits& units) {
    return static_cast<int>(units.count()) - (units.unit() == Unit::Time ? 1 : 0);
}

FoldPlan withFoldsThatFit(FoldPlan plan, const RowUnits& units) {
    plan.folds = std::max(2, std::min(plan.folds, maxFoldCount(units)));
    return plan;
}

int foldCountOf(const FoldPlan& plan, const RowUnits& units) {
    if (plan.method == Splitting::LeaveOneOut)
        return static_cast<int>(units.unit() == Unit::Time ? units.count() / 2 : units.count());
    return plan.method == Splitting::HoldOut ? 1 : std::min(plan.folds, maxFoldCount(units));
}

Folds Folds::draw(const FoldPlan& plan, const RowUnits& units, std::int64_t seed, std::int64_t replicate,
                  const Vector& classes) {
    requireEnoughUnits(plan, units);
    Folds folds{{}, foldCountOf(plan, units), units.unit() == Unit::Time};
    if (static_cast<double>(units.rowCount()) * folds.count > maxFoldRows)
        throw InputError(Tr::tr("%1 folds of %2 rows pass the limit on folds × rows, which is %3. Use "
                                "cv.method=k-fold with a lower cv.folds.")
                             .arg(folds.count)
                             .arg(units.rowCount())
                             .arg(numberText(maxFoldRows)));
    const std::vector<int> ofUnit =
        folds.areInTime
            ? foldsOfTimes(plan, units, folds.count)
            : shuffledFolds(plan, units, folds.count,
                            RandomStream(seed, Purpose::Folds, replicate).permutation(units.count()), classes);
    for (const Index unit : units.unitOfEachRow())
        folds.ofRow.push_back(ofUnit[unit]);
    return folds;
}

Folds Folds::of(const FoldPlan& plan, const Dataset& data, std::int64_t replicate) {
    return draw(plan, data.units(), data.seed, replicate, data.classes ? data.train.y : Vector());
}

std::vector<Index> Folds::validating(int fold) const {
    std::vector<Index> rows;
    for (Index row = 0; row < std::ssize(ofRow); ++row) {
        if (ofRow[row] == fold)
            rows.push_back(row);
    }
    return rows;
}

std::vector<Index> Folds::training(int fold) const {
    std::vector<Index> rows = counting(std::ssize(ofRow));
    std::erase_if(rows, [&](Index row) { return !trains(row, fold); });
    return rows;
}

} // namespace fitlab

#include "core/resampling/learning_curve.h"

#include "core/models/basis.h"
#include "core/numerics/stats/random_stream.h"
#include "core/support/parallel.h"

namespace fitlab {
namespace {

/// Even in the logarithm as far as whole numbers allow, and ending at all rows.
std::vector<Index> trainingSizes(Index rows, Index wanted) {
    const Index count = std::min(wanted, rows);
    std::vector<Index> sizes{count == 1 ? rows : std::min(std::clamp<Index>(rows / 40, 2, 10), rows - count + 1)};
    for (Index left = count - 1; left > 0; --left) {
        const auto last = static_cast<double>(sizes.back());
        const double next = last * std::pow(static_cast<double>(rows) / last, 1 / static_cast<double>(left));
        sizes.push_back(std::clamp<Index>(std::llround(next), sizes.back() + 1, rows - left + 1));
    }
    return sizes;
}

} // namespace

Index maxRowsToTry(const Model& model, const Dataset& data) {
    if (model.searches())
        return 500;
    const auto features = static_cast<double>(featuresOf(model, data.inputsOf(data.train))->size());
    if (model.basis->hasCentres && model.centres == Centres::Data)
        return data.classes ? 120 : 200;
    const double affordable = data.classes ? 4e6 / static_cast<double>(data.classes->names.size() - 1) : 2e7;
    return static_cast<Index>(std::min(10'000.0, affordable / (features * features)));
}

std::vector<Index> learningOrder(const Dataset& data, Index repeat) {
    const RowUnits units = data.units();
    if (units.unit() != Unit::Time)
        return units.rowsOf(RandomStream(data.seed, Purpose::LearningSubset, repeat).permutation(units.count()));
    std::vector<Index> rows = units.rowsOf(counting(units.count()));
    std::ranges::reverse(rows);
    return rows;
}

LearningCurve::LearningCurve(Model model, const Dataset& data, int sizeCount, int repeats)
    : m_model(std::move(model)), m_data(data), m_sizes(trainingSizes(data.train.size(), sizeCount)),
      m_train(m_sizes.size(), data.unit() == Unit::Time ? 1 : repeats), m_test(m_train.rows(), m_train.cols()) {}

Eigen::MatrixX2d LearningCurve::errorsOfRepeat(Index repeat, Monitor& monitor) const {
    const Sweep single{m_model};
    const Sample shuffled = m_data.train.subset(learningOrder(m_data, repeat));
    // There is only one subset with all the rows, and the first repeat fits it.
    Eigen::MatrixX2d errors(m_train.rows() - (repeat > 0 ? 1 : 0), 2);
    SharedPredictor fit;
    for (Index step = 0; step < errors.rows(); ++step) {
        const bool isWhole = step + 1 == m_train.rows();
        const Sample subset = isWhole ? m_data.train : shuffled.head(m_sizes[step]);
        // The fit to all rows starts cold, so that it is the very one that the labs show.
        fit = fit && !isWhole && m_data.learner->hasWarmStart(m_model)
                  ? m_data.learner->learnFrom(*fit, m_model, m_data.inputsOf(subset), subset.y, monitor)
                  : m_data.learn(single, subset, monitor);
        errors(step, 0) = fit->meanLosses(subset, monitor)(0);
        errors(step, 1) = fit->meanLosses(m_data.test, monitor)(0);
    }
    return errors;
}

void LearningCurve::grow(Monitor& monitor) {
    computeInParallel(m_repeats, m_train.cols(), cellsOfFit(m_data.train.x), monitor, [&](Index repeat, Monitor& own) {
        return [&, repeat, errors = errorsOfRepeat(repeat, own)] {
            m_train.col(repeat) = m_train.col(0);
            m_test.col(repeat) = m_test.col(0);
            m_train.col(repeat).head(errors.rows()) = errors.col(0);
            m_test.col(repeat).head(errors.rows()) = errors.col(1);
            ++m_repeats;
            monitor.advance(static_cast<double>(m_repeats), static_cast<double>(m_train.cols()));
        };
    });
}

Forecast forecastOf(const Model& model, const Dataset& data, Monitor& monitor) {
    const Index own = data.train.size();
    const Index maxSize = data.draw ? std::min(std::max<Index>(10 * own, 100),
                                               std::max(maxRowsToTry(model, data), own < 300 ? 2 * own : 0))
                                    : 0;
    if (maxSize < 1.5 * static_cast<double>(own))
        return {};
    constexpr int steps = 5;
    Forecast forecast{{}, std::vector<double>(steps + 1), std::vector<double>(steps + 1)};
    for (int step = 0; step <= steps; ++step) {
        const double size = static_cast<double>(own) *
                            std::pow(static_cast<double>(maxSize) / static_cast<double>(own), 1.0 * step / steps);
        forecast.sizes.push_back(std::round(size));
    }

    const int repeats = maxSize > maxRowsToTry(model, data) ? 2 : data.classes || model.basis->hasCentres ? 4 : 12;
    computeInParallel(0, steps * repeats + 1, maxSize * 64, monitor, [&](Index piece, Monitor& ownMonitor) {
        const Index step = (piece + repeats - 1) / repeats;
        const Sample added = data.draw(static_cast<Index>(forecast.sizes[step]) - own, 1 + piece % repeats);
        Sample rows{Matrix(own + added.size(), data.inputCount()), Vector(own + added.size())};
        rows.x << data.train.x, added.x;
        rows.y << data.train.y, added.y;
        const SharedPredictor fit = data.learn({model}, rows, ownMonitor);
        return
            [&, step, train = fit->meanLosses(rows, ownMonitor)(0), test = fit->meanLosses(data.test, ownMonitor)(0)] {
                forecast.train[step] += train / (step == 0 ? 1 : repeats);
                forecast.test[step] += test / (step == 0 ? 1 : repeats);
            };
    });
    return forecast;
}

} // namespace fitlab

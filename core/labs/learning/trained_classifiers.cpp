#include "core/labs/learning/trained_classifiers.h"

#include "core/support/parallel.h"

namespace fitlab {

using Trained = TrainedClassifiers::Trained;

std::shared_ptr<const Trained> TrainedClassifiers::known(const Model& model) const {
    const auto found = std::ranges::find(m_kept, model, &Trained::model);
    return found == m_kept.end() ? nullptr : *found;
}

std::shared_ptr<const Trained> TrainedClassifiers::train(const Model& model, Monitor& monitor) const {
    const Classifier classifier(model, *m_data->classes, m_data->inputsOf(m_data->train), m_data->train.y, monitor);
    return std::make_shared<const Trained>(Trained{model, classifier, classifier.assess(m_data->train, monitor),
                                                   classifier.assess(m_data->test, monitor)});
}

void TrainedClassifiers::keep(const std::shared_ptr<const Trained>& trained) {
    constexpr std::size_t mostKept = 128;
    std::erase(m_kept, trained);
    if (m_kept.size() == mostKept)
        m_kept.erase(m_kept.begin());
    m_kept.push_back(trained);
}

std::shared_ptr<const Trained> TrainedClassifiers::of(const Model& model, Monitor& monitor) {
    const auto found = known(model);
    keep(found ? found : train(model, monitor));
    return m_kept.back();
}

SweepErrors TrainedClassifiers::errorsAlong(const Sweep& sweep, Monitor& monitor) {
    SweepErrors errors{std::vector<double>(sweep.size()), std::vector<double>(sweep.size())};
    const auto take = [&](Index step, const std::shared_ptr<const Trained>& trained) {
        keep(trained);
        errors.train[step] = trained->train.under(m_data->classes->measure);
        errors.test[step] = trained->test.under(m_data->classes->measure);
    };
    std::vector<Index> missing;
    for (Index step = 0; step < sweep.size(); ++step) {
        const auto found = known(sweep.modelAt(step));
        found ? take(step, found) : missing.push_back(step);
    }
    computeInParallel(0, std::ssize(missing), cellsOfFit(m_data->train.x), monitor, [&](Index place, Monitor& own) {
        return [&, step = missing[place], trained = train(sweep.modelAt(missing[place]), own)] { take(step, trained); };
    });
    return errors;
}

} // namespace fitlab

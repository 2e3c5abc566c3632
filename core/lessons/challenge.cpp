#include "core/lessons/challenge.h"

#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/models/bases/legendre.h"
#include "core/models/bases/polynomial.h"
#include "core/models/bases/rbf.h"
#include "core/models/penalty.h"

namespace fitlab {
namespace {

constexpr Purpose mysteryStream{16};

QString mysteryFormula(RandomStream& random) {
    QStringList parts;
    const auto add = [&](const char* shape, std::initializer_list<Interval> ranges) {
        QString part = shape;
        for (const Interval& range : ranges)
            part = part.arg(QString::number(range.at(random.uniform()), 'f', 2));
        parts << part;
    };
    add("%1*sin(%2*x+%3)", {{0.5, 1}, {1.5, 6}, {0, 6.28}});
    const double kind = random.uniform();
    if (kind < 0.35)
        add("(%1)*exp(-%2*(x-(%3))^2)", {{-1.2, 1.2}, {8, 30}, {-0.6, 0.6}});
    else if (kind < 0.65)
        add("(%1)*abs(x-(%2))", {{-1.5, 1.5}, {-0.5, 0.5}});
    else
        add("(%1)*x^2+(%2)*x", {{-1.2, 1.2}, {-0.8, 0.8}});
    return parts.join('+');
}

std::vector<Sweep> rivalsOf(const Model& own) {
    Values lambdas;
    for (int step = -14; step <= 4; ++step)
        lambdas.push_back(roundedToDigits(std::pow(10, step / 2.0), 1));
    std::vector<Sweep> sweeps;
    Model model = own;
    model.loss = Loss::Squared;
    model.penalty = ridgePenalty();
    for (const Basis* basis : {polynomialBasis(), legendreBasis()}) {
        model.basis = basis;
        for (model.degree = 0; model.degree <= 20; ++model.degree)
            sweeps.push_back({model, model.hyperparameter("lambda"), lambdas});
    }
    model.basis = rbfBasis();
    for (int step = -4; step <= 10; ++step) {
        model.gamma = roundedToDigits(std::pow(10, step / 4.0), 2);
        sweeps.push_back({model, model.hyperparameter("lambda"), lambdas});
    }
    return sweeps;
}

} // namespace

Scene mysteryScene(Scene scene, std::int64_t seed) {
    RandomStream random(seed, mysteryStream);
    scene.seed = seed;
    scene.lab = labNamed("cross-validation");
    scene.task = Task::Regression;
    scene.data = {};
    scene.data.function = Function::Custom;
    scene.data.formula = mysteryFormula(random);
    scene.data.n = 25 + static_cast<int>(25 * random.uniform());
    scene.data.noise = roundedToDigits(0.15 + 0.2 * random.uniform(), 2);
    scene.data.spacing = Spacing::Random;
    scene.own<ValidationOptions>().testRevealed = scene.own<ValidationOptions>().chooseOnTest = false;
    scene.own<ValidationOptions>().peeks = scene.own<ValidationOptions>().repeats = 0;
    return scene;
}

Scene unsealed(Scene scene) {
    scene.own<ValidationOptions>().testRevealed = true;
    scene.own<ValidationOptions>().peeks = 1;
    return scene;
}

int ChallengeResult::score() const {
    return testError <= bestTestError ? 100 : static_cast<int>(100 * bestTestError / testError);
}

Phrase ChallengeResult::text() const {
    const Phrase comparison =
        score() == 100
            ? Phrase::tr("Your test error is %1, and no model that Fitlab tried has a lower one. The noise "
                         "alone causes an error of about %2.")
                  .arg(scoreText(testError), scoreText(noise))
            : Phrase::tr("Your test error is %1. The lowest that Fitlab found is %2, with this model: %3. The "
                         "noise alone causes an error of about %4.")
                  .arg(scoreText(testError), scoreText(bestTestError), best.name(), scoreText(noise));
    return Phrase("%1\n%2").arg(Phrase::tr("Score: %1 of 100").arg(score()), comparison);
}

ChallengeResult judgeChallenge(const Scene& scene, Monitor& monitor) {
    const Dataset data = makeDataset(scene.data, scene.seed);
    const double own = analyseFit(scene.model, data, monitor).testError;
    ChallengeResult result{own, scene.model, own, data.noiseFloor.value_or(undefined)};
    for (const Sweep& sweep : rivalsOf(scene.model)) {
        const Values errors = FitCache(data).along(sweep, monitor).test;
        if (const auto step = bestStep(sweep, errors); step && errors[*step] < (1 - 1e-9) * result.bestTestError) {
            result.best = sweep.modelAt(*step);
            result.bestTestError = errors[*step];
        }
    }
    return result;
}

} // namespace fitlab

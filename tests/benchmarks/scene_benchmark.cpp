// Draws random scenes over all labs, bases, penalties, losses and scalings, with at most 200 points and the default
// sizes of sweeps and ensembles. Times each until its plots and its verdict are final, and prints the slowest.
// Usage: scene_benchmark [SCENES [SEED [SECONDS]]]. A scene is given up after SECONDS.
// scene_benchmark KEY=VALUE... times one scene, for a profiler.

#include "core/labs/lab.h"
#include "core/numerics/stats/random_stream.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "tests/core/scenes.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>
#include <span>

namespace fitlab::test {

namespace {

/// One value for each key that has a control in the scene so far.
QString randomSettings(RandomStream& random) {
    const auto anyOf = [&random](const auto& all) { return all[random.permutation(std::ssize(all)).front()]; };
    QStringList settings{"lab=" + anyOf(labs()).id, QString("seed=%1").arg(qRound(999 * random.uniform()))};
    const QString choices =
        "task=regression|regression|classification data.n=8|15|30|60|200 data.function=linear|sine|step|runge|chirp "
        "data.noise=0|0.05|0.25|1 data.spacing=even|random classes.shape=blobs|moons|rings|xor classes.count=2|2|3|6 "
        "classes.n=20|60|200 classifier.kind=sign|logistic|softmax|separate "
        "model.basis=polynomial|polynomial|legendre|rbf|rbf|sigmoid|spline|fourier|custom model.degree=1|3|5|9|15|25 "
        "model.gamma=0.1|3|30|3000 model.centres=data|grid model.centre_count=4|9|20 model.knot_count=2|8|25 "
        "model.spline_degree=0|1|3 model.penalty=none|none|none|l2|l2|l1|l0|degree model.lambda=1e-6|1e-3|0.1|10 "
        "model.loss=squared|squared|squared|absolute|worst-case model.scaling=range|range|standard|none "
        "ensemble.inputs=fixed|fixed|redrawn";
    for (const QString& choice : choices.split(' ')) {
        const Scene scene = sceneWith(settings.join(' '));
        const Parameter& parameter = parameterNamed(choice.section('=', 0, 0));
        const QString value = anyOf(choice.section('=', 1).split('|'));
        if ((!parameter.applies || parameter.applies(scene)) && value != valueText(scene, parameter))
            settings << parameter.key + '=' + value;
    }
    return settings.join(' ');
}

/// Nothing for a scene that is refused.
std::optional<double> secondsUntilFinal(const QString& settings, double patience) {
    QElapsedTimer clock;
    clock.start();
    const auto seconds = [&clock] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };
    try {
        const Scene scene = sceneWith(settings);
        validate(scene);
        CancellingMonitor monitor([&](double) { return seconds() > patience; });
        evaluateFully(scene, monitor);
    } catch (const InputError&) {
        return std::nullopt;
    } catch (const Cancelled&) {
        return seconds();
    }
    return seconds();
}

} // namespace

} // namespace fitlab::test

int main(int argc, char** argv) {
    using namespace fitlab;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1).contains('=')) {
        const auto seconds = test::secondsUntilFinal(arguments.mid(1).join(' '), infinity);
        std::cout << (seconds ? QString("%1 s").arg(*seconds).toStdString() : "The scene is refused.") << '\n';
        return seconds ? 0 : 2;
    }
    const int count = std::max(1, arguments.value(1, "500").toInt());
    RandomStream random(arguments.value(2, "1").toInt(), Purpose::TieBreaking);
    std::vector<std::pair<double, QString>> times;
    while (std::ssize(times) < count) {
        const QString settings = test::randomSettings(random);
        if (const auto seconds = test::secondsUntilFinal(settings, arguments.value(3, "10").toDouble()))
            times.emplace_back(*seconds, settings);
    }
    std::ranges::sort(times, std::greater());
    const auto slow = std::ranges::count_if(times, [](const auto& timed) { return timed.first > 1; });
    for (const auto& [seconds, settings] : std::span(times).first(std::min<Index>(count, slow + 10)))
        std::cout << seconds << " s\t" << settings.toStdString() << '\n';
    std::cout << slow << " of " << count << " scenes take over 1 s. The median is " << times[count / 2].first
              << " s, and the 95th percentile " << times[count / 20].first << " s.\n";
    return 0;
}

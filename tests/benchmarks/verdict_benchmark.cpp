// Times the Fit and Classification labs on tables: until the fit can be drawn, until the verdict and the advice are
// final, and again after a change of degree, when the candidates are cached.

#include "core/labs/lab.h"
#include "core/numerics/stats/random_stream.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace {

using namespace fitlab;

class FirstPreviewTimer : public Evaluation {
public:
    explicit FirstPreviewTimer(Workspace& workspace) : Evaluation(workspace) { m_clock.start(); }

    void checkpoint() override {
        if (preview() && m_firstPreview < 0)
            m_firstPreview = m_clock.elapsed();
    }

    qint64 firstPreview() const { return m_firstPreview; }
    qint64 elapsed() const { return m_clock.elapsed(); }

private:
    QElapsedTimer m_clock;
    qint64 m_firstPreview = -1;
};

/// A curve in the first input with noise, or for classes its sign.
Scene sceneOnCurvedTable(int rows, int inputs, bool hasClasses) {
    RandomStream random(1, Purpose::TrainingNoise);
    auto table = std::make_shared<Table>();
    for (int input = 1; input < inputs; ++input)
        table->inputNames << QString("x%1").arg(input);
    for (int row = 0; row < rows; ++row) {
        for (int input = 0; input < inputs; ++input)
            table->cells.push_back(2 * random.uniform() - 1);
        const double y = std::cos(3 * table->cells[table->cells.size() - inputs]) + random.normal();
        table->cells.push_back(hasClasses ? static_cast<double>(y > 0) : y);
    }
    Scene scene;
    scene.lab = labNamed(hasClasses ? "classification" : "fit");
    scene.data.table = table;
    scene.model.degree = 1;
    return scene;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::printf("%8s %6s %8s %8s %8s %8s\n", "rows", "inputs", "task", "fit ms", "final ms", "next ms");
    for (const int rows : {3000, 100'000}) {
        for (const auto& [inputs, hasClasses] : {std::pair{1, false}, {10, false}, {2, true}}) {
            Scene scene = sceneOnCurvedTable(rows, inputs, hasClasses);
            Workspace workspace;
            FirstPreviewTimer first(workspace);
            evaluateLab(scene, first);
            const qint64 whole = first.elapsed();
            scene.model.degree = 2;
            FirstPreviewTimer next(workspace);
            evaluateLab(scene, next);
            std::printf("%8d %6d %8s %8lld %8lld %8lld\n", rows, inputs, hasClasses ? "classes" : "numbers",
                        first.firstPreview(), whole, next.elapsed());
        }
    }
    return 0;
}

#include "core/lessons/lesson.h"

#include "core/labs/lab.h"

namespace fitlab {

Facts factsOf(const Scene& scene, Monitor& monitor) {
    return {scene, readingsOf(evaluateFully(scene, monitor))};
}

Scene revealedScene(const Question& question, const PointList& sketch) {
    Scene scene = question.revealed;
    scene.sketch = sketch;
    return scene;
}

QString explanationOf(const Step& step, Monitor& monitor) {
    const Question& question = *step.question();
    const Facts now = factsOf(question.revealed, monitor);
    return withNumbers(question.explanation, question.revealed == step.scene ? now : factsOf(step.scene, monitor), now);
}

} // namespace fitlab

#include "core/lessons/handout.h"

#include "core/labs/lab.h"
#include "core/lessons/challenge.h"
#include "core/lessons/staging.h"
#include "core/support/tr.h"

namespace fitlab {
namespace {

Report pictureOf(const Step& step, const Scene& scene, bool revealed, Monitor& monitor) {
    Staging staging = stagingOf(step, revealed);
    staging.brief = true;
    return staged(evaluateFully(scene, monitor), scene, staging);
}

} // namespace

Handout handoutOf(const Lesson& lesson, Monitor& monitor) {
    Handout handout{lesson.title, lesson.summary, {}, {}};
    for (const Step& step : lesson.steps) {
        monitor.advance(static_cast<double>(handout.steps.size()), static_cast<double>(lesson.steps.size()));
        const QString heading = Tr::tr("Step %1").arg(handout.steps.size() + 1);
        const Scene scene = step.isChallenge() ? mysteryScene(step.scene, step.scene.seed) : step.scene;
        Handout::Part& part =
            handout.steps.emplace_back(Handout::Part{heading, step.text, pictureOf(step, scene, false, monitor)});
        if (const Question* question = step.question()) {
            for (const QString& choice : question->choices)
                part.text += "\n○  " + choice;
            const QString answer = question->sketch ? QString() : question->choices[question->answer] + '\n';
            handout.answers.push_back(
                {heading, answer + explanationOf(step, monitor), pictureOf(step, question->revealed, true, monitor)});
        } else if (const Goal* goal = step.goal(); goal && !goal->hint.isEmpty()) {
            handout.answers.push_back({heading, Tr::tr("Hint: %1").arg(goal->hint), {}});
        }
    }
    return handout;
}

} // namespace fitlab

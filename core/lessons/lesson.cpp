#include "core/lessons/lesson.h"

#include "core/labs/lab.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace fitlab {
namespace {

/// Before and after the reveal.
std::pair<Facts, Facts> factsAround(const Step& step, Monitor& monitor) {
    const Facts now = factsOf(step.question()->revealed, monitor);
    return {now.scene == step.scene ? now : factsOf(step.scene, monitor), now};
}

QString lackOf(const NumberRequest& number) {
    return Tr::tr("The scene has no result “%1”, so an answer cannot be judged.").arg(number.quantity());
}

} // namespace

QString choiceLetter(int choice) {
    return QChar('A' + choice);
}

QString newId() {
    return QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
}

QString idFromText(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

Lesson withIds(Lesson lesson) {
    if (lesson.id.isEmpty())
        lesson.id = newId();
    for (Step& step : lesson.steps) {
        if (!step.id.isEmpty())
            continue;
        const QString id = idFromText(step.text);
        step.id = std::ranges::count(lesson.steps, id, &Step::id) == 0 ? id : newId();
    }
    return lesson;
}

Facts factsOf(const Scene& scene, Monitor& monitor) {
    return {scene, readingsOf(evaluateFully(scene, monitor))};
}

Scene revealedScene(const Question& question, const PointList& sketch) {
    Scene scene = question.revealed;
    scene.sketch = sketch;
    return scene;
}

Judgement judge(const Step& step, const QString& given, Monitor& monitor) {
    const Question& question = *step.question();
    if (!question.hasKey)
        return {};
    const auto [before, now] = factsAround(step, monitor);
    Judgement judgement{{}, question.choices.value(question.answer), withNumbers(question.explanation, before, now)};
    if (question.number) {
        const Reading result = question.number->resultIn(before, now);
        const bool exists = std::isfinite(result.value);
        judgement.solution = exists ? Tr::tr("The result is %1.").arg(result.text) : lackOf(*question.number);
        if (exists && !given.isEmpty())
            judgement.isRight = question.number->accepts(given, result, question.isWork);
    } else if (!question.choices.empty() && !given.isEmpty()) {
        judgement.isRight = given == judgement.solution;
    }
    return judgement;
}

void requireAnswerable(const Lesson& lesson, Monitor& monitor) {
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Question* question = lesson.steps[index].question();
        if (!question || !question->number || !question->hasKey)
            continue;
        withContext(Tr::tr("Step %1").arg(index + 1), [&] {
            const auto [before, now] = factsAround(lesson.steps[index], monitor);
            if (!std::isfinite(question->number->resultIn(before, now).value))
                throw InputError(lackOf(*question->number));
        });
    }
}

} // namespace fitlab

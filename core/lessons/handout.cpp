#include "core/lessons/handout.h"

#include "core/labs/lab.h"
#include "core/lessons/challenge.h"
#include "core/lessons/spoilers.h"
#include "core/support/bidi_text.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

Scene printedScene(const Step& step) {
    return step.isChallenge() ? mysteryScene(step.scene, step.scene.seed) : step.scene;
}

QString choicesToTick(const Step& step) {
    QString lines;
    const QStringList choices = step.question() ? step.question()->choices : QStringList();
    for (int choice = 0; choice < choices.size(); ++choice)
        lines += "\n○  " + choiceLetter(choice) + "   " + isolated(choices[choice]);
    return lines;
}

/// What to write, and on how many lines.
std::pair<QString, int> roomToWrite(const Step& step) {
    if (const Question* question = step.question()) {
        if (question->number)
            return {Tr::tr("Write your answer, and how you found it.") + ' ' + question->number->rule(), 4};
        return question->isFreeText ? std::pair(Tr::tr("Write your answer."), 6)
                                    : std::pair(Tr::tr("Give your reason."), 3);
    }
    if (step.goal())
        return {Tr::tr("Do this in Fitlab. What did you change, and what happened?"), 3};
    if (step.isChallenge())
        return {Tr::tr("Do this in Fitlab. Which model did you choose, and why?"), 4};
    return {Tr::tr("What do you notice?"), 2};
}

Handout::Part partToFillIn(const Lesson& lesson, std::size_t index, const QString& heading, Monitor& monitor) {
    const Step& step = lesson.steps[index];
    const Scene scene = printedScene(step);

    Handout::Part part{heading, (step.handoutText.isEmpty() ? step.text : step.handoutText) + choicesToTick(step),
                       withoutSpoilers(lesson, index, scene, evaluateFully(scene, monitor))};
    std::tie(part.prompt, part.blankLines) = roomToWrite(step);
    if (!part.picture)
        part.remark = Tr::tr("The plot is not printed, because it would give away an answer.");
    return part;
}

} // namespace

Report printedPicture(const Step& step, const Scene& scene, bool revealed, Monitor& monitor) {
    Staging staging = stagingOf(step, revealed);
    staging.brief = true;
    return staged(evaluateFully(scene, monitor), scene, staging);
}

Handout handoutOf(const Lesson& lesson, Monitor& monitor, Answers answers) {
    if (lesson.isStudentsCopy)
        answers = Answers::LeftOut;
    // A summary tells what the lesson will find.
    Handout handout{lesson.title,
                    answers == Answers::AtTheEnd ? lesson.summary : '\n' + Tr::tr("Name:") + ' ' + QString(48, '_')};
    for (const Step& step : lesson.steps) {
        const std::size_t index = handout.steps.size();
        monitor.advance(static_cast<double>(index), static_cast<double>(lesson.steps.size()));
        const QString heading = Tr::tr("Step %1").arg(index + 1);
        if (answers == Answers::LeftOut) {
            handout.steps.push_back(partToFillIn(lesson, index, heading, monitor));
            continue;
        }
        handout.steps.push_back(
            {heading, step.text + choicesToTick(step), printedPicture(step, printedScene(step), false, monitor)});
        if (const Question* question = step.question()) {
            const Judgement judgement = judge(step, {}, monitor);
            handout.answers.push_back({heading, (judgement.solution + '\n' + judgement.explanation).trimmed(),
                                       printedPicture(step, question->revealed, true, monitor)});
        } else if (const Goal* goal = step.goal(); goal && !goal->hint.isEmpty()) {
            handout.answers.push_back({heading, Tr::tr("Hint: %1").arg(goal->hint)});
        }
    }
    return handout;
}

} // namespace fitlab

#include "core/lessons/lesson_words.h"

#include "core/lessons/challenge.h"
#include "core/support/language.h"
#include "core/support/resource_words.h"

namespace fitlab {

QString titleOf(const Lesson& lesson) {
    return lessonWords(lesson.title, lesson.title);
}

Lesson translated(Lesson lesson) {
    const auto translate = [title = lesson.title](auto&... texts) { ((texts = lessonWords(title, texts)), ...); };
    translate(lesson.title, lesson.summary);
    for (Step& step : lesson.steps) {
        translate(step.headline, step.text, step.handoutText);
        if (auto* goal = std::get_if<Goal>(&step.task))
            translate(goal->hint, goal->success);
        if (auto* question = std::get_if<Question>(&step.task)) {
            translate(question->explanation);
            std::ranges::for_each(question->choices, translate);
        }
    }
    return lesson;
}

QString translatedOutcome(const Step& translatedStep, const Response& response, Monitor& monitor) {
    if (languageInUse() == "en" || !response.scene || response.given.isEmpty())
        return response.given;
    if (const Goal* goal = translatedStep.goal())
        return withNumbers(goal->success, factsOf(translatedStep.scene, monitor), factsOf(*response.scene, monitor));
    return judgeChallenge(*response.scene, monitor).text();
}

} // namespace fitlab

#include "core/lessons/response.h"

namespace fitlab {

namespace {

bool meanTheSame(const Question& question, const Response& a, const Response& b) {
    if (question.sketch)
        return a.scene.value_or(Scene()).sketch == b.scene.value_or(Scene()).sketch;
    return a.given == b.given ||
           (question.number && numberAnswered(a.given) && numberAnswered(a.given) == numberAnswered(b.given));
}

} // namespace

Response afterAnswering(const Step& step, Response response, const Response& entered) {
    const Question& question = *step.question();
    const bool isSame = meanTheSame(question, response, entered);
    if (response.isSubmitted() && !question.isFreeText && (isSame || !entered.isSubmitted()))
        return response;
    if (response.isSubmitted() && isSame && entered.isDraft)
        return response;
    response.given = entered.given;
    response.scene = entered.scene;
    response.knewOutcome = entered.isAnswered() && (isSame ? response.knewOutcome : response.sawOutcome);
    response.isDraft = entered.isDraft && entered.isAnswered();
    response.sawOutcome = response.sawOutcome || !entered.isDraft;
    return response;
}

} // namespace fitlab

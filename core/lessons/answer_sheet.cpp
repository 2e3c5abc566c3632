#include "core/lessons/answer_sheet.h"

#include "core/support/bidi_text.h"
#include "core/support/input_error.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

struct Tally {
    int done = 0;
    int asked = 0;

    void count(bool isDone) {
        ++asked;
        done += isDone ? 1 : 0;
    }

    QString line(const QString& words) const { return asked == 0 ? QString() : '\n' + words.arg(done).arg(asked); }
};

class AnswerSheetWriter {
public:
    explicit AnswerSheetWriter(Monitor& monitor) : m_monitor(monitor) {}

    Handout::Part partOf(std::size_t index, const Step& step, const SheetEntry& entry) {
        const Response& response = entry.response;
        Handout::Part part{Tr::tr("Step %1").arg(index + 1), step.text};
        // A goal ends with the lesson's words, not the student's.
        (step.question() ? part.reply : part.remark) = response.given;
        try {
            const QString outcome = step.lacksKey()   ? markUnjudged(response)
                                    : step.question() ? mark(step, response, part)
                                                      : markTask(step, response);
            const bool isOutdated = !response.isAnswered() && !entry.earlierAnswers.empty();
            part.heading += " · " + (isOutdated ? Tr::tr("Answered in an earlier version") : outcome);
            const bool revealed = step.question() ? response.sawOutcome : response.isAnswered() && !step.lacksKey();
            const Scene own = revealed && step.question() ? step.question()->revealed : step.scene;
            if (response.scene || step.question())
                part.picture = printedPicture(step, response.scene.value_or(own), revealed, m_monitor);
        } catch (const InputError& error) {
            // One scene that cannot be shown must not keep the student from handing in the rest.
            part.remark = error.what();
        }
        part.remark = (QStringList{part.remark} + entry.earlierAnswers).join('\n').trimmed();
        return part;
    }

    QString totals() const {
        return m_unjudged.line(Tr::tr("Tasks answered: %1 of %2")) +
               m_judged.line(Tr::tr("Choices and numbers that were right without seeing the result: %1 of %2")) +
               m_open.line(Tr::tr("Sketches and written answers given: %1 of %2")) +
               m_goals.line(Tr::tr("Goals reached: %1 of %2"));
    }

private:
    QString mark(const Step& step, const Response& response, Handout::Part& part) {
        const Question& question = *step.question();
        const bool isOpen = question.sketch || question.isFreeText;
        const Judgement judgement =
            response.sawOutcome && !isOpen ? judge(step, response.given, m_monitor) : Judgement();
        if (isOpen)
            m_open.count(response.isAnswered());
        else
            m_judged.count(judgement.isRight == true && !response.knewOutcome);
        QStringList remarks;
        if (question.number && response.sawOutcome)
            remarks << judgement.solution << question.number->rule();
        else if (judgement.isRight == false)
            remarks << Tr::tr("The right choice is “%1”.").arg(isolated(judgement.solution));
        if (response.knewOutcome)
            remarks << Tr::tr("This answer was given after the result had been shown.");
        part.remark = remarks.join(' ');
        if (judgement.isRight)
            return *judgement.isRight ? Tr::tr("Right") : Tr::tr("Not right");
        return response.isAnswered() ? Tr::tr("Answered") : Tr::tr("Not answered");
    }

    QString markUnjudged(const Response& response) {
        m_unjudged.count(response.isAnswered());
        return response.isAnswered() ? Tr::tr("Answered") : Tr::tr("Not answered");
    }

    QString markTask(const Step& step, const Response& response) {
        if (step.isChallenge())
            return response.isAnswered() ? Tr::tr("Played") : Tr::tr("Not played");
        m_goals.count(response.isAnswered());
        return response.isAnswered() ? Tr::tr("Goal reached") : Tr::tr("Goal not reached");
    }

    Monitor& m_monitor;
    Tally m_unjudged;
    Tally m_judged;
    Tally m_open;
    Tally m_goals;
};

} // namespace

Handout answerSheetOf(const Lesson& lesson, const std::vector<SheetEntry>& entries, const QString& signature,
                      Monitor& monitor) {
    Handout sheet{lesson.title, signature};
    AnswerSheetWriter writer(monitor);
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        monitor.advance(static_cast<double>(index), static_cast<double>(lesson.steps.size()));
        if (lesson.steps[index].hasTask())
            sheet.steps.push_back(writer.partOf(index, lesson.steps[index], entries[index]));
    }
    sheet.summary += writer.totals();
    return sheet;
}

} // namespace fitlab

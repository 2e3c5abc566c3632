#include "core/formats/lesson_file.h"
#include "core/formats/progress_file.h"
#include "core/lessons/response.h"
#include "core/lessons/rewording.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

namespace fitlab::test {

class ProgressRecordTest : public QObject {
    Q_OBJECT

    static Lesson squares(bool hasIds = true) {
        Lesson lesson = lessonNamed(FITLAB_SOURCE_DIR "/tests/data/format-3/every-kind.fitlesson");
        if (hasIds)
            return lesson;
        lesson.id.clear();
        for (Step& step : lesson.steps)
            step.id.clear();
        return lesson;
    }

    static Question& questionIn(Lesson& lesson, int index) { return std::get<Question>(lesson.steps[index].task); }

    /// The answer to each task is its index.
    static ProgressRecord answered(const Lesson& lesson) {
        ProgressRecord record = blankRecordOf(lesson, {});
        for (std::size_t index = 1; index < record.steps.size(); ++index)
            record.steps[index].setAnswer({record.steps[index].version, QString::number(index)});
        return record;
    }

    /// For each step its answer, in brackets if that was given to an earlier version, or a dash.
    static QString answersIn(const ProgressRecord& record) {
        QStringList texts;
        for (const StepRecord& step : record.steps)
            texts << (step.answer()          ? step.answer()->given
                      : step.answers.empty() ? "-"
                                             : '(' + step.answers.back().given + ')');
        return texts.join(' ');
    }

private slots:
    void aTypoIsNoChangeOfMeaning() {
        for (const char* text : {"Teh training eror rises at degree 3", "the  training error rises, at degree 3!",
                                 "The the training errorrises at degree 3"})
            QVERIFY2(differByTypos(text, "The training error rises at degree 3."), text);
        const std::vector<std::pair<QString, QString>> changes{
            {"degree 3", "degree 9"}, {"It increases", "It decreases"}, {"maximum", "minimum"}, {"x < 1", "x > 1"},
            {"at -1", "at 1"},        {"It is", "It is not"},           {"along x", "along y"}, {"1.5", "15"}};
        for (const auto& [before, now] : changes)
            QVERIFY2(!differByTypos(before, now), qPrintable(before));
    }

    void answersFollowTheirQuestions() {
        const std::vector<std::pair<std::function<void(Lesson&)>, QString>> cases{
            {[](Lesson& l) { l.title = l.steps[0].text = "Other words"; }, "- 1 2 3 4 5"},
            {[](Lesson& l) { l.steps.insert(l.steps.begin() + 1, Step{"New", {}, {}, {}, Challenge()}); },
             "- - 1 2 3 4 5"},
            {[](Lesson& l) { l.steps.erase(l.steps.begin() + 2); }, "- 1 3 4 5"},
            {[](Lesson& l) { std::ranges::reverse(l.steps); }, "5 4 3 2 1 -"},
            {[](Lesson& l) { l.steps[5].text.replace("training", "trainnig"); }, "- 1 2 3 4 5"},
            {[](Lesson& l) { l.steps[2].text += " Take your time."; }, "- 1 2 3 4 5"},
            {[](Lesson& l) { questionIn(l, 1).choices = {"Nothing", "It vanishse", "It rises"}; }, "- 1 2 3 4 5"},
            {[](Lesson& l) { l.steps[2].scene.show.test = false; }, "- 1 2 3 4 5"},
            {[](Lesson& l) { l.steps[5].text.replace("training", "test"); }, "- 1 2 3 4 (5)"},
            {[](Lesson& l) { l.steps[1].text = "Does noise matter?"; }, "- (1) 2 3 4 5"},
            {[](Lesson& l) { questionIn(l, 1).choices = {"Up", "Down", "Nothing"}; }, "- (1) 2 3 4 5"},
            {[](Lesson& l) { questionIn(l, 2).revealed.model.degree = 0; }, "- 1 (2) 3 4 5"},
            {[](Lesson& l) { std::get<Goal>(l.steps[4].task).claims = {Claim("train_error < 1")}; }, "- 1 2 3 (4) 5"}};
        // With ids, without them, and given them by the editor before the change.
        for (const Lesson& first : {squares(), squares(false)}) {
            for (const Lesson& opened : {first, withIds(first)}) {
                for (const auto& [change, expected] : cases) {
                    Lesson changed = opened;
                    change(changed);
                    const ProgressRecord record = carriedOver(answered(first), blankRecordOf(changed, {}));
                    QCOMPARE(answersIn(record), expected);
                    QCOMPARE(answersIn(carriedOver(record, blankRecordOf(opened, {}))), "- 1 2 3 4 5");
                    QVERIFY(progressFromJson(progressToJson(record), "record") == record);
                }
            }
        }
    }

    void twoWindowsLoseNothing() {
        const ProgressRecord base = blankRecordOf(squares(), {});
        const auto with = [&base](int index, const QString& given, bool sawOutcome = false) {
            ProgressRecord record = base;
            record.steps[index].setAnswer({record.steps[index].version, given, {}, sawOutcome});
            return record;
        };
        QCOMPARE(answersIn(merged(base, with(2, "mine"), with(5, "theirs"))), "- - mine - - theirs");
        QCOMPARE(answersIn(merged(base, with(5, "", true), with(5, "theirs"))), "- - - - - theirs");
        QCOMPARE(merged(with(5, "a"), with(5, "ab"), with(5, "a")).steps[5].answers.size(), 1U);
        const StepRecord both = merged(base, with(5, "mine"), with(5, "theirs")).steps[5];
        QVERIFY(both.answers.front().given == "theirs" && both.answer()->given == "mine");
    }

    void onlyAnotherAnswerCostsTheMark() {
        const Step step = squares().steps[2];
        const Response first = afterAnswering(step, {}, {"0.35", {}});
        QVERIFY(first == (Response{"0.35", {}, true}));
        for (const char* again : {".35", "35%", "7/20", ""})
            QVERIFY2(afterAnswering(step, first, {again, {}}) == first, again);
        QVERIFY(afterAnswering(step, first, {.given = "2", .scene = {}, .isDraft = true}) == first);
        QVERIFY(afterAnswering(step, first, {"2.8", {}}) == (Response{"2.8", {}, true, true}));
    }
};

FITLAB_SUITE(ProgressRecordTest)

} // namespace fitlab::test

#include "progress_record_test.moc"

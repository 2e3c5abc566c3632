#pragma once

#include "core/figure/figure.h"
#include "core/lessons/claim.h"
#include "core/lessons/number_request.h"
#include "core/support/monitor.h"

namespace fitlab {

inline constexpr int maxSteps = 100;
inline constexpr int maxChoices = 6;
inline constexpr int maxClaims = 20;
inline constexpr int maxTextLength = 1000;
inline constexpr int maxChoiceLength = 200;
inline constexpr int maxIdLength = 100;
inline constexpr int maxPoints = 1000;

/// A curve that the student is asked to draw before seeing it.
struct SketchRequest {
    QString plot;
    Role curve = Role::Model;

    bool operator==(const SketchRequest&) const = default;
};

/// Answer, then reveal. The answer is one of the choices, a sketch, a number or free text.
struct Question {
    QStringList choices;
    int answer = 0;
    std::optional<SketchRequest> sketch;
    Scene revealed;
    QString explanation;
    /// What must hold of the revealed scene for the answer to be true.
    std::vector<Claim> proof;

    std::optional<NumberRequest> number{};
    bool isFreeText = false;
    /// The student works the answer out in the window, so the controls, the scores and the equation stay.
    bool isWork = false;
    double points = 1;
    /// False in a students' copy, where `answer` means nothing and there is nothing to reveal.
    bool hasKey = true;

    bool operator==(const Question&) const = default;
};

struct Goal {
    /// Empty in a students' copy.
    std::vector<Claim> claims;
    QString hint;
    QString success;
    /// A scene that reaches it.
    std::optional<Scene> solution;
    double points = 1;

    bool operator==(const Goal&) const = default;
};

/// The step's data is replaced by a new mystery each time.
struct Challenge {
    bool operator==(const Challenge&) const = default;
};

struct Step {
    QString text;
    Scene scene;
    /// The keys of the controls that are shown; all that apply when unset.
    std::optional<QStringList> controls{};
    /// All of the lab's when empty.
    QStringList plots{};
    std::variant<std::monostate, Question, Goal, Challenge> task{};
    /// Takes the place of the text in a handout without answers, for a text that gives an earlier answer away.
    QString handoutText{};
    /// Unique in its lesson, and kept through every edit. Empty in a file that gives none.
    QString id{};
    /// The keys of the results that are shown, as scores or as curves; the lab's own when unset.
    std::optional<QStringList> scores{};
    /// The points move only up and down.
    bool locksX = false;
    /// For presenting: one line in the place of the text, whether the verdict is shown, and whether a click adds a
    /// point.
    QString headline{};
    bool showsVerdict = false;
    std::optional<bool> addsPoints{};
    /// In homework, the student may move, add and remove points.
    bool editsPoints = false;

    bool hasTask() const { return !std::holds_alternative<std::monostate>(task); }
    const Question* question() const { return std::get_if<Question>(&task); }
    const Goal* goal() const { return std::get_if<Goal>(&task); }
    bool isChallenge() const { return std::holds_alternative<Challenge>(task); }
    /// Free text with nothing to reveal is about what can be seen, so its plots and controls are not hidden.
    bool asksToExplain() const {
        return question() && question()->isFreeText && question()->hasKey && question()->revealed == scene;
    }
    /// Whether its question leaves the results in sight.
    bool keepsResults() const { return asksToExplain() || (question() && question()->isWork); }
    /// Whether its question or goal is one of a students' copy, and so gets no feedback.
    bool lacksKey() const { return question() ? !question()->hasKey : goal() && goal()->claims.empty(); }
    /// What its question or goal is worth.
    double points() const { return question() ? question()->points : goal() ? goal()->points : 0; }
    /// The controls would give a question's outcome away, or change a model that has been tested.
    bool locksControls(bool revealed) const {
        return question() ? !revealed && !keepsResults() : isChallenge() && revealed;
    }

    bool operator==(const Step&) const = default;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<Step> steps;
    /// Students' answers are kept under it, so a correction keeps it and a different lesson needs another. Empty in a
    /// file that gives none.
    QString id{};
    /// Each student's id gives them their own data.
    bool isPersonal = false;
    bool isStudentsCopy = false;
    /// Whose homework it is, as forStudent sets it. No file holds it.
    QString student{};

    bool isHomework() const { return isPersonal || isStudentsCopy; }
    bool operator==(const Lesson&) const = default;
};

/// A, B, C and so on.
QString choiceLetter(int choice);

/// A random id for a new lesson or step.
QString newId();
/// The id that stands in for a step without one: a digest of its text, by which release 2 filed its answer.
QString idFromText(const QString& text);
/// Gives an id to the lesson and to each step that lacks one. Call it before an older lesson is edited: its steps' ids
/// then come from the wording that students answered.
Lesson withIds(Lesson lesson);

Facts factsOf(const Scene& scene, Monitor& monitor);

/// What a question's reveal shows: its scene, with the student's sketch kept.
Scene revealedScene(const Question& question, const PointList& sketch);

/// What a student is told at the reveal.
struct Judgement {
    /// Unset for a sketch or free text, and when no answer was given.
    std::optional<bool> isRight;
    /// The right choice, or a sentence with the right number.
    QString solution;
    /// With the numbers of the question's own two scenes.
    QString explanation;
};

/// `given` is the text of a choice, or what was typed.
Judgement judge(const Step& step, const QString& given, Monitor& monitor);

/// Throws InputError when a question asks for a number that its scene does not have.
void requireAnswerable(const Lesson& lesson, Monitor& monitor);

} // namespace fitlab

#pragma once

#include "core/figure/figure.h"
#include "core/lessons/claim.h"
#include "core/support/monitor.h"

namespace fitlab {

inline constexpr int maxSteps = 100;
inline constexpr int maxChoices = 6;
inline constexpr int maxClaims = 20;
inline constexpr int maxTextLength = 1000;
inline constexpr int maxChoiceLength = 200;

/// A curve that the student is asked to draw before seeing it.
struct SketchRequest {
    QString plot;
    Role curve = Role::Model;

    bool operator==(const SketchRequest&) const = default;
};

/// Predict, then reveal. The prediction is one of the choices, or a sketch.
struct Question {
    QStringList choices;
    int answer = 0;
    std::optional<SketchRequest> sketch;
    Scene revealed;
    QString explanation;
    /// What must hold of the revealed scene for the answer to be true.
    std::vector<Claim> proof;

    bool operator==(const Question&) const = default;
};

struct Goal {
    std::vector<Claim> claims;
    QString hint;
    QString success;
    /// A scene that reaches it.
    std::optional<Scene> solution;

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

    const Question* question() const { return std::get_if<Question>(&task); }
    const Goal* goal() const { return std::get_if<Goal>(&task); }
    bool isChallenge() const { return std::holds_alternative<Challenge>(task); }

    bool operator==(const Step&) const = default;
};

struct Lesson {
    QString title;
    QString summary;
    std::vector<Step> steps;

    bool operator==(const Lesson&) const = default;
};

Facts factsOf(const Scene& scene, Monitor& monitor);

/// What a question's reveal shows: its scene, with the student's sketch kept.
Scene revealedScene(const Question& question, const PointList& sketch);

/// The question's explanation, with the numbers of its own two scenes.
QString explanationOf(const Step& step, Monitor& monitor);

} // namespace fitlab

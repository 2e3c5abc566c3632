#include "core/figure/figure_csv.h"
#include "core/scene/edits.h"
#include "core/scene/parameter.h"
#include "core/scene/rules.h"
#include "core/support/input_error.h"
#include "core/support/number_text.h"
#include "core/support/overloaded.h"
#include "tests/core/labs/reports.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace fitlab::test {

/// What is kept from one evaluation to the next must never show.
class WarmSessionTest : public QObject {
    Q_OBJECT

    /// Values near the present one, or every other choice.
    static QStringList otherValues(const Scene& scene, const Parameter& parameter) {
        const auto numbers = [&](const NumberKind& kind) {
            const double now = kind.field.get(scene).value_or(3);
            return QStringList{exactText(kind.whole ? now + (now > 3 || now == kind.allowed.high ? -1 : 1)
                                                    : kind.allowed.clamp(0.8 * now + 0.01))};
        };
        const auto choices = [&](const ChoiceKind& kind) {
            QStringList ids;
            for (const Choice& choice : kind.choices)
                ids << choice.id;
            ids.removeAll(valueText(scene, parameter));
            return ids.first(std::min<qsizetype>(ids.size(), 2));
        };
        const auto flags = [&](const FlagKind& kind) { return QStringList{kind.field.get(scene) ? "false" : "true"}; };
        return std::visit(Overloaded{numbers, choices, flags, [](const TextKind&) { return QStringList{"x^3"}; },
                                     [](const ListKind&) { return QStringList{"0.25,-0.5"}; }},
                          parameter.kind);
    }

    /// Every number and word of a report, or the message that takes its place.
    static QByteArray contentOf(const Scene& scene, Workspace& workspace) {
        try {
            Evaluation run(workspace);
            const Report report = evaluateLab(scene, run);
            QByteArray content;
            QDataStream stream(&content, QDataStream::WriteOnly);
            stream << report.verdict->headline << report.verdict->explanation << figuresToCsv(report.figures);
            for (const Reading& reading : readingsOf(report))
                stream << reading.text;
            for (const LabAction& action : report.actions)
                stream << action.label;
            for (const LabAction& advice : *report.advice)
                stream << advice.label << advice.outcome;
            for (const Figure& figure : report.figures)
                stream << figure.title << figure.notes.value_or(QStringList()) << figure.y.range.high;
            return content;
        } catch (const InputError& error) {
            return error.what();
        }
    }

    /// The demonstrations, made small, and scenes that reach the parameters which none of them shows.
    static std::vector<Scene> startingScenes() {
        std::vector<Scene> scenes;
        for (const Demo& demo : demos())
            scenes.push_back(sceneWith("ensemble.size=6 learning.repeats=3 descent.steps=30 dimensions.n=20 "
                                       "classes.n=30 sweep.to=auto sweep.count=5",
                                       demo.scene));
        for (Scene& scene : scenes)
            scene = sceneWith(scene.model.degree > 14 ? "model.degree=14 cv.repeats=2" : "cv.repeats=2", scene);
        for (const Lab& lab : labs()) {
            Scene scene = sceneWith("model.degree=2 ensemble.size=6 learning.repeats=3 classes.n=30 "
                                    "model.penalty=l2 sweep.count=5 show.probe=true guess.active=true");
            scene.lab = &lab;
            scenes.push_back(scene);
            scenes.push_back(sceneWith("task=classification", scene));
            scene.data.table = tableOfSquares(10);
            scenes.push_back(scene);
        }
        scenes.push_back(sceneWith("model.degree=2 data.hidden_effect=1 data.hidden_revealed=true show.along=true"));
        for (const char* settings : {"model.basis=spline model.knots=manual model.manual_knots=0.1",
                                     "lab=descent descent.show_table=true model.degree=2"})
            scenes.push_back(sceneWith(settings));
        return scenes;
    }

private slots:
    void changingAnyParameterGivesTheReportOfAFreshSession() {
        std::set<std::pair<QString, QString>> tried;
        std::set<QString> keys;
        for (const Scene& start : startingScenes()) {
            Workspace warm;
            const QString lab = valueText(start, parameterNamed("lab"));
            for (const Parameter& parameter : parameters()) {
                if (parameter.section == Section::None || (parameter.applies && !parameter.applies(start)) ||
                    !tried
                         .emplace(lab + (start.data.table ? "/table" : "") + (classifies(start) ? "/classes" : ""),
                                  parameter.key)
                         .second)
                    continue;
                keys.insert(parameter.key);
                for (const QString& value : otherValues(start, parameter)) {
                    Scene changed = start;
                    try {
                        changed = edited(start, [&](Scene& scene) { setFromText(scene, parameter, value); });
                    } catch (const InputError&) {
                        continue;
                    }
                    contentOf(start, warm);
                    Workspace fresh;
                    QVERIFY2(contentOf(changed, warm) == contentOf(changed, fresh),
                             qPrintable(lab + ' ' + parameter.key + '=' + value));
                }
            }
        }
        for (const Parameter& parameter : parameters())
            QVERIFY2(parameter.section == Section::None || keys.contains(parameter.key), qPrintable(parameter.key));
    }
};

FITLAB_SUITE(WarmSessionTest)

} // namespace fitlab::test

#include "warm_session_test.moc"

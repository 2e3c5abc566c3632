#include "core/formats/scene_file.h"
#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/models/bases/rbf.h"
#include "core/models/penalty.h"
#include "tests/core/checks.h"
#include "tests/core/parameter_values.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

#include <QSet>
#include <QTest>

namespace fitlab::test {

class ParameterTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowIsDescribedOnce() {
        QSet<QString> keys;
        for (const Parameter& parameter : parameters()) {
            QVERIFY2(!keys.contains(parameter.key) && !parameter.label.isEmpty() && !parameter.help.isEmpty(),
                     qPrintable(parameter.key));
            keys.insert(parameter.key);
        }
    }

    void everyValueRoundTripsAndTouchesNoOtherKey() {
        for (const Parameter& parameter : parameters()) {
            for (const QString& text : allowedTexts(parameter)) {
                Scene scene;
                setFromText(scene, parameter, text);
                for (const Parameter& other : parameters())
                    QCOMPARE(valueText(scene, other), other.key == parameter.key ? text : valueText({}, other));
                QVERIFY2(sceneFromJson(sceneToJson(scene), "scene") == scene, qPrintable(parameter.key + '=' + text));
            }
        }
    }

    void aBadValueNamesTheKeyAndWhatIsAllowed() {
        for (const Parameter& parameter : parameters()) {
            if (std::holds_alternative<TextKind>(parameter.kind))
                continue;
            QStringList texts{"banana", "nan", "inf", "1e999", "1,,2"};
            if (const auto* kind = std::get_if<NumberKind>(&parameter.kind)) {
                texts << "" << exactText(std::nextafter(kind->allowed.low, -infinity))
                      << exactText(std::nextafter(kind->allowed.high, infinity));
                if (kind->whole)
                    texts << "2.5";
                if (!kind->mayBeAutomatic)
                    texts << "auto";
            }
            for (const QString& text : texts) {
                Scene scene;
                const QString message = refusalOf([&] { setFromText(scene, parameter, text); });
                VERIFY_MENTIONS(message, parameter.key);
                VERIFY_MENTIONS(message, allowedValues(parameter));
                QVERIFY(scene == Scene());
            }
        }
        VERIFY_REFUSED(sceneWith("guess.weights=1:2"), "guess.weights");
    }

    void choicesMeanWhatTheySay() {
        const Scene scene =
            sceneWith("model.basis=rbf model.centres=grid model.scaling=none model.loss=worst-case model.penalty=l0 "
                      "data.function=custom sweep.over=lambda cv.method=hold-out lab=regularization");
        QVERIFY(scene.model.basis == rbfBasis() && scene.model.centres == Centres::Grid &&
                scene.model.scaling == Scaling::None);
        QVERIFY(scene.model.loss == Loss::WorstCase && scene.model.penalty == weightCountPenalty());
        QVERIFY(scene.data.function == Function::Custom && scene.sweep.over->id == "lambda");
        QVERIFY(scene.own<ValidationOptions>().plan.method == Splitting::HoldOut &&
                scene.lab == labNamed("regularization"));
    }

    void anUnknownKeySuggestsOnlyACloseOne() {
        VERIFY_REFUSED(parameterNamed("model.degre"), "Did you mean model.degree?");
        const QString message = refusalOf([] { parameterNamed("something.else.entirely"); });
        VERIFY_MENTIONS(message, "something.else.entirely");
        QVERIFY(!message.contains("Did you mean"));
    }
};

FITLAB_SUITE(ParameterTest)

} // namespace fitlab::test

#include "parameter_test.moc"

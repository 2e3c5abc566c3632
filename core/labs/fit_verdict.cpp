#include "core/diagnosis/tested_trials.h"
#include "core/diagnosis/validated_trials.h"
#include "core/labs/fit_wording.h"
#include "core/labs/shared_steps.h"
#include "core/plots/wording.h"

namespace fitlab {

namespace {

Assessment assessOnTestPoints(const Model& model, const Reference& reference, FitCache& fits, Monitor& monitor) {
    TestedTrials trials(fits, reference);
    return assessByTruth(model, reference, trials, monitor);
}

/// Puts an assessment into words. The first sentence of each explanation can stand alone.
class VerdictWriter {
public:
    VerdictWriter(const Assessment& fit, const Model& model, const Dataset& data)
        : m_fit(fit), m_model(model), m_data(data) {}

    Verdict verdict() const {
        Verdict verdict = opening();
        verdict.add(evidence());
        verdict.add(howValidated());
        if (!m_data.knowsTruth() && m_fit.validatedRows < m_data.train.size())
            verdict.add(Tr::tr("Fitlab has validated a random sample of %Ln rows.", nullptr, m_fit.validatedRows));
        verdict.diagnosis = m_fit.diagnosis;
        verdict.cause = m_fit.cause;
        verdict.judgesTheFit = true;
        if (m_fit.cause == Cause::Outlier || !m_data.knowsTruth()) {
            for (const Index row : m_fit.outliers) {
                verdict.outliers.push_back(toList(m_data.train.x.row(row)));
                verdict.outliers.back().push_back(m_data.train.y(row));
            }
            if (!verdict.outliers.empty() && !m_data.knowsTruth())
                verdict.add(hasOneOutlier() ? Tr::tr("These errors leave out the ringed outlier.")
                                            : Tr::tr("These errors leave out the two ringed outliers."));
        }
        return verdict;
    }

private:
    bool hasOneOutlier() const { return m_fit.outliers.size() == 1; }
    QString text(double error) const { return judgedErrorText(error, m_data); }

    QString howValidated() const {
        if (m_data.unit() == Unit::Row || std::isnan(m_fit.testError))
            return {};
        return m_data.unit() == Unit::Time
                   ? Tr::tr("Each fold is predicted from earlier rows only.")
                   : Tr::tr("Each fold holds whole groups of “%1”.").arg(m_data.units().groupName());
    }

    Verdict onTooFewUnits() const {
        const RowUnits units = m_data.units();
        if (units.unit() == Unit::Group && units.count() < minValidatedGroups)
            return {Role::Neutral, Tr::tr("Too few groups to tell"),
                    //: %2 is a sentence that says how many there are.
                    Tr::tr("A verdict needs at least %1 groups. %2")
                        .arg(QString::number(minValidatedGroups), units.countSentence())};
        if (units.rowCount() >= minValidatedRows && units.unit() == Unit::Time)
            return {Role::Neutral, Tr::tr("Too few times to tell"),
                    //: Times as on a clock. %2 is a sentence that says how many there are.
                    Tr::tr("A verdict needs at least %1 different times. %2")
                        .arg(QString::number(minValidatedRows), units.countSentence())};
        return {Role::Neutral, Tr::tr("Too few points to tell"),
                Tr::tr("A verdict needs at least %1 training points.").arg(minValidatedRows)};
    }

    Verdict opening() const {
        switch (m_fit.diagnosis) {
        case Diagnosis::Good: return {Role::Truth, Tr::tr("Good fit"), whyGood()};
        case Diagnosis::Underfitting: return {Role::Bias, Tr::tr("Underfitting"), whyUnderfitting()};
        case Diagnosis::Overfitting: return {Role::Test, Tr::tr("Overfitting"), whyOverfitting()};
        case Diagnosis::Both:
            return {Role::Validation, Tr::tr("Underfitting and overfitting"),
                    Tr::tr("This model misses part of the pattern, and it also follows chance.")};
        case Diagnosis::NoSignal:
            return {Role::Noise, Tr::tr("No pattern found"),
                    m_data.classes ? Tr::tr("No classifier does clearly better than one that ignores the inputs.")
                                   : Tr::tr("No model does clearly better than always predicting the mean.")};
        case Diagnosis::Unknown: break;
        }
        return m_fit.cause == Cause::Outlier ? onOutliers() : m_fit.cause == Cause::Loss ? onLoss() : onFinding();
    }

    QString whyGood() const {
        if (m_fit.finding == Finding::TrueModel)
            return Tr::tr("This model has the same form as the true function.");
        if (!m_data.knowsTruth() || m_fit.finding == Finding::NothingBetter)
            return Tr::tr("No model that Fitlab has tried does clearly better on these points.");
        if (m_data.classes)
            return Tr::tr("This model finds nearly all that tells the classes apart.");
        if (m_fit.reference.floor == 0)
            return m_fit.testError <= roundingLevelOf(m_data.train)
                       ? Tr::tr("There is no noise, and this model matches the true function.")
                       : Tr::tr("There is no noise, and this model comes very close to the true function.");
        return m_fit.testError > nearFloor * m_fit.reference.floor
                   ? Tr::tr("This model misses very little, compared with the spread of the data.")
                   : Tr::tr("The test MSE is close to the noise floor, which no model can beat on average.");
    }

    QString whyUnderfitting() const {
        if (m_fit.cause == Cause::Penalty)
            return !m_data.classes && m_fit.trainError > 0.95 * varianceOf(m_data.train.y)
                       ? Tr::tr("The penalty is so strong that the model predicts little more than the mean.")
                       : Tr::tr("The penalty is too strong: it keeps the weights too small.");
        if (m_data.classes && m_fit.cause == Cause::Features)
            return Tr::tr("These features cannot follow the shape of the classes.");
        if (!m_data.truth || m_fit.missed < m_fit.excess() / 5)
            return Tr::tr("This model misses a pattern in the data.");
        return m_data.noiseFloor > 0 ? Tr::tr("This model would miss the true function even if there were no noise.")
                                     : Tr::tr("There is no noise, yet this model misses the true function.");
    }

    QString whyOverfitting() const {
        if (m_data.unit() == Unit::Time)
            return Tr::tr("This model follows the earlier rows too closely to predict the later ones well.");
        if (m_data.unit() == Unit::Group)
            return Tr::tr("This model follows its own groups too closely to predict new ones well.");
        if (!m_fit.reference.hasSignal)
            return Tr::tr("There is no clear pattern, so this model follows chance in the training points.");
        if (!m_data.classes && m_fit.trainError <= roundingLevelOf(m_data.train))
            return Tr::tr("This model passes through every training point, but it is wrong away from them.");
        if (!m_data.truth || m_data.isEdited)
            return Tr::tr("This model depends too much on these particular training points.");
        return m_fit.noiselessTestError > m_fit.excess() / 2
                   ? Tr::tr("This model follows the training points, but it is wrong away from them.")
                   : Tr::tr("This model follows the noise in these training points.");
    }

    Verdict onOutliers() const {
        if (hasOneOutlier())
            return {Role::Validation, Tr::tr("An outlier pulls the fit"),
                    Tr::tr("The ringed point lies far from the rest, and draws the fit towards it.")};
        return {Role::Validation, Tr::tr("Two outliers pull the fit"),
                Tr::tr("The ringed points lie far from the rest, and draw the fit towards them.")};
    }

    Verdict onLoss() const {
        return {Role::Validation, Tr::tr("Squared loss does better"),
                m_model.loss == Loss::WorstCase
                    ? Tr::tr("Worst-case loss lets a few extreme points decide the fit.")
                    : Tr::tr("Absolute loss fits the median of y, and here that gives a higher MSE.")};
    }

    Verdict onFinding() const {
        const auto neutral = [](const QString& headline, const QString& why) {
            return Verdict{Role::Neutral, headline, why};
        };
        switch (m_fit.finding) {
        case Finding::TooFewRows: return onTooFewUnits();
        case Finding::OneClass:
            return neutral(Tr::tr("One class only"),
                           Tr::tr("All the training points are of one class, so that class is always predicted."));
        case Finding::TooCloseToCall:
            return neutral(Tr::tr("Too close to call"),
                           m_fit.rival.error < m_fit.testError
                               ? Tr::tr("Another model does better, but on these points that could be luck.")
                               : Tr::tr("This model does better than a constant, but that could be luck."));
        case Finding::TrueModel:
            return neutral(Tr::tr("The right model, on too few points"),
                           Tr::tr("It has the form of the true function, but the noise leaves its weights uncertain."));
        case Finding::NothingBetter:
            return neutral(m_fit.cause == Cause::FewPoints ? Tr::tr("Too few points") : Tr::tr("No better model found"),
                           Tr::tr("No model that Fitlab has tried does clearly better on these points."));
        case Finding::NoValue:
        case Finding::None: break;
        }
        if (m_data.classes && m_data.knowsTruth())
            return neutral(Tr::tr("Infinite log loss"),
                           Tr::tr("A test point has a class that no training point has, and so gets probability 0."));
        return neutral(Tr::tr("No verdict"), m_data.knowsTruth()
                                                 ? Tr::tr("The errors on the test points are too large to compare.")
                                                 : Tr::tr("Cross-validation gives no errors that can be compared."));
    }

    /// The numbers behind the verdict, unless the scores beside it are those numbers.
    QString evidence() const {
        const QString name = judgedErrorName(m_data);
        const QString own = text(m_fit.testError);
        if (m_fit.finding == Finding::TooFewRows || m_fit.finding == Finding::OneClass ||
            m_fit.finding == Finding::NoValue)
            return {};
        if (m_fit.cause == Cause::Outlier)
            //: %1 is an error with its article, such as “the test MSE”.
            return (hasOneOutlier() ? Tr::tr("Fitted without it, %1 falls from %2 to %3.")
                                    : Tr::tr("Fitted without them, %1 falls from %2 to %3."))
                .arg(name, own, text(m_fit.remedies.back().error));
        if (m_data.knowsTruth() && m_fit.cause != Cause::Loss) {
            if (hasFault(m_fit.diagnosis) && m_fit.finding == Finding::NothingBetter)
                return Tr::tr("On these points, no other model that Fitlab has tried does clearly better.");
            return m_data.classes && !hasFault(m_fit.diagnosis)
                       //: %1 is an error with its article, such as “the test MSE”.
                       ? Tr::tr("Here %1 is %2, and the best possible classifier gets %3.")
                             .arg(name, own, text(m_fit.reference.floor))
                       : QString();
        }
        if (m_fit.diagnosis == Diagnosis::Good)
            return m_fit.rival.error < m_fit.testError
                       //: %1 is an error with its article, such as “the test MSE”.
                       ? Tr::tr("Here %1 is %2, and the lowest is %3.").arg(name, own, text(m_fit.rival.error))
                       : Tr::tr("Here %1 is %2, which is the lowest.").arg(name, own);
        if (m_fit.diagnosis == Diagnosis::NoSignal)
            //: %1 is an error with its article, such as “the test MSE”.
            return Tr::tr("For this model %1 is %2, and for a constant it is %3.")
                .arg(name, own, text(m_fit.reference.baseline));
        const Remedy other =
            m_fit.remedies.empty() ? Remedy{m_fit.rival.model, m_fit.rival.error} : m_fit.remedies.front();
        //: %1 is an error with its article, such as “the test MSE”. %4 lists other settings, such as “degree 3”.
        return Tr::tr("Here %1 is %2, against %3 with %4.")
            .arg(name, own, text(other.error), changesText(m_model, other.model));
    }

    const Assessment& m_fit;
    const Model& m_model;
    const Dataset& m_data;
};

} // namespace

std::shared_ptr<const Assessment> assessmentOf(const Model& model, const SharedDataset& data, Evaluation& run) {
    if (!data->knowsTruth())
        return run.cached<assessByValidation>(model, run.made<ValidatedTrials>(data));
    return run.cached<assessOnTestPoints>(model, run.cached<referenceOf>(data), run.made<FitCache>(data));
}

Verdict verdictOnFit(const Scene& scene, const SharedDataset& data, Evaluation& run) {
    // These take many fits on all the cores, so the plots are drawn first.
    if (data->classes || !data->knowsTruth())
        run.previewAtOnce();
    const auto fit = assessmentOf(scene.model, data, run);
    Verdict verdict = VerdictWriter(*fit, scene.model, *data).verdict();
    if (!data->classes) {
        const FitResult& own = *fitOf(scene.model, data, run);
        if (cancellationOf(own.fits.features(), own.weights, *data) > 1e4)
            verdict.add(Tr::tr("Its weights reach %1 and almost cancel.")
                            .arg(numberText(roundedToDigits(own.weights.lpNorm<Eigen::Infinity>(), 2))));
    }
    return verdict;
}

} // namespace fitlab

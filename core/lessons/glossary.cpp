#include "core/lessons/glossary.h"

#include "core/support/tr.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries{
        {Tr::tr("Basis"), Tr::tr("bas[ie]s"),
         Tr::tr("The family of features that a model adds up: powers of x, Legendre polynomials, or bumps. The model "
                "is linear in its weights, however curved the features are.")},
        {Tr::tr("Bias"), Tr::tr("bias"),
         Tr::tr("How far the mean of many fits lies from the truth. It belongs to a method, not to one fit, and has "
                "nothing to do with the intercept w₀.")},
        {Tr::tr("Bootstrap"), Tr::tr("bootstrap"),
         Tr::tr("Imitating new data sets by drawing rows from the one at hand, with replacement.")},
        {Tr::tr("Cross-validation"), Tr::tr("validat\\w+|folds?"),
         Tr::tr("Estimating test error by training on some of the rows and scoring on the rest, with each part, or "
                "fold, taking its turn.")},
        {Tr::tr("Degrees of freedom"), Tr::tr("degrees of freedom"),
         Tr::tr("How many parameters a fit really uses. A penalty makes this smaller than the number of weights.")},
        {Tr::tr("Feature"), Tr::tr("features?"),
         Tr::tr("A number φ(x) that is computed from the input, and that the model multiplies by a weight.")},
        {Tr::tr("Gamma, γ"), Tr::tr("γ"),
         Tr::tr("How fast an RBF bump falls away from its centre. A larger γ makes it narrower.")},
        {Tr::tr("Gradient descent"), Tr::tr("descent|gradient"),
         Tr::tr("Lowering the loss by small steps against its gradient. The step size is η.")},
        {Tr::tr("Intercept"), Tr::tr("intercept"),
         Tr::tr("The weight w₀ of the constant feature. No penalty applies to it.")},
        {Tr::tr("Lambda, λ"), Tr::tr("λ"),
         Tr::tr("How much the penalty counts against the loss. A larger λ gives a simpler fit.")},
        {Tr::tr("Lasso"), Tr::tr("lasso"),
         Tr::tr("The penalty Σ|wⱼ|. It sets some weights to exactly 0, and so selects features.")},
        {Tr::tr("Likelihood"), Tr::tr("likelihood"),
         Tr::tr("The probability that a model gives to the data that was seen.")},
        {Tr::tr("Log loss"), Tr::tr("log loss"),
         Tr::tr("The mean of −ln p, where p is the probability given to the true class. A confident mistake costs a "
                "great deal.")},
        {Tr::tr("Loss"), Tr::tr("loss"),
         Tr::tr("What a fit minimizes on the training rows. Most often it is the sum of squared residuals.")},
        {Tr::tr("Noise"), Tr::tr("noise"),
         Tr::tr("The part of y that the inputs do not determine. Its variance σ² is a floor under the expected test "
                "error.")},
        {Tr::tr("Overfitting"), Tr::tr("overfit\\w*"),
         Tr::tr("Matching the accidents of the training rows, so that a simpler model would do better on new ones. A "
                "gap between training and test error is not enough to show it.")},
        {Tr::tr("Penalty"), Tr::tr("penalty|penalties"),
         Tr::tr("A cost on the weights that is added to the loss, to favour simple fits. Using one is called "
                "regularization.")},
        {Tr::tr("Pseudocount"), Tr::tr("pseudocounts?"),
         Tr::tr("Pretend observations that are added to the real ones. They pull thin evidence toward a prior guess.")},
        {Tr::tr("RBF"), Tr::tr("RBF|bumps?"),
         Tr::tr("A radial basis function: the bump exp(−γ‖x − μ‖²) around a centre μ.")},
        {Tr::tr("Residual"), Tr::tr("residuals?"), Tr::tr("The gap y − ŷ between a point and the fit.")},
        {Tr::tr("Ridge"), Tr::tr("ridge"), Tr::tr("The penalty Σwⱼ². It shrinks every weight, but sets none to 0.")},
        {Tr::tr("Standard error"), Tr::tr("standard error"),
         Tr::tr("How much an average would vary if the data were drawn again.")},
        {Tr::tr("Test error"), Tr::tr("test (?:error|points|set|rows|loss)"),
         Tr::tr("The error on rows that played no part in fitting or choosing the model.")},
        {Tr::tr("Training error"), Tr::tr("training (?:error|points|rows|loss)"),
         Tr::tr("The error on the rows that the model was fitted to. It flatters the model.")},
        {Tr::tr("Underfitting"), Tr::tr("underfit\\w*"),
         Tr::tr("Missing a pattern that a more flexible model would find. More data does not help.")},
        {Tr::tr("Variance"), Tr::tr("variance"),
         Tr::tr("How much the fit changes from one data set to the next. It is not the noise, and not how wiggly one "
                "fit looks.")},
        {Tr::tr("Weight"), Tr::tr("weights?"),
         Tr::tr("The number wⱼ that multiplies a feature. Fitting means choosing the weights.")}};
    return entries;
}

QString withGlossaryLinks(const QString& text) {
    static const QRegularExpression anyMention = [] {
        QStringList groups;
        for (const GlossaryEntry& entry : glossary())
            groups << '(' + entry.mentions + ')';
        return QRegularExpression("\\b(?:" + groups.join('|') + ")\\b",
                                  QRegularExpression::CaseInsensitiveOption |
                                      QRegularExpression::UseUnicodePropertiesOption);
    }();
    QString html;
    qsizetype done = 0;
    std::set<int> linked;
    for (const QRegularExpressionMatch& match : anyMention.globalMatch(text)) {
        if (!linked.insert(match.lastCapturedIndex()).second)
            continue;
        html += text.mid(done, match.capturedStart() - done).toHtmlEscaped() +
                QString("<a href=\"#%1\">%2</a>").arg(match.lastCapturedIndex() - 1).arg(match.captured());
        done = match.capturedEnd();
    }
    html += text.mid(done).toHtmlEscaped();
    return html.replace('\n', "<br>");
}

} // namespace fitlab

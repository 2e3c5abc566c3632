#include "core/lessons/glossary.h"

#include "core/support/tr.h"

#include <QRegularExpression>

#include <set>

namespace fitlab {

// NOLINTNEXTLINE(readability-function-size): one alphabetical list, and no logic.
const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries{
        {Tr::tr("Adjusted R²"), Tr::tr("adjusted R²"),
         Tr::tr("R² with a charge for each weight. Unlike R², it can fall when a useless input is added.")},
        {Tr::tr("AIC and BIC"), Tr::tr("AIC|BIC"),
         Tr::tr("The Akaike and the Bayesian information criterion. Each adds a charge for every parameter to the "
                "misfit on the "
                "training rows, and the model with the lowest value is preferred. BIC charges more.")},
        {Tr::tr("Basis"), Tr::tr("bas[ie]s"),
         Tr::tr("The family of features that a model uses, such as powers of x or RBFs. The model is a weighted sum "
                "of them, so it is called linear even when the features are curved.")},
        {Tr::tr("Bias"), Tr::tr("bias"),
         Tr::tr("The gap between the truth and the mean of many fits, each to a new data set. One fit alone does not "
                "show it. It is not the same as the intercept w₀.")},
        {Tr::tr("Bootstrap"), Tr::tr("bootstrap"),
         Tr::tr("A way to imitate new data sets. Each is made by drawing rows at random from the data that you have, "
                "and a row may be drawn more than once.")},
        {Tr::tr("Coefficient"), Tr::tr("coefficients?"),
         Tr::tr("Another name for a weight. A table of coefficients gives the weights in the data’s own units.")},
        {Tr::tr("Cross-validation"), Tr::tr("cross-validation|folds?"),
         Tr::tr("A way to estimate the error on new data. The training rows are split into parts, called folds. Each "
                "fold is held out once for validation, while the model is fitted to the others.")},
        {Tr::tr("Degree"), Tr::tr("degrees?(?! of freedom)"),
         Tr::tr("The highest power of x in a polynomial. Degree 1 is a straight line, and degree 2 is a parabola.")},
        {Tr::tr("Effective number of parameters"), Tr::tr("effective (?:number of )?parameters|degrees of freedom"),
         Tr::tr("A measure of how freely a fit can follow the data, also called its degrees of freedom. It includes "
                "the intercept. A penalty makes it smaller than the number of parameters.")},
        {Tr::tr("Error rate"), Tr::tr("error rate"),
         Tr::tr("The share of rows whose class is predicted wrongly. The accuracy is the share that is predicted "
                "correctly.")},
        {Tr::tr("Evidence"), Tr::tr("evidence"),
         Tr::tr("The probability of the training targets under a model, averaged over its prior. It is also called the "
                "marginal likelihood.")},
        {Tr::tr("F statistic"), Tr::tr("F statistic|F test"),
         Tr::tr(
             "The variance that a fit explains for each of its terms, divided by the variance of the noise. If no term "
             "matters, it is near 1.")},
        {Tr::tr("Feature"), Tr::tr("features?"),
         Tr::tr("A number φ(x) that is computed from the input, such as x². The model multiplies it by a weight.")},
        {Tr::tr("Gamma, γ"), Tr::tr("γ"),
         Tr::tr("The number that sets how sharp a feature is. A larger γ makes an RBF narrower, and a sigmoid "
                "steeper.")},
        {Tr::tr("Gradient descent"), Tr::tr("(?<!double )descent|gradient|learning rate"),
         Tr::tr("A way to find the weights in small steps. Each step goes in the direction in which the loss falls "
                "fastest. The step size η is also called the learning rate.")},
        {Tr::tr("Intercept"), Tr::tr("intercept"),
         Tr::tr("The constant term w₀ of a model. No penalty applies to it, and the count of non-zero weights leaves "
                "it out.")},
        {Tr::tr("Jitter"), Tr::tr("jitter\\w*"),
         Tr::tr("The movement of gradient descent around the minimum when it does not settle there. More steps do not "
                "remove it, but a lower η makes it smaller.")},
        {Tr::tr("Lambda, λ"), Tr::tr("λ"), Tr::tr("The strength of the penalty. A larger λ gives a simpler fit.")},
        {Tr::tr("Lasso"), Tr::tr("lasso"),
         Tr::tr("The penalty Σ|wⱼ|. It sets some weights to exactly 0, and so selects features.")},
        {Tr::tr("Learning curve"), Tr::tr("learning curves?"),
         Tr::tr("A plot of the training error and the test error against the number of training points. It shows "
                "whether more data would help.")},
        {Tr::tr("Least squares"), Tr::tr("least.squares"),
         Tr::tr("The method that chooses the weights with the smallest sum of squared residuals.")},
        {Tr::tr("Leverage"), Tr::tr("leverage"),
         Tr::tr(
             "How far the fit at a point moves when that point moves up by 1. It is the diagonal of the hat matrix.")},
        {Tr::tr("Likelihood"), Tr::tr("likelihood"),
         Tr::tr("The probability that a model gives to the data that was seen.")},
        {Tr::tr("Log loss"), Tr::tr("log loss"),
         Tr::tr("The mean of −ln p, where p is the probability that the model gives to the true class. A confident "
                "mistake makes it very large.")},
        {Tr::tr("Loss"), Tr::tr("loss"),
         Tr::tr("The measure of error that a fit minimizes on the training rows. Most often it is the sum of squared "
                "residuals.")},
        {Tr::tr("MSE"), Tr::tr("MSE|mean squared error"),
         Tr::tr("The mean squared error: the mean of (y − ŷ)² over some rows. For regression, the training, validation "
                "and test errors are all MSEs.")},
        {Tr::tr("Noise"), Tr::tr("noise"),
         Tr::tr("The part of y that the inputs do not determine. No model can expect a test error below its variance "
                "σ², which is called the noise floor.")},
        {Tr::tr("Normal quantile plot"), Tr::tr("quantile plots?"),
         Tr::tr(
             "The sorted residuals against the values that normal noise would give. If the noise is normal, they lie "
             "near a line. It is also called a Q–Q plot.")},
        {Tr::tr("One-standard-error rule"), Tr::tr("one.standard.error|1.SE"),
         Tr::tr("A rule for choosing a model. Find the lowest validation error, and add one standard error to it. Then "
                "take the simplest model whose validation error is not above that sum.")},
        {Tr::tr("Overfitting"), Tr::tr("overfit\\w*"),
         Tr::tr("A model overfits when it follows the chance details of its training rows, and so predicts new rows "
                "badly. A gap between training error and test error is not enough to show it.")},
        {Tr::tr("p-value"), Tr::tr("p-values?"),
         Tr::tr("The probability of a result at least as extreme as the one seen, if there were really no effect.")},
        {Tr::tr("Penalty"), Tr::tr("penalty|penalties|regularization"),
         Tr::tr("A cost for large or many weights, which is added to the loss so that the fit is simpler. Using a "
                "penalty is called regularization.")},
        {Tr::tr("Posterior"), Tr::tr("posterior"),
         Tr::tr("The probability of each set of weights after the data is seen. It is proportional to the prior times "
                "the likelihood.")},
        {Tr::tr("Prior"), Tr::tr("prior"),
         Tr::tr("What a model assumes before it sees the data, such as a probability for each set of weights.")},
        {Tr::tr("Pseudocount"), Tr::tr("pseudocounts?"),
         Tr::tr("The number of pretend observations that are added to the real ones. They pull an estimate toward a "
                "first guess, most strongly when there is little real data.")},
        {Tr::tr("RBF"), Tr::tr("RBF|bumps?"),
         Tr::tr("A radial basis function: the bump exp(−γ‖x − μ‖²) around a centre μ.")},
        {Tr::tr("Residual"), Tr::tr("residuals?(?! standard error| sum of squares)"),
         Tr::tr("The gap y − ŷ between a point and the fit.")},
        {Tr::tr("Residual standard error"), Tr::tr("residual standard error"),
         Tr::tr("An estimate of the standard deviation of the noise: √(RSS / (N − M)), for N points and M weights.")},
        {Tr::tr("Ridge"), Tr::tr("ridge"),
         Tr::tr("The penalty Σwⱼ². It makes the weights smaller, but does not set them to 0.")},
        {Tr::tr("RSS"), Tr::tr("RSS|residual sum of squares"),
         Tr::tr("The residual sum of squares, Σ(y − ŷ)². It is N times the training MSE.")},
        {Tr::tr("Standard error"), Tr::tr("standard error"),
         Tr::tr("A measure of how much an estimate would change if the data were drawn again. Its short name is SE.")},
        {Tr::tr("Test error"), Tr::tr("test (?:error|points|set|rows|loss)"),
         Tr::tr("The error on rows that played no part in fitting or choosing the model.")},
        {Tr::tr("Training error"), Tr::tr("training (?:error|points|rows|loss)"),
         Tr::tr("The error on the rows that the model was fitted to. It is usually lower than the error on new rows.")},
        {Tr::tr("Underfitting"), Tr::tr("underfit\\w*"),
         Tr::tr("A model underfits when it is not flexible enough to follow the truth, even without noise. More data "
                "does not make up for a model that is too simple.")},
        {Tr::tr("Validation error"), Tr::tr("validat\\w+"),
         Tr::tr("The error on training rows that were held out of the fit. Use it to choose a model, and keep the test "
                "set for the end.")},
        {Tr::tr("Variance"), Tr::tr("variance"),
         Tr::tr("A measure of how much the fit changes from one data set to the next. It is not the noise, and it is "
                "not how much one fit bends.")},
        {Tr::tr("Weight"), Tr::tr("weights?"),
         Tr::tr("The number wⱼ that multiplies a feature, also called a coefficient. To fit a model means to choose "
                "its weights.")}};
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

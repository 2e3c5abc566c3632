#include "core/lessons/glossary.h"

#include "core/support/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace fitlab {
namespace {

constexpr auto mentionOptions =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

/// Each word follows a space, so that one can look for its start. R² and R^2 both become " r2".
QString searchable(const QString& text) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    return ' ' +
           text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove('^').replace(separators, " ").trimmed();
}

} // namespace

// NOLINTNEXTLINE(readability-function-size): one alphabetical list, and no logic.
const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries{
        {Tr::tr("Adjusted R²"), Tr::tr("adjusted R²"),
         Tr::tr("R² with a charge for each weight: 1 − (1 − R²)(N − 1) / (N − M), for N points and M weights. Unlike "
                "R², it can fall when a feature is added.")},
        {Tr::tr("AIC and BIC"), Tr::tr("AIC|BIC"),
         Tr::tr("Scores for choosing a model without held-out data. Each is −2 times the log-likelihood, plus a charge "
                "for each parameter: 2 in AIC, and ln N in BIC, for N points. Lower is better.")},
        {Tr::tr("Basis"), Tr::tr("bas[ie]s"),
         Tr::tr("The family of features that a model uses, such as powers of x or RBFs. The model is a weighted sum "
                "of them, so it is called linear even when the features are curved.")},
        {Tr::tr("Batch"), Tr::tr("batch\\w*|stochastic"),
         Tr::tr("The training rows that one step of gradient descent uses. A full batch has all of them, and "
                "stochastic descent takes one row at random.")},
        {Tr::tr("Bias"), Tr::tr("bias"),
         Tr::tr("The gap between the truth and the mean of many fits, each to a new data set. One fit alone does not "
                "show it. It is not the same as the intercept w₀.")},
        {Tr::tr("Bootstrap"), Tr::tr("bootstrap"),
         Tr::tr("A way to imitate new data sets. Each is made by drawing rows at random from the data that you have, "
                "and a row may be drawn more than once.")},
        {Tr::tr("Coefficient"), Tr::tr("coefficients?(?! of determination)"),
         Tr::tr("Another name for a weight. A table of coefficients gives the weights in the data’s own units.")},
        {Tr::tr("Confidence interval"), Tr::tr("confidence (?:intervals?|bands?)"),
         Tr::tr("A range for a coefficient, or for the mean of y at one x. If the model is right, a 95% interval holds "
                "the true value for 95% of all data sets. It shrinks toward 0 with more data.")},
        {Tr::tr("Confusion matrix"), Tr::tr("confusion matrix"),
         Tr::tr("A table that counts the rows by their true class and their predicted class. Its diagonal holds those "
                "that are predicted correctly.")},
        {Tr::tr("Cross-validation"), Tr::tr("cross-validation|folds?"),
         Tr::tr("A way to estimate the error on new data. The training rows are split into parts, called folds. Each "
                "fold is held out once for validation, while the model is fitted to the others.")},
        {Tr::tr("Curse of dimensionality"), Tr::tr("curse of dimensionality"),
         Tr::tr("With many inputs, almost no point has a close neighbour. So a flexible model needs far more data.")},
        {Tr::tr("Decision boundary"), Tr::tr("boundary|boundaries"),
         Tr::tr("The line or curve at which a classifier changes from one class to another.")},
        {Tr::tr("Degree"), Tr::tr("degrees?(?! of freedom)"),
         Tr::tr("The highest power of x in a polynomial. Degree 1 is a straight line, and degree 2 is a parabola.")},
        {Tr::tr("Design matrix"), Tr::tr("design matrix"),
         Tr::tr("The matrix Φ, often written X. It has a row for each training point, and a column for each feature.")},
        {Tr::tr("Early stopping"), Tr::tr("early stopping"),
         Tr::tr("Ending gradient descent before it reaches the lowest training loss, so that it does not yet follow "
                "the noise. It is a kind of regularization.")},
        {Tr::tr("Effective number of parameters"), Tr::tr("effective (?:number of )?parameters|degrees of freedom"),
         Tr::tr("A measure of how freely a fit can follow the data, also called its degrees of freedom. It includes "
                "the intercept. A penalty makes it smaller than the number of parameters.")},
        {Tr::tr("Error rate"), Tr::tr("error rate"),
         Tr::tr("The share of rows whose class is predicted wrongly. The accuracy is the share that is predicted "
                "correctly.")},
        {Tr::tr("Evidence"), Tr::tr("evidence"),
         Tr::tr("The probability of the training targets under a model, averaged over its prior. It is also called the "
                "marginal likelihood.")},
        {Tr::tr("Extrapolation"), Tr::tr("extrapolat\\w+"),
         Tr::tr("Predicting beyond the range of the training inputs, where the data cannot check the model.")},
        {Tr::tr("F statistic"), Tr::tr("F.statistic"),
         Tr::tr("The variation that a fit explains for each weight besides the intercept, divided by the estimated "
                "variance of the noise. It tests whether any of the features helps.")},
        {Tr::tr("Feature"), Tr::tr("features?"),
         Tr::tr("A number φ(x) that is computed from the input, such as x². The model multiplies it by a weight.")},
        {Tr::tr("Gamma, γ"), Tr::tr("γ"),
         Tr::tr("The number that sets how sharp a feature is. A larger γ makes an RBF narrower, and a sigmoid "
                "steeper.")},
        {Tr::tr("Gradient descent"), Tr::tr("(?<!double )descent|gradient|learning rate"),
         Tr::tr("A way to find the weights in small steps. Each step goes in the direction in which the loss falls "
                "fastest. The step size η is also called the learning rate.")},
        {Tr::tr("Hyperparameter"), Tr::tr("hyperparameters?"),
         Tr::tr("A setting that you choose before the fit, such as the degree, γ or λ. Choose it by validation.")},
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
        {Tr::tr("Logistic regression"), Tr::tr("logistic regression"),
         Tr::tr("A classifier that turns a weighted sum of features, s, into the probability 1 / (1 + exp(−s)). Its "
                "weights minimize the log loss.")},
        {Tr::tr("Loss"), Tr::tr("loss"),
         Tr::tr("The measure of error that a fit minimizes on the training rows. Most often it is the sum of squared "
                "residuals.")},
        {Tr::tr("MAE"), Tr::tr("MAE|mean absolute error"),
         Tr::tr("The mean absolute error: the mean of |y − ŷ|. An outlier raises it less than it raises the MSE.")},
        {Tr::tr("MSE"), Tr::tr("MSE|mean squared error"),
         Tr::tr("The mean squared error: the mean of (y − ŷ)² over some rows. For regression, the training, validation "
                "and test errors are all MSEs.")},
        {Tr::tr("Noise"), Tr::tr("noise"),
         Tr::tr("The part of y that the inputs do not determine. No model can expect a test error below its variance "
                "σ², which is called the noise floor.")},
        {Tr::tr("Normal equations"), Tr::tr("normal equations"),
         Tr::tr("The equations ΦᵀΦw = Φᵀy, one for each weight. Their solution is the least squares fit.")},
        {Tr::tr("Normal quantile plot"), Tr::tr("quantile plots?"),
         Tr::tr(
             "The sorted residuals against the values that normal noise would give. If the noise is normal, they lie "
             "near a line. It is also called a Q–Q plot.")},
        {Tr::tr("One-standard-error rule"), Tr::tr("one.standard.error|1.SE"),
         Tr::tr("A rule for choosing a model. Find the lowest validation error, and add one standard error to it. Then "
                "take the simplest model whose validation error is not above that sum.")},
        {Tr::tr("Outlier"), Tr::tr("outliers?"),
         Tr::tr("A point whose y lies far from the pattern of the others. It moves the fit most when it also has high "
                "leverage.")},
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
        {Tr::tr("Prediction interval"), Tr::tr("prediction (?:intervals?|bands?)"),
         Tr::tr("A range for the y of one new point. It includes that point’s noise, so it is wider than the "
                "confidence interval, and does not shrink to 0.")},
        {Tr::tr("Prior"), Tr::tr("prior"),
         Tr::tr("What a model assumes before it sees the data, such as a probability for each set of weights.")},
        {Tr::tr("Pseudocount"), Tr::tr("pseudocounts?"),
         Tr::tr("The number of pretend observations that are added to the real ones. They pull an estimate toward a "
                "first guess, most strongly when there is little real data.")},
        {Tr::tr("R²"), Tr::tr("R²|R.squared|coefficient of determination"),
         Tr::tr("The share of the variation in y that a fit explains: 1 − RSS / TSS, where TSS is the sum of the "
                "squared gaps between y and its mean. It is also called R squared, or the coefficient of "
                "determination. In least squares, adding a feature never lowers it on the training rows.")},
        {Tr::tr("RBF"), Tr::tr("RBF|bumps?"),
         Tr::tr("A radial basis function: the bump exp(−γ‖x − μ‖²) around a centre μ.")},
        {Tr::tr("Regression to the mean"), Tr::tr("regression to the mean"),
         Tr::tr("An extreme result is partly luck, so the next one is usually closer to the average.")},
        {Tr::tr("Residual"), Tr::tr("residuals?(?! standard error| sum of squares)"),
         Tr::tr("The gap y − ŷ between a point and the fit.")},
        {Tr::tr("Residual standard error"), Tr::tr("residual standard error|RSE"),
         Tr::tr("An estimate of the standard deviation of the noise: √(RSS / (N − M)), for N points and M weights.")},
        {Tr::tr("Ridge"), Tr::tr("ridge"),
         Tr::tr("The penalty Σwⱼ². It makes the weights smaller, but does not set them to 0.")},
        {Tr::tr("RMSE"), Tr::tr("RMSE|root mean squared error"),
         Tr::tr("The root mean squared error: the square root of the MSE. It has the units of y.")},
        {Tr::tr("RSS"), Tr::tr("RSS|residual sum of squares"),
         Tr::tr("The residual sum of squares, Σ(y − ŷ)². It is N times the training MSE.")},
        {Tr::tr("Scaling"), Tr::tr("scaling|standardiz\\w+"),
         Tr::tr("Shifting and stretching each input to a standard range before the fit. With it, a good γ or λ does "
                "not depend on the units of the inputs.")},
        {Tr::tr("Spline"), Tr::tr("splines?|knots?"),
         Tr::tr("A curve made of pieces of polynomials, which are joined smoothly at places called knots.")},
        {Tr::tr("Standard error"), Tr::tr("standard error"),
         Tr::tr("A measure of how much an estimate would change if the data were drawn again. Its short name is SE.")},
        {Tr::tr("t statistic"), Tr::tr("t.statistic"),
         Tr::tr("A coefficient divided by its standard error. A value far from 0 gives a small p-value.")},
        {Tr::tr("Test error"), Tr::tr("test (?:error|points|set|rows|loss)"),
         Tr::tr("The error on rows that played no part in fitting or choosing the model.")},
        {Tr::tr("Training error"), Tr::tr("training (?:error|points|rows|loss)"),
         Tr::tr("The error on the rows that the model was fitted to. It is usually lower than the error on new rows.")},
        {Tr::tr("Truth"), Tr::tr("truth|true function"),
         Tr::tr("The function that the data comes from, before noise is added. It is known only for synthetic data.")},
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

std::vector<int> searchGlossary(const QString& query) {
    const QString wanted = searchable(query);
    const QStringList words = wanted.split(' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [all = searchable(text)](const QString& word) { return all.contains(' ' + word); });
    };
    std::vector<std::pair<int, int>> ranked;
    for (int place = 0; place < std::ssize(glossary()); ++place) {
        const GlossaryEntry& entry = glossary()[place];
        const QRegularExpression mention(QRegularExpression::anchoredPattern(entry.mentions), mentionOptions);
        if (searchable(entry.term) == wanted || mention.match(query.simplified()).hasMatch())
            ranked.emplace_back(0, place);
        else if (hasAllWords(entry.term))
            ranked.emplace_back(1, place);
        else if (hasAllWords(entry.term + ' ' + entry.meaning))
            ranked.emplace_back(2, place);
    }
    std::ranges::sort(ranked);
    std::vector<int> places;
    std::ranges::transform(ranked, std::back_inserter(places), &std::pair<int, int>::second);
    return places;
}

QString withGlossaryLinks(const QString& text) {
    static const QRegularExpression anyMention = [] {
        QStringList groups;
        for (const GlossaryEntry& entry : glossary())
            groups << '(' + entry.mentions + ')';
        return QRegularExpression("\\b(?:" + groups.join('|') + ")\\b", mentionOptions);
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

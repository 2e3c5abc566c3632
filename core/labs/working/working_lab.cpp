#include "core/labs/working/working_lab.h"

#include "core/labs/fit/prediction.h"
#include "core/models/penalty.h"
#include "core/numerics/linalg/normal_factor.h"
#include "core/plots/fit_notes.h"
#include "core/plots/wording.h"
#include "core/resampling/inference.h"
#include "core/scene/parameter_rows.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

namespace {

constexpr Index maxPrintedCells = 5'000'000;

/// The diagonal of the matrix H in ŷ = Hy.
Vector leverageOf(const FitResult& fit, const Dataset& data, Monitor& monitor) {
    const Sample& rows = data.train;
    if (fit.model.strength() == 0) {
        // H is a projection, so its diagonal is also the variance of each fitted value under noise with σ = 1.
        if (fit.noiseResponse)
            return summedSquaresAt(*fit.noiseResponse, rows.x, monitor);
        const Fits all = fitModel(fit.model, data.inputsOf(rows), rows.y,
                                  {.accuracy = Accuracy::Full, .noiseResponse = true}, monitor);
        return summedSquaresAt(all.part(1, all.count() - 1), rows.x, monitor);
    }
    const Features& features = fit.fits.features();
    const NormalFactor factor(RowTriangle(features, rows.x, rows.y, monitor), 0, fit.model.lambda, monitor);
    Vector leverage(rows.size());
    for (const auto [first, count] : blocksOf(rows.size()))
        leverage.segment(first, count) =
            factor.whitened(features, rows.x.middleRows(first, count), monitor).rowwise().squaredNorm();
    return leverage;
}

std::vector<Parameter> workingRows() {
    using namespace rows;
    return {
        {"working.view", Tr::tr("Look at"),
         Tr::tr("The normal equations, the table of coefficients, the residuals, or each point’s leverage."),
         Section::Lab,
         choice(own(&WorkingView::page),
                {{"equations", Tr::tr("Matrices")},
                 {"coefficients", Tr::tr("Coefficients")},
                 {"residuals", Tr::tr("Residuals")},
                 {"leverage", Tr::tr("Leverage")}},
                2)},
        {"working.outlier", Tr::tr("Size of the outlier"),
         Tr::tr("How far one point is moved up, to see how far the fit follows."), Section::Lab,
         number(own(&WorkingView::outlier), {-maxMagnitude, maxMagnitude}),
         is(own(&WorkingView::page), WorkingPage::Leverage)},
        intervalLevelRow(is(own(&WorkingView::page), WorkingPage::Coefficients)),
    };
}

std::optional<Need> leastSquaresNeededBy(const Scene& scene) {
    const WorkingPage page = scene.own<WorkingView>().page;
    if (solvesNormalEquations(scene.model) || page == WorkingPage::Coefficients || page == WorkingPage::Residuals)
        return std::nullopt;
    return Need{Tr::tr("These plots need least squares"),
                Tr::tr("Only squared loss, with ridge or with no penalty, leads to the normal equations. The plots "
                       "show your model with squared loss and no penalty."),
                {"meet-need", Tr::tr("Use plain least squares"), [](Scene& changed) {
                     changed.model.loss = Loss::Squared;
                     changed.model.penalty = Model().penalty;
                 }}};
}

} // namespace

bool solvesNormalEquations(const Model& model) {
    return model.loss == Loss::Squared && (model.strength() == 0 || model.penalty->method == Method::Ridge);
}

Working::Working(const FitResult& fit, const Dataset& data, Monitor& monitor)
    : products(Matrix::Zero(fit.weights.size(), fit.weights.size())), moment(Vector::Zero(fit.weights.size())),
      residuals(data.train.y - fit.fitted) {
    for (const auto [first, count] : blocksOf(data.train.size())) {
        monitor.checkpoint();
        const Matrix design = fit.fits.features().design(data.train.x.middleRows(first, count));
        products.noalias() += design.transpose() * design;
        moment.noalias() += design.transpose() * data.train.y.segment(first, count);
    }
    if (solvesNormalEquations(fit.model)) {
        lambda = fit.model.strength();
        leverage = leverageOf(fit, data, monitor);
    }
}

WorkingResult::WorkingResult(const Scene& scene, Evaluation& run)
    : data(datasetOf(scene, run)), fit(fitOf(scene.model, data, run)), working(run.made<Working>(fit, data)) {}

Printout WorkingResult::printout(const Scene& scene) const {
    const Features& features = fit->fits.features();
    if (data->train.size() * features.size() > maxPrintedCells)
        throw InputError(
            Tr::tr("Φ has more than %1 entries, which is the most that can be printed. Use fewer rows or features.")
                .arg(numberText(maxPrintedCells, 7)));
    Matrix gram = working->products;
    gram.diagonal().tail(gram.rows() - 1).array() += working->lambda;
    const bool solved = solvesNormalEquations(scene.model);
    Printout printout{{{"terms", QJsonArray::fromStringList(featureNames(features, *data))},
                       {"design", jsonRows(features.design(data->train.x))},
                       {"gram", jsonRows(gram)},
                       {"moment", jsonList(working->moment)},
                       {"weights", jsonList(fit->weights)},
                       {"residuals", jsonList(working->residuals)},
                       {"leverage", solved ? jsonList(working->leverage) : QJsonValue()}},
                      features.remarks() + solverWarnings(scene.model, fit->fits.summary())};
    warnOfNulls(printout,
                {{"leverage", Tr::tr("with this loss or penalty the weights do not solve the normal equations")}});
    return printout;
}

Scene ownPointsScene() {
    Scene scene;
    scene.lab = labNamed("working");
    scene.data.table = std::make_shared<Table>(Table{.name = Tr::tr("Your own points"), .cells = {}, .rowIds = {}});
    scene.model.degree = 1;
    scene.model.scaling = Scaling::None;
    return scene;
}

LabAction summaryAction() {
    return {"summary", Tr::tr("Coefficients and summary"), [](Scene& scene) {
                enterLab(scene, labNamed("working"));
                scene.own<WorkingView>().page = WorkingPage::Coefficients;
            }};
}

Lab workingLab() {
    Lab lab{
        {.id = "working",
         .title = Tr::tr("The working"),
         .uses = sharingAllBut({Shared::Sweep, Shared::Probe, Shared::TestPoints}),
         .openingDegree = 2},
        workingPresentation(),
        Tr::tr("How it works"),
        workingRows(),

        {analysisOf<WorkingResult>("working", Tr::tr("The matrices of the normal equations, residuals and leverage"))}};
    lab.showsPins = true;
    lab.need = leastSquaresNeededBy;
    return lab;
}

} // namespace fitlab

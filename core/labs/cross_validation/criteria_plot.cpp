#include "core/labs/cross_validation/criteria_plot.h"

#include "core/labs/cross_validation/cross_validation_lab.h"
#include "core/plots/plot_parts.h"
#include "core/plots/sweep_plot.h"
#include "core/support/json_lists.h"
#include "core/support/tr.h"

namespace fitlab {

PlotInfo criteriaPlotInfo() {
    return {"criteria", Tr::tr("AIC and BIC"),
            Tr::tr("Both judge a model without holding out any rows, and lower is better. They add a charge for each "
                   "parameter to the misfit on the N training rows. AIC charges 2, and BIC charges ln N, so BIC "
                   "prefers simpler models.\n\nTry fewer points: do they still agree with validation?"),
            [](Scene& scene) {
                scene.own<CriteriaOptions>().shown = true;
                scene.own<ValidationOptions>().chooseOnTest = false;
            }};
}

CriteriaCurves::CriteriaCurves(Sweep sweep, const Dataset& data, Monitor& monitor)
    : m_sweep(std::move(sweep)), m_rows(data.train.size()), m_rowsAreIndependent(data.unit() == Unit::Row),
      m_criteria(criteriaAlong(m_sweep, data, monitor)) {
    for (const InformationCriteria& criteria : m_criteria) {
        m_aic.push_back(criteria.aic.value);
        m_bic.push_back(criteria.bic.value);
        m_whyUndefined = m_whyUndefined ? m_whyUndefined : criteria.aic.whyNot;
    }
    const auto pickBy = [this](const Values& values) {
        return simplestWithin(m_sweep, values, Interval::around(values).low + 1e-9);
    };
    m_aicPick = pickBy(m_aic);
    m_bicPick = pickBy(m_bic);
}

Figure CriteriaCurves::figure(const Model& present) const {
    Figure figure = sweepFigure(criteriaPlotInfo(), m_sweep);
    figure.y.label = Tr::tr("AIC and BIC");
    figure.exportTitles = {Tr::tr("AIC and BIC against %1").arg(m_sweep.over->name)};
    figure.add(sweepMarker(m_sweep, present));
    figure.notes.emplace();
    if (!m_aicPick || !m_bicPick) {
        *figure.notes << Tr::tr("AIC and BIC are not defined here, because %1.")
                             .arg(clauseFor(m_whyUndefined.value_or(WhyUndefined::ExactFit)));
        return figure;
    }
    // Only differences count, and one of 2 already matters. So the axis is plain near the lowest values.
    const Values both = joined(m_aic, m_bic);
    const Interval all = Interval::around(both);
    const double top = std::min(all.high, std::max(m_aic[*m_aicPick], m_bic[*m_bicPick]) + 40);
    figure.y = squeezedToHold({figure.y.label, padded({all.low - 0.5, top + 0.5}, 0.08)}, both);
    figure.add(sweepLine({Tr::tr("AIC"), Role::Variance}, m_sweep, m_aic));
    figure.add(sweepLine({Tr::tr("BIC"), Role::Bias}, m_sweep, m_bic));
    figure.add(Points{.series = plotting(measures::best, {Tr::tr("lowest"), Role::Validation, Emphasis::Bold}),
                      .x = {m_sweep.values[*m_aicPick], m_sweep.values[*m_bicPick]},
                      .y = {m_aic[*m_aicPick], m_bic[*m_bicPick]},
                      .hollow = true});
    if (m_whyUndefined)
        *figure.notes << Tr::tr("Where a value is missing, %1.").arg(clauseFor(*m_whyUndefined));
    if (m_sweep.model.searches())
        *figure.notes << Tr::tr("The cuts were chosen from these same points, so AIC and BIC are too low.");
    else if (!m_rowsAreIndependent)
        *figure.notes << Tr::tr("AIC and BIC take the rows to be independent. Here, trust the validation error more.");
    else if (2 * m_criteria[*m_aicPick].parameters > static_cast<double>(m_rows))
        *figure.notes << Tr::tr("With so few rows for each parameter, AIC and BIC reward overfitting.");
    return figure;
}

QString CriteriaCurves::comparisonWith(Index validated) const {
    if (!m_aicPick || !m_bicPick)
        return {};
    const auto setting = [this](Index step) { return m_sweep.over->text(m_sweep.values[step]); };
    if (m_aicPick != m_bicPick)
        return Tr::tr("AIC picks %1, and BIC picks %2.").arg(setting(*m_aicPick), setting(*m_bicPick));
    return (m_aicPick == validated ? Tr::tr("AIC and BIC pick %1 too.") : Tr::tr("AIC and BIC both pick %1."))
        .arg(setting(*m_aicPick));
}

void CriteriaCurves::print(Printout& printout) const {
    Printout own{{{"aic", jsonList(m_aic)}, {"bic", jsonList(m_bic)}}, {}};
    if (m_whyUndefined)
        warnOfNulls(own, {{"aic", clauseFor(*m_whyUndefined)}, {"bic", clauseFor(*m_whyUndefined)}});
    printout.add(own);
}

} // namespace fitlab

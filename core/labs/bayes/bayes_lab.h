#pragma once

#include "core/labs/bayes/posterior.h"
#include "core/labs/shared_steps.h"

namespace fitlab {

namespace measures {
inline constexpr Measure logEvidence{"log_evidence"};
} // namespace measures

enum class BayesPage { Updates, Evidence, Ridge };

struct BayesView {
    BayesPage page = BayesPage::Updates;
    int draws = 8;
    bool operator==(const BayesView&) const = default;
};

struct BayesResult {
    BayesResult(const Scene& scene, Evaluation& run);
    /// Finds the evidence along the sweep.
    void refine(const Scene& scene, Evaluation& run);
    Printout printout(const Scene& scene) const;
    /// What is special about α and β, in sentences.
    QStringList remarks(const Scene& scene) const;

    SharedDataset data;
    std::shared_ptr<const Posterior> posterior;
    /// Empty for several inputs.
    Vector x;
    Posterior::Curve curve;
    Sweep sweep;
    std::vector<double> evidence;
};

Lab bayesLab();
Presentation bayesPresentation();

} // namespace fitlab

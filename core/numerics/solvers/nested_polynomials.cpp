#include "core/numerics/solvers/nested_polynomials.h"

#include "core/numerics/linalg/simd_loops.h"

namespace fitlab {
namespace {

/// Calls `step` with each row and its lane. The count is a multiple of eight.
template <class Step>
void inEights(Index rows, Step step) {
    for (Index first = 0; first < rows; first += kernels::laneCount)
        kernels::inEachLane([&](Index lane) { step(first + lane, lane); });
}

/// Adds up each of the terms that `termsAt` gives for a row, all in one pass.
template <class Terms>
auto sumsOver(Index rows, Terms termsAt) {
    decltype(termsAt(0)) sums{};
    std::array<kernels::Lanes, sums.size()> lanes{};
    inEights(rows, [&](Index row, Index lane) {
        const auto terms = termsAt(row);
        for (std::size_t k = 0; k < terms.size(); ++k)
            lanes[k][lane] += terms[k];
    });
    std::ranges::transform(lanes, sums.begin(), kernels::sumOfLanes);
    return sums;
}

} // namespace

NestedPolynomials::NestedPolynomials(const Eigen::Ref<const Vector>& x, const MatrixView& targets, int wantedDegree,
                                     Monitor& monitor)
    : m_low(x.minCoeff()), m_projections(wantedDegree + 1, targets.cols()) {
    if (const double width = x.maxCoeff() - m_low; width > 0)
        m_scale = 2 / width;
    // Rows of zeros fill the last eight, which are added up side by side. They stay zero.
    const Index rows = (x.size() + 7) / 8 * 8;
    Matrix work = Matrix::Zero(rows, 3 + targets.cols());
    work.col(0).head(x.size()) = x.unaryExpr([this](double value) { return scaled(value); });
    work.col(1).head(x.size()).setOnes();
    work.topRightCorner(x.size(), targets.cols()) = targets;
    m_steps.reserve(wantedDegree);
    kernels::runLoop([&, rows, share = 1 / static_cast<double>(x.size())](auto) {
        const double* z = work.data();
        double* last = &work(0, 1);
        double* next = &work(0, 2);
        double beta = 0;
        for (int k = 0;; ++k) {
            monitor.checkpoint();
            for (Index target = 0; target < targets.cols(); ++target) {
                double* residual = &work(0, 3 + target);
                const double projection = m_projections(k, target) =
                    share * sumsOver(rows, [=](Index i) { return std::array{residual[i] * last[i]}; })[0];
                inEights(rows, [=](Index i, Index) { residual[i] -= projection * last[i]; });
            }
            if (k == wantedDegree)
                return;
            const double alpha = share * sumsOver(rows, [=](Index i) {
                                     next[i] = z[i] * last[i] - beta * next[i];
                                     return std::array{next[i] * last[i]};
                                 })[0];
            // Orthogonality is lost along a few isolated inputs, and shows against the constant and against z.
            const auto [squares, constant, linear] = sumsOver(rows, [=](Index i) {
                const double value = next[i] -= alpha * last[i];
                return std::array{value * value, value, value * z[i]};
            });
            beta = std::sqrt(squares * share);
            if (beta < 1e-4 || share * std::max(std::abs(constant), k > 0 ? std::abs(linear) : 0) > 1e-11 * beta)
                return;
            const double inverse = m_steps.emplace_back(Step{alpha, beta, 1 / beta}).inverseBeta;
            inEights(rows, [=](Index i, Index) { next[i] *= inverse; });
            std::swap(next, last);
        }
    });
}

Matrix NestedPolynomials::predict(const Eigen::Ref<const Vector>& x, std::span<const int> degrees) const {
    const Index targets = m_projections.cols();
    Matrix predictions(x.size(), std::ssize(degrees) * targets);
    if (degrees.empty())
        return predictions;
    const bool descends = degrees.front() > degrees.back();
    const int highest = descends ? degrees.front() : degrees.back();
    // For a block of rows: z, q₋₁ = 0, and q₀ … q_highest.
    Matrix work(std::min<Index>(x.size(), 128), highest + 3);
    work.col(1).setZero();
    work.col(2).setOnes();
    kernels::runLoop([&, z = work.data(), stride = work.rows()](auto) {
        const auto q = [=](int k) { return z + (k + 2) * stride; };
        for (const auto [first, height] : blocksOf(x.size(), std::max<Index>(stride, 1))) {
            const Index count = height;
            const double* inputs = x.data() + first;
#pragma omp simd
            for (Index i = 0; i < count; ++i)
                z[i] = scaled(inputs[i]);
            double beta = 0;
            for (int k = 0; k < highest; ++k) {
                const Step step = m_steps[k];
#pragma omp simd
                for (Index i = 0; i < count; ++i)
                    q(k + 1)[i] = ((z[i] - step.alpha) * q(k)[i] - beta * q(k - 1)[i]) * step.inverseBeta;
                beta = step.beta;
            }
            // Each degree's fit is the one before it plus the further terms.
            for (Index target = 0; target < targets; ++target) {
                const double* before = q(-1);
                for (int k = 0, done = 0; done < std::ssize(degrees); ++done) {
                    const Index place = descends ? std::ssize(degrees) - 1 - done : done;
                    double* sums = &predictions(first, place * targets + target);
                    if (k > degrees[place])
                        std::copy_n(before, count, sums);
                    for (; k <= degrees[place]; ++k, before = sums) {
                        const double projection = m_projections(k, target);
#pragma omp simd
                        for (Index i = 0; i < count; ++i)
                            sums[i] = before[i] + projection * q(k)[i];
                    }
                }
            }
        }
    });
    return predictions;
}

} // namespace fitlab

#pragma once

#include "core/models/basis.h"

namespace fitlab {

inline constexpr Interval gammaLimits{1e-4, 1e6};
inline constexpr int maxCentreCount = 500;

/// One feature around each centre, all as sharp as γ says.
class CentredFeatures : public Features {
public:
    /// Throws InputError for too many centres, and for placed ones that do not match the inputs.
    CentredFeatures(const Model& model, const TrainingInputs& inputs);

    Index size() const override { return m_centres.rows() + 1; }
    bool isBounded() const override { return true; }
    QString nameOf(Index feature, const QStringList& variables) const override;
    QString indexLabel() const override;
    std::vector<double> positions() const override;

    /// In scaled units, a row each.
    const Matrix& centres() const { return m_centres; }
    double gamma() const { return m_gamma; }

protected:
    /// The centres along each input, if they lie on a grid; otherwise 0. The first input varies fastest.
    Index gridSize() const { return m_gridSize; }
    /// Such as "(speed − 4.5)": an input's distance from a feature's centre, in the data's units.
    QString distanceText(Index feature, Index input, const QString& name) const;
    /// Landmarks at these multiples of a scaled width from each centre, if features are so narrow as to need them.
    std::vector<double> aroundCentres(const Interval& span, int steps, double width,
                                      std::initializer_list<double> multiples) const;

private:
    double m_gamma;
    Matrix m_centres;
    Index m_gridSize;
};

/// The hyperparameters of a basis with centres: γ, and the number of centres on a grid.
std::vector<Hyperparameter> centredHyperparameters(const QString& direction, double (*width)(double gamma),
                                                   Interval (*usefulGammas)(const Model&, const DataShape&));

const Handles* centreHandles();
/// Throws InputError for placed centres that have not one coordinate for each input.
void requireCentresSuited(const Model& model, const MatrixView& x);

/// Such as "RBF γ = 10, grid of 9".
Phrase centredModelName(const Phrase& kind, const Model& model);

/// The power of ten nearest to half the width of the first scaled input, raised to `power`.
double roundHalfWidth(const Model& model, const DataShape& data, int power);

} // namespace fitlab

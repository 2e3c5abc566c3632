#include "core/numerics/linalg/vector_operations.h"
#include "core/numerics/solvers/ridge.h"
#include "core/numerics/solvers/simplex_tableau.h"
#include "core/numerics/stats/random_stream.h"
#include "core/support/interval.h"
#include "tests/core/checks.h"
#include "tests/support/suite.h"

#include <QScopedValueRollback>
#include <QTest>

namespace fitlab::test {

class KernelsTest : public QObject {
    Q_OBJECT

    RandomStream m_random{1, Purpose::TieBreaking};

    Matrix drawn(Index rows, Index columns) {
        return Matrix::NullaryExpr(rows, columns, [this] { return m_random.normal(); });
    }

    /// Numbers whose low parts are not 0.
    MatrixOf<DoubleDouble> drawnThirds(Index rows) { return widened<DoubleDouble>(drawn(rows, 1)) / DoubleDouble(3); }

    static BigFloat exactly(const DoubleDouble& value) { return BigFloat(value.x[0]) + value.x[1]; }

private slots:
    void sumsOfEveryLengthKeepTheDigitsOfTheirArithmetic() {
        prepareBigFloat();
        for (Index count = 1; count < 40; ++count) {
            const auto a = drawnThirds(count);
            const auto b = drawnThirds(count);
            MatrixOf<DoubleDouble> added = b;
            kernels::addMultiple(added.data(), a(0), a.data(), count);
            MatrixOf<DoubleDouble> squares = b;
            kernels::addSquaredDistances(squares.data(), 0.7, a.data(), 0.1, count);
            BigFloat product = 0;
            for (Index i = 0; i < count; ++i) {
                product += exactly(a(i)) * exactly(b(i));
                VERIFY_AT_MOST(toDouble(abs(exactly(added(i)) - exactly(b(i)) - exactly(a(0)) * exactly(a(i)))), 1e-31);
                VERIFY_AT_MOST(toDouble(abs(exactly(squares(i)) - exactly(b(i)) - 0.7 * sqr(exactly(a(i)) - 0.1))),
                               2e-31);
            }
            VERIFY_AT_MOST(toDouble(abs(exactly(kernels::dot(a.data(), b.data(), count)) - product)), 3e-31);
            VERIFY_NEAR(kernels::dot(rounded(a).data(), rounded(b).data(), count), toDouble(product), 3e-15);
        }
    }

    void reflectionsAndDotProductsOfAnyShapeAreEigens() {
        for (const Index rows : {1, 7, 8, 21}) {
            for (const Index columns : {1, 4, 7}) {
                Vector v = drawn(rows + 1, 1);
                v(0) = 1;
                Matrix a = drawn(rows + 1, columns);
                VERIFY_AT_MOST((toVector(dotEach(a, 0, columns, v.data())) - a.transpose() * v).norm(), 1e-13);
                const Matrix expected = a - 0.3 * v * (v.transpose() * a);
                kernels::reflect(columnsAt(a, 0, 0), columnsAt(a, 1, 0), columns, 0.3, &v(1), rows);
                VERIFY_AT_MOST((a - expected).norm(), 1e-13);
            }
        }
    }

    void theExponentialIsZeroPastItsLimit() {
        std::array values{0.0, 229.0, 230.0, 1e300, infinity};
        expNegative<double>(values);
        QVERIFY(values == (std::array{1.0, std::exp(-229.0), 0.0, 0.0, 0.0}));
    }

    void anOlderProcessorGetsTheSameBits() {
        const Matrix a = drawn(37, 21);
        const auto thirds = drawnThirds(37);
        const auto results = [&] {
            Matrix plain = (a * a.transpose()).cwiseAbs();
            kernels::addMultiple(plain.data(), 1e-3 * kernels::dot(a.data(), a.data(), a.size()), &plain(0, 1), 37);
            clearBelowDiagonal(plain, 2);
            plain = plain.cwiseAbs();
            MatrixOf<DoubleDouble> fine = widened<DoubleDouble>(plain.col(2));
            kernels::addSquaredDistances(fine.data(), 30, thirds.data(), 0.3, 37);
            kernels::expNegative(fine.data(), 37);
            kernels::addMultiple(fine.data(), kernels::dot(fine.data(), thirds.data(), 37), thirds.data(), 37);
            std::vector<double> all = toList(plain.reshaped());
            for (const DoubleDouble& value : fine.reshaped())
                all.insert(all.end(), {value.x[0], value.x[1]});
            return all;
        };
        const std::vector<double> here = results();
        const QScopedValueRollback older(kernels::useAvx2, false);
        QVERIFY(results() == here);
    }

    void aTableauFollowsTheRowsOfItsBasis() {
        Matrix basis = drawn(30, 30);
        Matrix others = drawn(11, 30);
        SimplexTableau tableau(others, Eigen::PartialPivLU<Matrix>(basis));
        for (Index step = 0; step < 100; ++step) {
            const Index place = step % 11;
            const Vector entering = tableau.coefficients().row(place);
            Index leaving = 0;
            entering.cwiseAbs().maxCoeff(&leaving);
            tableau.replace(place, Vector::Unit(30, leaving));
            tableau.pivot(leaving, entering);
            basis.row(leaving).swap(others.row(place));
            VERIFY_AT_MOST((tableau.coefficients() * basis - others).norm(), 1e-10);
        }
    }

    void ridgeForManyLambdasMeetsItsOptimalityCondition() {
        const Matrix triangle = drawn(9, 9).triangularView<Eigen::Upper>();
        const Vector c = drawn(9, 1);
        Monitor monitor;
        Ridge<double> ridge(triangle, monitor);
        for (const double lambda : {1e-3, 1e-2, 0.1, 1.0, 10.0, 1e4}) {
            const Vector w = ridge.solve(c, lambda, monitor);
            VERIFY_AT_MOST((triangle.transpose() * (c - triangle * w) - lambda * w).norm(), 1e-12);
        }
    }
};

FITLAB_SUITE(KernelsTest)

} // namespace fitlab::test

#include "kernels_test.moc"

#pragma once

#include "core/formats/python/python_text.h"
#include "core/numerics/solvers/objective.h"

namespace fitlab {

// Solvers written out in Python, for the problems on which scikit-learn's own stop short of the optimum.

/// Defines `solve(A, b)`, the w that minimizes ‖b − Aw‖² + λ · penalty. `unique` says that A has independent columns.
void writeSquaresSolver(PythonText& python, Method method, double lambda, bool unique);

/// Defines `logistic(Y)`, the weights for the columns of Y that mark each class. Without `softmax` there are two
/// classes, and the first keeps the weights 0.
void writeLogisticSolver(PythonText& python, Method method, double lambda, bool unique, bool softmax);

/// Leaves in `best` the values at the training rows that have the least absolute or worst-case loss.
void writeRobustSolver(PythonText& python, Loss loss, bool unique);

} // namespace fitlab

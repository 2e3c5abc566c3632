#pragma once

#include "core/data/data_options.h"
#include "core/data/row_units.h"
#include "core/support/input_error.h"

namespace fitlab {

/// The rows cannot be divided by time or by group as the options ask, though they could be at random.
class SplitError : public InputError {
public:
    using InputError::InputError;
};

/// Which rows of the options' table train, and which are held out for testing.
struct TableSplit {
    /// Where the rows cannot be divided, none is held out and there is an objection.
    TableSplit(const DataOptions& data, std::int64_t seed);

    /// Both ascend.
    std::vector<Index> training;
    std::vector<Index> test;
    RowUnits trainingUnits{0};
    /// The message for a SplitError.
    QString objection;
};

/// How many of a table's rows are wanted for testing. Whole groups or times come only near to it.
int testRowCount(const Table& table, double testFraction);

} // namespace fitlab

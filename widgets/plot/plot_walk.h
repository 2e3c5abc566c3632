#pragma once

#include "core/figure/figure_numbers.h"

namespace fitlab {

/// A place among a figure's numbers, which keys move along a series and from one series to another. Each move returns
/// what to say.
class PlotWalk {
public:
    /// How far a key goes: to the next row, to the next of about twenty places on a curve, a fifth of the way, or to
    /// the end. Between series, Far passes over the other curves of a layer.
    enum class Stride { Fine, Usual, Far, End };

    /// Keeps the place, and frees the numbers until they are next needed.
    void forgetNumbers() { m_tables.reset(); }
    void restart() { *this = {}; }

    QString goAlong(const Figure& figure, int direction, Stride stride);
    QString goAcross(const Figure& figure, int direction, Stride stride);
    void goTo(const Figure& figure, std::size_t layer, std::size_t element);

    struct Stop {
        const NumberTable& table;
        std::size_t row;

        std::size_t element() const { return table.rows[row]; }
    };

    /// Nothing before the first move.
    std::optional<Stop> stop(const Figure& figure) const;

private:
    const std::vector<NumberTable>& tables(const Figure& figure) const;
    QString words(const Figure& figure, bool namesSeries) const;

    mutable std::optional<std::vector<NumberTable>> m_tables;
    bool m_hasStarted = false;
    qsizetype m_table = 0;
    qsizetype m_row = 0;
};

} // namespace fitlab

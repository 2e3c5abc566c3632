#include "app/document/history.h"

#include "core/formats/tables/table_origin.h"

#include <array>
#include <set>

namespace fitlab {
namespace {

std::array<const Table*, 3> tablesOf(const Scene& scene) {
    return {scene.data.table.get(), scene.data.points.get(), scene.classes.points.get()};
}

} // namespace

bool Revision::hasUnsavedPoints() const {
    const auto [table, points, painted] = tablesOf(scene);
    const auto [savedTable, savedPoints, savedPainted] = tablesOf(file->saved);
    return (painted && painted != savedPainted) || (points && points != savedPoints) ||
           (table && table != savedTable && (tableIsPasted || !table->rowIds.empty()));
}

void History::push(Revision revision) {
    m_revisions.resize(++m_present);
    m_revisions.push_back(std::move(revision));
    while (m_present > 1 && isOverLimit()) {
        const std::vector<std::size_t> precious = placesSetAside();
        std::size_t oldest = 0;
        while (oldest < precious.size() && precious[oldest] == oldest)
            ++oldest;
        m_revisions.erase(m_revisions.begin() + static_cast<std::ptrdiff_t>(oldest + 1 < m_present ? oldest : 0));
        --m_present;
    }
}

bool History::isOverLimit() const {
    const auto inUse = tablesOf(present().scene);
    std::set<const Table*> counted(inUse.begin(), inUse.end());
    std::set<const char*> countedTexts;
    if (inUse.front() && inUse.front()->origin)
        countedTexts.insert(inUse.front()->origin->text.constData());
    std::size_t bytes = 0;
    for (const Revision& revision : m_revisions) {
        for (const Scene* scene : {&revision.scene, &std::as_const(revision.file->saved)}) {
            for (const Table* table : tablesOf(*scene)) {
                if (table && counted.insert(table).second)
                    bytes += table->cells.capacity() * sizeof(double) + table->rowIds.capacity() * sizeof(std::int64_t);
                if (table && table->origin && countedTexts.insert(table->origin->text.constData()).second)
                    bytes += table->origin->text.size();
            }
        }
    }
    return std::cmp_greater(m_present, m_limits.steps) || std::cmp_greater(bytes, m_limits.bytes);
}

std::vector<std::size_t> History::placesSetAside() const {
    std::vector<std::size_t> places;
    std::set<int> later{present().opening};
    for (std::size_t place = m_present; place-- > 0;) {
        const Revision& revision = m_revisions[place];
        if (later.insert(revision.opening).second && !revision.isDisposable && revision.hasUnsavedPoints())
            places.push_back(place);
    }
    std::ranges::reverse(places);
    return places;
}

std::vector<Revision> History::setAside() const {
    std::vector<Revision> revisions;
    for (const std::size_t place : placesSetAside())
        revisions.push_back(m_revisions[place]);
    return revisions;
}

} // namespace fitlab

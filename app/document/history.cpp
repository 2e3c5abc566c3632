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

bool Revision::hasUnsavedTable() const {
    const std::shared_ptr<const Table>& table = scene.data.table;
    return table && table != file->saved.data.table && (tableIsPasted || !table->rowIds.empty());
}

bool Revision::losesPointsTo(const Scene& next) const {
    const Scene& saved = file->saved;
    return (hasUnsavedTable() && !next.data.table) ||
           (scene.data.points && scene.data.points != saved.data.points && !next.data.points) ||
           (scene.classes.points && scene.classes.points != saved.classes.points && !next.classes.points);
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
    std::set<std::pair<int, int>> later;
    std::set<int> disposableOpenings;
    for (std::size_t place = m_present + 1; place-- > 0;) {
        const Revision& revision = m_revisions[place];
        if (!later.emplace(revision.opening, revision.replacement).second)
            continue;
        if (revision.isDisposable)
            disposableOpenings.insert(revision.opening);
        if (place < m_present && !disposableOpenings.contains(revision.opening) && revision.hasUnsavedPoints())
            places.push_back(place);
    }
    std::ranges::reverse(places);
    return places;
}

std::vector<Revision> History::setAside() const {
    std::vector<Revision> revisions;
    for (const std::size_t place : placesSetAside()) {
        Revision& revision = revisions.emplace_back(m_revisions[place]);
        // The work went on under this file's name, so the earlier points need a file of their own.
        if (m_revisions[place + 1].file == revision.file)
            revision.file = std::make_shared<SceneFile>();
    }
    return revisions;
}

} // namespace fitlab

#pragma once

#include <algorithm>
#include <any>
#include <map>
#include <typeindex>

namespace fitlab {

/// One value of each type, which is that type's default until it is changed. A lab keeps its options here, so that no
/// shared file has to name them.
class OwnOptions {
public:
    template <class Options>
    const Options& get() const {
        static const Options defaults{};
        const auto found = m_entries.find(typeid(Options));
        return found == m_entries.end() ? defaults : std::any_cast<const Options&>(found->second.value);
    }

    template <class Options>
    Options& get() {
        const auto agree = [](const OwnOptions& a, const OwnOptions& b) {
            return a.get<Options>() == b.get<Options>();
        };
        return std::any_cast<Options&>(
            m_entries.try_emplace(typeid(Options), Entry{Options{}, agree}).first->second.value);
    }

    bool operator==(const OwnOptions& other) const {
        const auto agrees = [&](const auto& entry) { return entry.second.agree(*this, other); };
        return std::ranges::all_of(m_entries, agrees) && std::ranges::all_of(other.m_entries, agrees);
    }

private:
    struct Entry {
        std::any value;
        bool (*agree)(const OwnOptions&, const OwnOptions&);
    };

    std::map<std::type_index, Entry> m_entries;
};

} // namespace fitlab

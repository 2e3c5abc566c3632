#pragma once

#include "core/figure/report.h"
#include "core/support/monitor.h"

#include <map>
#include <memory>
#include <typeindex>

namespace fitlab {

/// Keeps the latest value of each type from one evaluation to the next, so that a slider recomputes only what depends
/// on it. It belongs to one thread.
class Workspace {
public:
    /// The kept value if it was made for an equal key, or else a new one.
    template <class Key, class Make>
    auto remember(const Key& key, Make make) {
        using Value = std::invoke_result_t<Make>;
        using Entry = std::pair<Key, Value>;
        // Each call site has its own lambda type, and so its own slot.
        std::shared_ptr<void>& slot = m_slots[typeid(Make)];
        auto entry = std::static_pointer_cast<Entry>(slot);
        if (!entry || !(entry->first == key)) {
            entry = std::make_shared<Entry>(key, make());
            slot = entry;
        }
        return std::shared_ptr<Value>(entry, &entry->second);
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> m_slots;
};

/// One run of a lab on one scene. This base class only waits for the final report.
class Evaluation : public Monitor {
public:
    explicit Evaluation(Workspace& workspace) : m_workspace(workspace) {}

    template <class Key, class Make>
    auto remember(const Key& key, Make make) {
        return m_workspace.remember(key, make);
    }

    /// From now on, `preview` can report what is known so far. It is called at checkpoints, so it must be quick and
    /// may refer to the lab's local variables.
    void offerPreview(std::function<Report()> preview) { m_preview = std::move(preview); }

protected:
    const std::function<Report()>& preview() const { return m_preview; }

private:
    Workspace& m_workspace;
    std::function<Report()> m_preview;
};

} // namespace fitlab

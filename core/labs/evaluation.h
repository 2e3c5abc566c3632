#pragma once

#include "core/figure/plot_info.h"
#include "core/figure/report.h"
#include "core/support/monitor.h"

#include <any>
#include <deque>
#include <map>
#include <memory>
#include <typeindex>

namespace fitlab {

/// The results of steps, kept from one evaluation to the next. It belongs to one thread.
using Workspace = std::map<std::type_index, std::any>;

/// One run of a lab on one scene. This base class only waits for the final report.
class Evaluation : public Monitor {
public:
    /// An `outer` monitor may cancel it.
    explicit Evaluation(Workspace& workspace, Monitor* outer = nullptr) : m_workspace(workspace), m_outer(outer) {}
    void checkpoint() override { m_outer ? m_outer->checkpoint() : void(); }

    /// A shared pointer to Step(inputs...), which is computed only when none of its last `Kept` calls had equal inputs.
    /// A step is a plain function, so it can read nothing but its inputs, and they are its key. An input that is a
    /// shared pointer, such as another step's result, is compared by address and passed as what it points to. A step
    /// may take a Monitor last.
    template <auto Step, std::size_t Kept = 1, class... Inputs>
    auto cached(const Inputs&... inputs) {
        const auto compute = [&] {
            if constexpr (std::is_invocable_v<decltype(Step), decltype(*opened(inputs))..., Monitor&>)
                return std::invoke(Step, *opened(inputs)..., static_cast<Monitor&>(*this));
            else
                return std::invoke(Step, *opened(inputs)...);
        };
        using Value = decltype(compute());
        struct Entry {
            std::tuple<Inputs...> key;
            Value value;
        };
        using Entries = std::deque<std::shared_ptr<Entry>>;
        auto& entries = std::any_cast<Entries&>(m_workspace.try_emplace(typeid(Entry), Entries()).first->second);

        const auto found =
            std::ranges::find_if(entries, [&](const auto& kept) { return kept->key == std::tie(inputs...); });
        std::shared_ptr<Entry> entry = found == entries.end() ? nullptr : *found;
        if (!entry) {
            // A statement of its own: within a conditional or braces, GCC 12 destroys the wrong temporaries if it
            // throws.
            Value value = compute();
            entry = std::make_shared<Entry>(Entry{{inputs...}, std::move(value)});
        }
        std::erase(entries, entry);
        entries.push_front(entry);
        entries.resize(std::min(entries.size(), Kept));
        return std::shared_ptr<Value>(entry, &entry->value);
    }

    /// The same for a constructor. What grows inside the result is still there when interrupted work resumes.
    template <class Value, std::size_t Kept = 1, class... Inputs>
    std::shared_ptr<Value> made(const Inputs&... inputs) {
        return cached<Construct<Value>{}, Kept>(inputs...);
    }

    /// From now on, `preview` can report what is known so far. It is called at checkpoints, so it must be quick and
    /// may refer to the lab's local variables.
    void offerPreview(std::function<Report()> preview) {
        m_preview = m_previewsMuted ? nullptr : std::move(preview);
        if (m_preview && m_finishPreview) {
            m_preview = [unfinished = m_preview, finish = m_finishPreview] {
                Report report = unfinished();
                finish(report);
                return report;
            };
        }
    }
    /// What every lab adds to its report, and so to its previews too, or it would come and go during a drag.
    void finishPreviewsWith(std::function<void(Report&)> finish) { m_finishPreview = std::move(finish); }
    /// All that is left to do is an extra, so the preview should not wait for it.
    virtual void previewAtOnce() {}
    /// For an export of one plot. A lab may then leave out its verdict and its other plots.
    void wantOnly(const QString& plotId) { m_onlyPlot = plotId; }
    /// Whether one of these plots is all that is wanted.
    template <class... Plots>
    bool wantsOnly(const Plots&... plots) const {
        return ((plots.id == m_onlyPlot) || ...);
    }
    /// Whether some other plot is all that is wanted.
    bool skips(const PlotInfo& plot) const { return !m_onlyPlot.isEmpty() && !wantsOnly(plot); }

    /// For a lab's page, which shows no truth beside edited points that have left it. An analysis prints all the data.
    void hideLostTruth() { m_hidesLostTruth = true; }
    bool hidesLostTruth() const { return m_hidesLostTruth; }

    void mutePreviews() { m_previewsMuted = true; }

protected:
    const std::function<Report()>& preview() const { return m_preview; }

private:
    template <class Value>
    struct Construct {
        template <class... Arguments>
            requires std::is_constructible_v<Value, Arguments...>
        Value operator()(Arguments&&... arguments) const {
            return Value(std::forward<Arguments>(arguments)...);
        }
    };

    template <class Input>
    static const Input* opened(const Input& input) {
        return &input;
    }
    template <class Input>
    static Input* opened(const std::shared_ptr<Input>& input) {
        return input.get();
    }

    Workspace& m_workspace;
    Monitor* m_outer;
    std::function<Report()> m_preview;
    std::function<void(Report&)> m_finishPreview;
    bool m_previewsMuted = false;
    bool m_hidesLostTruth = false;
    QString m_onlyPlot;
};

} // namespace fitlab

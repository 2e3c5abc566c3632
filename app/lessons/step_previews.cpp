#include "app/lessons/step_previews.h"

#include "core/lessons/quantity_labels.h"
#include "core/support/input_error.h"
#include "widgets/exports/image_export.h"
#include "widgets/exports/thumbnail.h"

#include <QEvent>

namespace fitlab {
namespace {

/// A parent for a progress strip that is never to be seen.
QWidget* unseenChildOf(QWidget& parent) {
    auto* unseen = new QWidget(&parent);
    unseen->hide();
    return unseen;
}

} // namespace

StepPreviews::StepPreviews(LessonEditor& editor, const Theme& theme)
    : QObject(&editor), m_editor(editor), m_theme(theme), m_jobs(unseenChildOf(editor)) {
    connect(&editor, &LessonEditor::stepChanged, this, &StepPreviews::update);
    editor.installEventFilter(this);
}

bool StepPreviews::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The theme has changed.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &StepPreviews::update, Qt::QueuedConnection);
    return false;
}

std::optional<StepPreviews::Task> StepPreviews::presentTask() const {
    if (m_editor.currentRow() < 0)
        return std::nullopt;
    StepDraft draft = m_editor.draft().steps[m_editor.currentRow()];
    draft.step.text = draft.step.headline = draft.step.handoutText = draft.explanation = draft.hint =
        draft.success = {};
    draft.step.plots.clear();
    draft.step.scores.reset();
    draft.choices.clear();
    draft.points = StepDraft().points;
    return Task{draft, m_editor.draft().isPersonal};
}

void StepPreviews::update() {
    if (const std::optional<Task> task = presentTask(); task != m_wanted) {
        const bool isSameStep = task && m_wanted && task->step.step.id == m_wanted->step.step.id;
        m_wanted = task;
        m_reviewed.reset();
        ++m_changes;
        isSameStep ? m_editor.form().dimReview() : m_editor.form().showReview({}, {});
    }
    const std::optional<Subject> missing = showPictures();
    if (m_isBusy)
        return;
    if (m_wanted && m_reviewed != m_wanted)
        review(*m_wanted);
    else if (missing)
        draw(*missing);
}

std::optional<StepPreviews::Subject> StepPreviews::showPictures() {
    std::vector<Picture> used;
    std::optional<Subject> missing;
    const auto imageOf = [&](const Scene& scene, const Step& step) {
        const Subject subject{scene, step.plots.value(0), m_theme.look};
        const auto found = std::ranges::find(m_pictures, subject, &Picture::subject);
        if (found != m_pictures.end())
            return used.emplace_back(*found).image;
        missing = missing.value_or(subject);
        return QImage();
    };
    const std::vector<StepDraft>& steps = m_editor.draft().steps;
    std::vector<QImage> starts;
    std::ranges::transform(steps, std::back_inserter(starts),
                           [&](const StepDraft& draft) { return imageOf(draft.step.scene, draft.step); });
    QImage outcome;
    for (int row = 0; row < std::ssize(steps); ++row) {
        const StepDraft& draft = steps[row];
        const QImage image = draft.hasPoints() && draft.outcome() ? imageOf(*draft.outcome(), draft.step) : QImage();
        outcome = row == m_editor.currentRow() ? image : outcome;
    }
    m_pictures = std::move(used);
    m_editor.showPictures(starts, outcome);
    return missing;
}

void StepPreviews::start(const FileJobs::Job& job) {
    m_isBusy = true;
    m_jobs.start({}, [this, job, changes = m_changes.load()](Monitor& outer) {
        CancellingMonitor monitor([&](double) {
            outer.checkpoint();
            return m_changes != changes;
        });
        std::function<void()> use = [] {};
        try {
            use = job(monitor);
        } catch (const Cancelled&) {
            outer.checkpoint();
        }
        return [this, use] {
            m_isBusy = false;
            use();
            update();
        };
    });
}

void StepPreviews::review(const Task& task) {
    start([this, task](Monitor& monitor) {
        const StepDraft& draft = task.step;
        QStringList quantities;
        StepReview found;
        try {
            const Scene& scene = draft.asksQuestion() && draft.revealed ? *draft.revealed : draft.step.scene;
            quantities = quantitiesIn(factsOf(scene, monitor));
            if (mistakeIn(draft).isEmpty())
                found = reviewOf(stepOf(draft), task.isPersonal, monitor);
        } catch (const InputError& error) {
            found.warnings << error.what();
        }
        return [this, task, quantities, found] {
            m_reviewed = task;
            if (m_reviewed == m_wanted)
                m_editor.form().showReview(quantities, found);
        };
    });
}

void StepPreviews::draw(const Subject& subject) {
    const ExportOptions options{{360, 190}, qRound(72 * m_editor.devicePixelRatioF()), Theme::of(subject.look)};
    start([this, subject, options](Monitor& monitor) -> std::function<void()> {
        try {
            // A page is laid out on the GUI thread.
            return [this, subject, options, report = thumbnailOf(subject.scene, monitor, subject.plot)] {
                start([this, subject, page = Page(report, options)](Monitor&) {
                    return [this, picture = Picture{subject, renderImage(page)}] { m_pictures.push_back(picture); };
                });
            };
        } catch (const InputError&) {
            // The window says what is wrong with such a scene.
            return [this, subject] { m_pictures.push_back({subject, {}}); };
        }
    });
}

} // namespace fitlab

#include "core/scene/slider_stops.h"
#include "core/support/number_text.h"
#include "core/support/tr.h"
#include "widgets/access/screen_reader.h"
#include "widgets/controls/control.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QStyle>
#include <QTimer>
#include <QWheelEvent>

namespace fitlab {
namespace {

/// The wheel scrolls the panel, and must not change whichever slider passes under the pointer.
class SteadySlider : public QSlider {
public:
    explicit SteadySlider(QWidget* parent) : QSlider(Qt::Horizontal, parent) { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QSlider::wheelEvent(event) : event->ignore(); }
};

class NumberControl : public Control {
public:
    NumberControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent)
        : Control(parameter, editor, parent), m_kind(std::get<NumberKind>(parameter.kind)), m_remark(new QLabel(this)),
          m_box(new QLineEdit(this)) {
        m_remark->setObjectName("muted");
        m_box->setAlignment(Qt::AlignRight);
        m_box->setObjectName(m_kind.slider ? "besideSlider" : "number");
        m_box->setAccessibleName(parameter.label);
        if (!m_kind.slider)
            m_box->setAccessibleDescription(parameter.help);
        connect(m_box, &QLineEdit::editingFinished, this, [this] {
            const bool typed = m_box->isModified();
            m_box->setModified(false);
            const QString text = typedNumber(m_box->text());
            if (typed)
                submit(settingText(text.isEmpty() && m_kind.mayBeAutomatic ? "auto" : text));
        });
        auto* row = new QHBoxLayout;
        row->setSpacing(6);
        row->addWidget(makeLabel());
        row->addWidget(m_remark, m_kind.slider ? 0 : 1);
        row->addWidget(m_box, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(row);
        if (m_kind.slider)
            column->addLayout(makeSliderRow());
    }

    void showScene(const Scene& scene) override {
        if (const QString text = shownText(scene); !m_box->isModified() && m_box->text() != text) {
            m_box->setText(text);
            m_box->setCursorPosition(0);
        }
        if (parameter().remark)
            m_remark->setText(parameter().remark(scene));
        if (!m_kind.slider)
            return;
        const QSignalBlocker quiet(m_slider);
        if (const Interval span = m_kind.slider->span(scene); std::exchange(m_span, span) != span) {
            m_stops = stopsOf(span, m_kind.whole, m_kind.slider->logarithmic);
            m_slider->setRange(0, static_cast<int>(m_stops.size()) - 1);
            m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
        }
        if (!m_slider->hasFocus() && (m_kind.mayBeAutomatic || parameter().remark))
            noteNewDescription(*m_slider);
        const double shown = m_span.clamp(m_kind.field.get(scene).value_or(m_span.high));
        const auto nearest =
            std::ranges::min_element(m_stops, {}, [shown](double stop) { return std::abs(stop - shown); });
        m_slider->setValue(static_cast<int>(nearest - m_stops.begin()));
    }

    void step(int stops) override {
        m_play->setChecked(false);
        m_slider->setValue(m_slider->value() + stops * (1 + m_slider->maximum() / 70));
        announceValue(spokenText());
    }

    void togglePlaying() override { m_play->toggle(); }

    void setMain(bool isMain) override {
        m_isMain = isMain;
        showPlayButton();
    }

protected:
    void enterEvent(QEnterEvent*) override { showPlayButton(); }
    void leaveEvent(QEvent*) override { showPlayButton(); }

    void hideEvent(QHideEvent*) override {
        if (m_play)
            m_play->setChecked(false);
    }

private:
    /// With a power of ten as the plots write it.
    QString shownText(const Scene& scene) const {
        const QString exact = valueText(scene, parameter());
        return exact.contains('e') ? numberText(m_kind.field.get(scene).value_or(0), 15) : exact;
    }

    std::optional<double> value() const { return m_kind.field.get(editor().scene()); }
    QString spokenText() const { return value() ? shownText(editor().scene()) : Tr::tr("automatic"); }

    QString sliderDescription() const {
        const QStringList parts{value() ? QString() : spokenText() + '.', m_remark->text(), parameter().help};
        return parts.join(' ').simplified();
    }

    /// It keeps its place, and can still be reached with the Tab key.
    void showPlayButton() {
        if (!m_play)
            return;
        const bool unseen = !m_isMain && m_kind.slider->playInterval == 0 && !underMouse();
        if (m_play->property("unseen").toBool() != unseen) {
            m_play->setProperty("unseen", unseen);
            m_play->style()->polish(m_play);
        }
    }

    QLayout* makeSliderRow() {
        m_slider = new SteadySlider(this);
        const auto valueAt = [this](int stop) { return stop < std::ssize(m_stops) ? m_stops[stop] : 0.0; };
        setAccessibleScale(*m_slider, {[this] { return value(); }, [this] { return spokenText(); }, valueAt},
                           [this] { return sliderDescription(); });
        m_slider->setAccessibleName(parameter().label);
        connect(m_slider, &QSlider::sliderPressed, this, [this] { editor().beginGesture(); });
        connect(m_slider, &QSlider::sliderReleased, this, [this] { editor().endGesture(); });
        connect(m_slider, &QSlider::valueChanged, this, [this](int stop) {
            const bool automatic = m_kind.mayBeAutomatic && stop == m_slider->maximum();
            const auto chosen = automatic ? std::nullopt : std::optional(m_stops[stop]);
            m_box->setModified(false);
            submit([this, chosen](Scene& scene) { m_kind.field.set(scene, chosen); });
            if (automatic && m_slider->hasFocus() && !m_slider->isSliderDown())
                announce(*this, spokenText());
        });
        makePlayButton();
        auto* row = new QHBoxLayout;
        row->setSpacing(3);
        row->addWidget(m_slider, 1);
        row->addWidget(m_play);
        return row;
    }

    /// Unless the parameter sets a pace, one pass takes about six seconds.
    void makePlayButton() {
        m_play = new QToolButton(this);
        setAccessibleRole(*m_play, QAccessible::Button, [] { return QString(); });
        m_play->setObjectName("play");
        m_play->setCheckable(true);
        m_play->setFocusPolicy(Qt::TabFocus);
        m_play->setText("▶");
        m_play->setToolTip(Tr::tr("Play through the values"));
        //: To animate a slider. %1 is its label.
        m_play->setAccessibleName(Tr::tr("Play %1").arg(parameter().label));
        auto* clock = new QTimer(this);
        // While presenting the panel is hidden, so no event tells that this control has ceased to apply.
        connect(clock, &QTimer::timeout, this, [this] { isHidden() ? m_play->setChecked(false) : playStep(); });
        connect(m_play, &QToolButton::toggled, this, [this, clock](bool playing) {
            m_play->setText(playing ? "■" : "▶");
            playing ? editor().beginGesture() : editor().endGesture();
            const int given = m_kind.slider->playInterval;
            clock->setInterval(given > 0 ? given : std::clamp(6000 / std::max(1, m_slider->maximum()), 30, 700));
            playing ? clock->start() : clock->stop();
            if (playing)
                playStep();
        });
        connect(m_slider, &QSlider::actionTriggered, m_play, [this] { m_play->setChecked(false); });
    }

    void playStep() {
        const int last = m_slider->maximum();
        const int before = m_slider->value();
        const int stride = m_kind.slider->playInterval > 0 ? 1 : 1 + last / 300;
        // Paced sliders count steps or folds, where 0 is no step.
        const int first = m_kind.slider->playInterval > 0 ? std::min(1, last) : 0;
        m_slider->setValue(before == last ? first : std::min(last, before + stride));
        if (m_slider->value() == before)
            m_play->setChecked(false);
    }

    const NumberKind& m_kind;
    QLabel* m_remark;
    QLineEdit* m_box;
    QSlider* m_slider = nullptr;
    QToolButton* m_play = nullptr;
    bool m_isMain = false;
    Interval m_span;
    std::vector<double> m_stops;
};

} // namespace

Control* makeNumberControl(const Parameter& parameter, SceneEditor& editor, QWidget* parent) {
    return new NumberControl(parameter, editor, parent);
}

} // namespace fitlab

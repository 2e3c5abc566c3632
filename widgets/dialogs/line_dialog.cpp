#include "widgets/dialogs/line_dialog.h"

#include "core/support/bidi_text.h"
#include "core/support/input_error.h"
#include "widgets/access/screen_reader.h"
#include "widgets/dialogs/dialog_parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

#include <algorithm>
#include <limits>

namespace fitlab {

void askForLine(QWidget* parent, const LineRequest& request, const std::function<QString(const QString&)>& check,
                const std::function<void(const QString&)>& use) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(request.title);
    auto* box = new QLineEdit(request.text);
    box->setObjectName("line");
    box->setAccessibleName(request.label);
    // By default, a long text would be cut in silence.
    box->setMaxLength(std::numeric_limits<int>::max());
    box->selectAll();
    QLabel* mistake = plainLabel("mistake");
    mistake->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->setVerticalSpacing(12);
    form->addRow(plainLabel({}, request.explanation));
    form->addRow(request.label, box);
    form->addRow(mistake);
    form->addRow(buttons);
    const auto fit = [dialog, form] {
        const int width = std::max(dialog->width(), 36 * dialog->fontMetrics().height());
        dialog->resize(width, form->totalHeightForWidth(width));
    };
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            const QString line = check(box->text());
            dialog->accept();
            use(line);
        } catch (const InputError& error) {
            box->setFocus();
            mistake->hide();
            showAndAnnounce(*mistake, withQuotesIsolated(error.what()));
            fit();
        }
    });
    dialog->ensurePolished();
    fit();
    dialog->open();
}

} // namespace fitlab

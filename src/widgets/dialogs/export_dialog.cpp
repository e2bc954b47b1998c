#include "widgets/dialogs/export_dialog.h"

#include "export/image_formats.h"
#include "export/text_table.h"
#include "io/files.h"
#include "widgets/parts/controls.h"

#include <QPushButton>

namespace stonestep {

ExportDialog::ExportDialog(QWidget *parent, QString &folder, Board board, View view, Language language)
    : OutputDialog(parent, folder), m_board(std::move(board)), m_view(std::move(view)), m_language(language)
{
    m_ui.setupUi(this);
    for (const Name<FigureKind> &figure : namesOf(FigureKind{})) {
        if (m_view.hasSteps() || !needsSteps(figure.value))
            m_ui.figureBox->addItem(figure.label, figure.id);
    }
    listChoices<ThemeId>(m_ui.themeBox);
    for (const QString &each : imageEndings() + textEndings())
        m_ui.formatBox->addItem(each == u"md" ? "Markdown" : each == u"tex" ? "LaTeX" : each.toUpper(), each);
    m_ui.widthBox->setRange(kLeastWidth, kMostWidth);
    m_ui.widthBox->setValue(kDefaultWidth);
    // In the other modes the finished table is what the class has yet to work out.
    m_ui.finishedBox->setEnabled(m_view.hasSteps());
    m_ui.finishedBox->setChecked(m_view.hasSteps() && m_board.step.action == Action::Intro);
    addOptionBoxes();
    connect(m_ui.buttons->addButton(Tr::tr("Co&py"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, [this] { copy([this] { return contentToCopy(); }); });
    start(m_ui.buttons, m_ui.message, m_ui.preview);
}

void ExportDialog::addOptionBoxes()
{
    QWidget *previous = m_ui.finishedBox;
    for (const TableOption &option : kTableOptions) {
        if (option.isAboutStepping()) {
            m_view.tableLook.*option.field = false;
            continue;
        }
        auto *box = new QCheckBox(Tr::tr(option.label).remove(u'&'), this);
        box->setObjectName(QString(option.id) + "Box");
        box->setChecked(m_view.tableLook.*option.field);
        connect(box, &QCheckBox::toggled, this,
                [this, &option](bool isOn) { m_view.tableLook.*option.field = isOn; });
        m_ui.optionsLayout->addWidget(box);
        setTabOrder(std::exchange(previous, box), box);
        m_optionBoxes.emplace_back(&option, box);
    }
}

bool ExportDialog::isText() const
{
    return textEndings().contains(ending());
}

FigureKind ExportDialog::kind() const
{
    return isText() ? FigureKind::Table : chosenIn<FigureKind>(m_ui.figureBox);
}

Board ExportDialog::board() const
{
    return m_ui.finishedBox->isChecked() ? finalBoardFor(kind(), m_board.run) : m_board;
}

Picture ExportDialog::picture() const
{
    return pictureOf(kind(), board(), m_view, Theme::of(chosenIn<ThemeId>(m_ui.themeBox)),
                     m_ui.widthBox->value(), m_ui.titleBox->isChecked() ? Title::Shown : Title::None,
                     m_language);
}

QString ExportDialog::showPreview()
{
    for (QWidget *setting : QList<QWidget *>{m_ui.figureBox, m_ui.themeBox, m_ui.widthBox, m_ui.titleBox})
        setting->setEnabled(!isText());
    for (const auto &[option, box] : m_optionBoxes) {
        const bool isHidden = option->hiddenBy && m_view.tableLook.*option->hiddenBy;
        box->setEnabled(m_board.table.isOpen() &&
                        (isText() ? option->changesText : changes(*option, kind()) && !isHidden));
    }
    if (isText()) {
        m_ui.preview->setText(QString::fromUtf8(encoder()()));
        return {};
    }
    const Picture shown = picture();
    m_ui.preview->setPicture(shown);
    const QSize size = sizeAt(shown, m_ui.widthBox->value());
    const QSize millimetres = size * 25.4 / kDotsPerInch;
    if (ending() != u"png")
        return say(Tr::tr("%1 × %2 mm"), millimetres.width(), millimetres.height());
    return say(Tr::tr("%1 × %2 pixels"), size.width(), size.height());
}

std::function<QByteArray()> ExportDialog::encoder() const
{
    if (isText())
        return [shown = board(), format = ending(), hasChoices = m_view.tableLook.showsChoices] {
            return tableAsText(shown, format, hasChoices).toUtf8();
        };
    return [shown = picture(), format = ending(), width = m_ui.widthBox->value()] {
        return encode(shown, format, width);
    };
}

void ExportDialog::save()
{
    askForPath(m_view.setup.problem->id() + u'-' + idOf(kind()), ending(), [this](const QString &path) {
        writeInBackground({path}, [path, makeBytes = encoder()](const Progress &progress) {
            const QByteArray bytes = makeBytes();
            if (!progress(1))
                return false;
            writeFile(path, bytes);
            return true;
        });
    });
}

QVariant ExportDialog::contentToCopy() const
{
    if (isText())
        return QString::fromUtf8(encoder()());
    return toImage(picture(), m_ui.widthBox->value());
}

} // namespace stonestep

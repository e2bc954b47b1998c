#include "widgets/dialogs/scene_dialog.h"

#include "export/slides.h"
#include "modes/mode_rules.h"
#include "view/names.h"

#include <QCheckBox>
#include <QPushButton>

namespace stonestep {

SceneDialog::SceneDialog(QWidget *parent, Scene scene, const Run &onScreen, const Theme &theme)
    : QDialog(parent), m_scene(std::move(scene)), m_theme(theme)
{
    m_ui.setupUi(this);
    m_ui.message->setForegroundRole(QPalette::BrightText);
    m_ui.titleField->setText(m_scene.title);
    m_ui.titleField->selectAll();
    m_ui.noteField->setPlainText(m_scene.note);
    m_ui.linesField->setPlainText(m_scene.view.lines.join(u'\n'));
    m_ui.form->setRowVisible(m_ui.linesField, m_scene.view.hasSteps());
    QWidget *previous = m_ui.linesField;
    for (const Name<Pane> &pane : namesOf(Pane{})) {
        if (!offersPane(m_scene.view, pane.value))
            continue;
        auto *box = new QCheckBox(pane.label);
        box->setChecked(m_scene.view.panes.contains(pane.value));
        m_ui.panesLayout->addWidget(box);
        setTabOrder(std::exchange(previous, box), box);
        connect(box, &QCheckBox::toggled, this, [this, value = pane.value] {
            if (m_scene.view.panes.erase(value) == 0)
                m_scene.view.panes.insert(value);
            refresh();
        });
    }
    connect(m_ui.titleField, &QLineEdit::textChanged, this, &SceneDialog::refresh);
    connect(m_ui.noteField, &QPlainTextEdit::textChanged, this, &SceneDialog::refresh);
    connect(m_ui.linesField, &QPlainTextEdit::textChanged, this, &SceneDialog::refresh);
    connect(m_ui.buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto showPreview = [this](Run found) {
        m_run = std::move(found);
        refresh();
    };
    if (onScreen.setup == m_scene.view.setup &&
        onScreen.hasTableOf(m_scene.view.setup, m_scene.view.filling()))
        showPreview(onScreen);
    else
        m_solving.startInSlices(
            Run::solving(m_scene.view.setup, m_scene.view.filling(), onScreen),
            {showPreview, [this](const QString &reason) { m_ui.message->setText(reason); }});
}

void SceneDialog::refresh()
{
    m_scene.title = m_ui.titleField->text();
    m_scene.note = m_ui.noteField->toPlainText();
    QStringList &lines = m_scene.view.lines;
    lines = m_ui.linesField->toPlainText().split(u'\n');
    for (QString &line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    const auto isShort = [](const QString &text) { return text.size() <= Scene::kLongestNote; };
    const bool fits = m_scene.title.size() <= Scene::kLongestTitle && isShort(m_scene.note) &&
                      lines.size() <= Scene::kMostLines && std::ranges::all_of(lines, isShort);
    m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
    const auto showSlide = [this] {
        if (!m_run.isEmpty())
            m_ui.preview->setPicture(firstSlideOf(m_scene, m_theme, m_run));
    };
    m_ui.message->setText(fits ? failureOf(showSlide)
                               : say(Tr::tr("A title has room for %1 characters, and a note or a line for "
                                            "%2. A scene has at most %3 lines."),
                                     Scene::kLongestTitle, Scene::kLongestNote, Scene::kMostLines));
}

} // namespace stonestep

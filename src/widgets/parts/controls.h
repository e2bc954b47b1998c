#pragma once

#include "model/session.h"
#include "view/names.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace stonestep {

/// Replaces the keys that the system, or the browser, has its own use for.
void fitKeysToSystem(QAction *action);

/// Makes a button stand for an action, with its key in the tooltip.
void attach(QToolButton *button, QAction *action);

/// Has a press of the button open its menu with popup(). QToolButton itself would run a nested event loop.
void popUpMenuOnPress(QToolButton *button, QMenu *menu);

/// A tooltip that shows the text as it is, never as markup.
QString plainTip(const QString &text);
/// A menu entry in which "&" is only an ampersand.
QString plainMenuText(QString text);

/// Lists an enum's values in a box, each with its id as its data.
template <typename Enum>
void listChoices(QComboBox *box)
{
    for (const Name<Enum> &name : namesOf(Enum{}))
        box->addItem(name.label, name.id);
}

template <typename Enum>
Enum chosenIn(const QComboBox *box)
{
    return fromId<Enum>(box->currentData().toString(), box->accessibleName());
}

template <typename Enum>
void chooseIn(QComboBox *box, Enum value)
{
    box->setCurrentIndex(box->findData(idOf(value)));
}

/// The entry that bindChoice() or bindMembers() has made for a value.
template <typename Enum>
QAction *entryFor(const QMenu *menu, Enum value)
{
    const QList<QAction *> entries = menu->actions();
    return *std::ranges::find(entries, QVariant(idOf(value)), &QAction::data);
}

/// Adds an entry for each arrow key. `act` gets the direction, with x to the right and y down.
void addArrowEntries(QMenu *menu, Qt::Modifier modifier, const std::function<void(QPoint)> &act);

/// Calls `update` now and whenever `source` emits `signal`, for as long as `owner` lives.
template <typename Source, typename Update>
void follow(const Source &source, void (Source::*signal)(), const QObject *owner, Update update)
{
    QObject::connect(&source, signal, owner, update);
    update();
}

// Each of these keeps a control and one field of the session's view in step.
// `field` takes a View, const or not, and returns a reference to the field.
// A control shows the field again after its own request, since a refused one leaves the view as it was.

template <typename Field>
void bindChoice(Session &session, QComboBox *box, Field field)
{
    using Enum = std::remove_cvref_t<decltype(field(session.view()))>;
    listChoices<Enum>(box);
    const auto show = [&session, box, field] { chooseIn(box, field(session.view())); };
    QObject::connect(box, &QComboBox::activated, &session, [&session, box, field, show] {
        session.change([&](View &view) { field(view) = chosenIn<Enum>(box); });
        show();
    });
    follow(session, &Session::viewChanged, box, show);
}

template <typename Field>
void bindChoice(Session &session, QMenu *menu, Field field)
{
    auto *group = new QActionGroup(menu);
    const auto show = [&session, menu, field] { entryFor(menu, field(session.view()))->setChecked(true); };
    for (const auto &name : namesOf(field(session.view()))) {
        QAction *action = group->addAction(
            menu->addAction(name.label, &session, [&session, field, show, value = name.value] {
                session.change([&](View &view) { field(view) = value; });
                show();
            }));
        action->setData(name.id);
        action->setCheckable(true);
    }
    follow(session, &Session::viewChanged, menu, show);
}

template <typename Field>
void bindSwitch(Session &session, QAction *action, Field field)
{
    const auto show = [&session, action, field] { action->setChecked(field(session.view())); };
    QObject::connect(action, &QAction::triggered, &session, [&session, field, show](bool isOn) {
        session.change([&](View &view) { field(view) = isOn; });
        show();
    });
    follow(session, &Session::viewChanged, action, show);
}

/// For a field that is a set: an entry to tick for each possible member. The last one cannot be unticked.
template <typename Field>
void bindMembers(Session &session, QMenu *menu, Field field)
{
    using Enum = std::remove_cvref_t<decltype(field(session.view()))>::value_type;
    for (const Name<Enum> &name : namesOf(Enum{})) {
        QAction *action = menu->addAction(name.label);
        action->setData(name.id);
        action->setCheckable(true);
        const auto show = [&session, action, field, value = name.value] {
            action->setChecked(field(session.view()).contains(value));
        };
        QObject::connect(action, &QAction::triggered, &session, [&session, field, show, value = name.value] {
            session.change([&](View &view) {
                if (!field(view).insert(value).second && field(view).size() > 1)
                    field(view).erase(value);
            });
            show();
        });
        follow(session, &Session::viewChanged, action, show);
    }
}

} // namespace stonestep

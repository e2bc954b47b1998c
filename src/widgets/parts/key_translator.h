#pragma once

#include <QObject>

namespace stonestep {

/// While it lives, the program's keys work on layouts that have no Latin letters, or that shift their digits:
/// such a key counts as the one in its place on a US keyboard. It still types its own character.
class KeyTranslator : public QObject
{
public:
    KeyTranslator();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace stonestep

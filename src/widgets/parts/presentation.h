#pragma once

#include <QObject>

#include <utility>

namespace stonestep {

/// Whether the window is being shown to a class. Presenter sets it, and the other parts follow it.
class Presentation : public QObject
{
    Q_OBJECT

public:
    bool isOn() const { return m_isOn; }
    void setOn(bool isOn)
    {
        if (std::exchange(m_isOn, isOn) != isOn)
            emit changed();
    }

signals:
    void changed();

private:
    bool m_isOn = false;
};

} // namespace stonestep

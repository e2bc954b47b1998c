#pragma once

#include <QPainter>

namespace stonestep {

/// For as long as it lives, the painter's unit is one pixel of its device.
class InDevicePixels
{
public:
    explicit InDevicePixels(QPainter &painter) : m_painter(painter), m_before(painter.worldTransform())
    {
        painter.setWorldTransform(painter.deviceTransform().inverted() * m_before);
    }
    ~InDevicePixels() { m_painter.setWorldTransform(m_before); }
    Q_DISABLE_COPY_MOVE(InDevicePixels)

private:
    QPainter &m_painter;
    QTransform m_before;
};

} // namespace stonestep

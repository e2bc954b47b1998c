#pragma once

#include "export/picture.h"

#include <QWidget>

namespace stonestep {

/// Shows what an export will look like, scaled to fit.
class Preview : public QWidget
{
    Q_OBJECT

public:
    explicit Preview(QWidget *parent);

    bool hasPicture() const { return m_picture.has_value(); }
    void setPicture(std::optional<Picture> picture);
    /// Shows the top left corner of a text.
    void setText(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Picture> m_picture;
};

} // namespace stonestep

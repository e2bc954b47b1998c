#pragma once

#include <QStringList>

namespace stonestep {

/// The names in a class list, in UTF-8 or UTF-16: one to a line, or a CSV as a course system saves it.
/// `column` is a heading, or several joined by +, or a column's number in a file without headings. If it is
/// empty, the headings must make the column plain, or the error asks for it in the `setting` of that name.
/// Throws InputError.
QStringList namesInClassList(const QByteArray &bytes, const QString &column, const QString &setting);

/// The same from a file, which errors name. It may hold up to `most` names.
QStringList readClassList(const QString &path, const QString &column, int most, const QString &setting);

} // namespace stonestep

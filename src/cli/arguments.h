#pragma once

#include "io/rows/row_reader.h"
#include "lessons/lesson.h"
#include "view/names.h"

#include <QCommandLineParser>

namespace stonestep {

/// The flags of the table's options: all of them, or those that are wanted.
QStringList tableFlags(const std::function<bool(const TableOption &)> &isWanted = {});

/// A command line, read against the options that its command takes. Everything here throws InputError.
class Arguments
{
public:
    /// `words` leaves out the program and the command. --help and --version are always taken.
    Arguments(const QStringList &words, const QStringList &optionNames);

    /// One line or two for each option.
    static QString describe(const QStringList &optionNames);

    bool has(const QString &option) const { return m_known.contains(option) && m_parser.isSet(option); }
    QString text(const QString &option) const { return has(option) ? m_parser.value(option) : QString(); }
    int integer(const QString &option, int fallback) const;
    double speed() const;
    /// Checked against the instance's table.
    std::optional<Cell> cell(const QString &option, const Instance &instance) const;
    /// A file to write, whose ending must be one of `endings`.
    QString outputPath(const QString &option, const QStringList &endings) const;
    /// Refuses to write a file that the row, the problem or the lesson is read from, under whatever name.
    void forbidOverwritingInput(const QString &path) const;

    template <typename Enum>
    Enum choice(const QString &option, Enum fallback) const
    {
        return has(option) ? fromId<Enum>(text(option), "--" + option) : fallback;
    }

    QStringList positional() const { return m_parser.positionalArguments(); }
    bool hasRow() const { return has("input") || !positional().isEmpty(); }
    /// The row, as --reading picks it. This may read the standard input, so call it or row() only once.
    Reading reading() const;
    Row row() const { return reading().row; }
    /// From --problem or --recurrence.
    const SharedProblem &problem() const;
    /// From --problem alone. This may read the standard input, so call it only once.
    SharedProblem namedProblem() const;
    /// The numbering that is shown, and that cells and a recurrence are given in.
    int firstIndex() const;
    /// The problem, row, method, order, numbering and step size.
    View view(Row values) const;
    View view() const { return view(row()); }
    /// The view, solved, with the stretch from --from to --to.
    std::pair<Scene, Run> solvedScene() const;

    /// Refuses options that would have no effect, giving `reason`.
    void forbid(const QStringList &options, const QString &reason) const;

private:
    QString rowAsText() const;

    QCommandLineParser m_parser;
    QStringList m_known;
    mutable std::optional<SharedProblem> m_problem; ///< Read once, since it may come from the standard input.
};

} // namespace stonestep

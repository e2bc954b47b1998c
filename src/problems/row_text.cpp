#include "problems/row_text.h"

#include "io/rows/word_reader.h"

namespace stonestep {

QList<Reading> readingsFor(const Problem &problem, const QString &text)
{
    return problem.dialect.rowIsWord ? QList{readRowFor(problem, text)} : readingsOf(text);
}

Reading readRowFor(const Problem &problem, const QString &text)
{
    Reading reading = problem.dialect.rowIsWord ? readWord(text) : readRow(text);
    reading.row = problem.tidied(std::move(reading.row));
    return reading;
}

QString spellingOf(const Problem &problem, const Row &row)
{
    return problem.dialect.rowIsWord ? spellingOf(problem.textOf(row)) : problem.textOf(row);
}

QJsonValue rowJson(const Problem &problem, const Row &row)
{
    if (problem.dialect.rowIsWord)
        return problem.textOf(row);
    QJsonArray values;
    for (const Value value : row)
        values << qint64{value};
    return values;
}

} // namespace stonestep

#include "checking/finding.h"

#include "problems/row_text.h"

namespace stonestep {
namespace {

constexpr int kMostCellsListed = 12;

/// A row whose answer needs no table has an empty run, which still holds the row.
bool hasRow(const Finding &finding)
{
    return !finding.right.isEmpty() || finding.verdict != Verdict::Agrees;
}

} // namespace

QList<Name<Verdict>> namesOf(Verdict)
{
    return {{Verdict::Agrees, "agrees", Tr::tr("No difference")},
            {Verdict::Differs, "differs", Tr::tr("Differs")},
            {Verdict::Fails, "fails", Tr::tr("Gives no answer")}};
}

QJsonObject toJson(const Finding &finding)
{
    QJsonObject json{{"verdict", idOf(finding.verdict)}, {"tried", finding.tried}};
    if (hasRow(finding))
        json["row"] = rowJson(finding.right.problem(), finding.right.setup.row);
    if (finding.expected)
        json["expected"] = qint64{*finding.expected};
    if (finding.got)
        json["got"] = qint64{*finding.got};
    if (finding.cell) {
        QJsonArray cells;
        for (const Cell cell : finding.wrongCells)
            cells << finding.right.shape().idOf(cell);
        json["cell"] = finding.right.shape().idOf(*finding.cell);
        json["wrongCells"] = cells;
    }
    if (finding.verdict != Verdict::Agrees)
        json["mistake"] = finding.mistake.isEmpty() ? QJsonValue() : finding.mistake;
    if (const ReadAs &read = finding.readAs; !read.recurrence.isEmpty())
        json["readAs"] = QJsonObject{{"recurrence", read.recurrence},
                                     {"firstIndex", read.firstIndex},
                                     {"notes", QJsonArray::fromStringList(read.notes)}};
    json["text"] = plainText(finding);
    return json;
}

QString plainText(const Finding &finding)
{
    QStringList lines{finding.headline + u'.'};
    if (hasRow(finding) && finding.right.setup.row.size() <= std::size_t{5} * kMostCellsListed)
        lines << say(Tr::tr("Row: %1"), finding.right.problem().textOf(finding.right.setup.row));
    lines << finding.detail << finding.working;
    if (const int count = static_cast<int>(finding.wrongCells.size()); count > 1)
        lines << say(Tr::tr("Wrong cells: %1"), joinElided(count, kMostCellsListed, ", ", [&](int index) {
                         return finding.right.instance().nameOf(finding.wrongCells[index]);
                     }));
    if (!finding.mistake.isEmpty())
        lines << say(Tr::tr("Known mistake: %1. %2"), finding.mistake, finding.advice).trimmed();
    lines << finding.refutation << finding.readAs.notes.join(u' ');
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace stonestep

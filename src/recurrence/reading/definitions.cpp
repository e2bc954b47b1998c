#include "recurrence/reading/definitions.h"

namespace stonestep {

Syntax Definitions::define(const Line &line, const Syntax &value)
{
    const QString &wish = line.target.text;
    for (const Entry &entry : m_entries) {
        if (entry.wish == wish && entry.statement.parts[1].isLike(value))
            return entry.statement.parts[0];
    }
    QString name = wish;
    const auto isInUse = [&](const Entry &entry) { return entry.statement.mentions(name); };
    for (int count = 2;
         m_taken.contains(name) || value.mentions(name) || std::ranges::any_of(m_entries, isInUse); ++count)
        name = wish + QString::number(count);
    m_taken << name;
    m_entries.push_back(
        {wish, statementSyntax(nameSyntax(name, line.target.place), value), line.place.line, line.lastLine});
    return m_entries.back().statement.parts[0];
}

void Definitions::defineHelper(const Line &function, const Syntax &value)
{
    m_entries.push_back({function.target.head(), statementSyntax(function.target, value), function.place.line,
                         function.lastLine});
}

const Syntax &Definitions::meaningOf(const Syntax &syntax) const
{
    const auto entry =
        std::ranges::find_if(m_entries, [&](const Entry &each) { return syntax.isName(each.name()); });
    return entry == m_entries.end() || entry->statement.parts[0].kind != Syntax::Kind::Name
               ? syntax
               : meaningOf(entry->statement.parts[1]);
}

std::vector<Syntax> Definitions::neededBy(const std::vector<Syntax> &users, QSet<int> &lines) const
{
    QSet<QString> needed;
    const std::function<void(const Syntax &)> need = [&](const Syntax &piece) {
        if (piece.kind != Syntax::Kind::Name || needed.contains(piece.text))
            return;
        needed << piece.text;
        if (const auto entry = std::ranges::find(m_entries, piece.text, &Entry::name);
            entry != m_entries.end())
            entry->statement.parts[1].forEach(need);
    };
    for (const Syntax &user : users)
        user.forEach(need);
    std::vector<Syntax> statements;
    for (const Entry &entry : m_entries) {
        if (!needed.contains(entry.name()))
            continue;
        statements.push_back(entry.statement);
        for (int line = entry.firstLine; line <= entry.lastLine; ++line)
            lines << line;
    }
    return statements;
}

} // namespace stonestep

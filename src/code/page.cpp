#include "code/page.h"

namespace stonestep {
namespace {

constexpr int kLongestGuard = 56;

} // namespace

QString Page::text() const
{
    QString text;
    for (const Line &line : m_lines)
        text += line.text + u'\n';
    return text;
}

void Page::add(const QString &text, Mark mark)
{
    m_lines.push_back({text, depth(), std::move(mark)});
}

void Page::add(const QStringList &texts)
{
    for (const QString &text : texts)
        add(text);
}

void Page::add(const Page &page)
{
    for (const Line &line : page.m_lines)
        m_lines.push_back({line.text, depth() + line.depth, line.mark});
}

void Page::blank()
{
    if (!m_lines.empty() && !m_lines.back().text.isEmpty() && m_lines.back().depth >= depth())
        add(QString());
}

void Page::open(const QString &head, Mark mark)
{
    add(head + m_spelling->opening, std::move(mark));
    m_scopes.emplace_back();
}

void Page::reopen(const QString &head)
{
    reopen([&] { return head; });
}

void Page::reopen(const std::function<QString()> &writeHead)
{
    m_scopes.pop_back();
    const QString head = writeHead();
    open(m_spelling->closing.isEmpty() ? head : m_spelling->closing + u' ' + head);
}

void Page::close(const QString &after)
{
    m_scopes.pop_back();
    if (!m_spelling->closing.isEmpty())
        add(m_spelling->closing + after);
}

void Page::closeGuard()
{
    const Line body = m_lines.back();
    Line &head = m_lines[m_lines.size() - 2];
    if (m_spelling->closing.isEmpty() || head.depth >= depth() ||
        head.text.size() + body.text.size() > kLongestGuard) {
        close();
        return;
    }
    head = {head.text.chopped(1) + body.text, head.depth, body.mark};
    m_lines.pop_back();
    m_scopes.pop_back();
}

QString Page::holderOf(const QString &key) const
{
    for (const std::vector<Binding> &scope : m_scopes) {
        if (const auto found = std::ranges::find(scope, key, &Binding::key); found != scope.end())
            return found->name;
    }
    return {};
}

QStringList Page::liveNames() const
{
    QStringList names;
    for (const std::vector<Binding> &scope : m_scopes) {
        for (const Binding &binding : scope)
            names << binding.name;
    }
    return names;
}

} // namespace stonestep

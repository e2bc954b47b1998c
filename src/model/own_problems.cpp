#include "model/own_problems.h"

#include "model/source_json.h"

#include <QFile>

namespace stonestep {
namespace {

constexpr const char *kProblemKind = "problem";
constexpr int kMostEarlierForms = 100;

QString problemPieceOf(const ProblemSource &source)
{
    return pieceOf(kProblemKind, fingerprintOf(source));
}

/// A browser cannot see a file again, so there a new name is all that tells a new problem from an edit.
bool livesOn(const OwnProblems::Kept &kept, const Problem &edited)
{
    return !kept.path.isEmpty() && (QFile::exists(kept.path) || kept.name != edited.name);
}

} // namespace

OwnProblems::OwnProblems(Store &store) : m_store(store)
{
    connect(&store, &Store::changed, this, &OwnProblems::read);
    read();
}

void OwnProblems::read()
{
    m_all.clear();
    for (const Version &version : m_store.versions(kProblemKind)) {
        const QJsonObject &content = version.content;
        try {
            const ProblemSource source = sourceFromJson(content["problem"]);
            if (!find(source))
                m_all.prepend({source, content["name"].toString(), content["path"].toString(),
                               content["earlier"].toVariant().toStringList()});
        } catch (const InputError &) {
            m_store.outbox().setAside(version.name());
        }
    }
    emit changed();
}

std::optional<OwnProblems::Kept> OwnProblems::find(const ProblemSource &source) const
{
    const auto found = std::ranges::find(m_all, fingerprintOf(source),
                                         [](const Kept &each) { return fingerprintOf(each.source); });
    return found == m_all.end() ? std::nullopt : std::optional(*found);
}

QStringList OwnProblems::keep(const Problem &problem, const QString &path,
                              const std::optional<ProblemSource> &editedFrom)
{
    QList<Kept> older = m_all;
    older.removeIf([&](const Kept &each) { return path.isEmpty() || each.path != path; });
    if (editedFrom) {
        if (const Kept from = find(*editedFrom).value_or(Kept{*editedFrom}); !livesOn(from, problem))
            older << from;
    }

    const QString own = fingerprintOf(problem.source);
    const Kept before = find(problem.source).value_or(Kept());
    QStringList replaced;
    QStringList earlier = before.earlier;
    for (const Kept &each : std::as_const(older)) {
        if (const QString fingerprint = fingerprintOf(each.source); fingerprint != own) {
            replaced << fingerprint;
            earlier = QStringList{fingerprint} + each.earlier + earlier;
            discard(each.source);
        }
    }
    earlier.removeAll(own);
    earlier.removeDuplicates();
    m_store.put(m_store.get(problemPieceOf(problem.source)).piece,
                {{"problem", toJson(problem.source)},
                 {"name", problem.name},
                 {"path", path.isEmpty() ? before.path : path},
                 {"earlier", QJsonArray::fromStringList(earlier.mid(0, kMostEarlierForms))}});
    read();
    return replaced;
}

void OwnProblems::discard(const ProblemSource &source)
{
    for (const Version &version : m_store.versions(problemPieceOf(source)))
        m_store.discard(version);
}

void OwnProblems::forget(const ProblemSource &source)
{
    discard(source);
    read();
}

} // namespace stonestep

#include "model/attempts.h"

#include "model/source_json.h"
#include "problems/catalogue.h"

#include <QSet>

namespace stonestep {
namespace {

constexpr const char *kAttemptKind = "attempt";
constexpr const char *kPasteKind = "paste";

QString attemptPieceOf(const Problem &problem)
{
    return pieceOf(kAttemptKind, fingerprintOf(originalOf(problem.source)));
}

QJsonObject contentOf(const Problem &problem, const Attempt &attempt, Attempts::Origin origin)
{
    return {{"text", attempt.text},
            {"hint", attempt.hint},
            {"checked", attempt.isChecked},
            {"fromLink", origin == Attempts::Origin::Link},
            {"id", problem.id()},
            {"name", problem.name},
            {"problem", toJson(originalOf(problem.source))}};
}

Attempts::Kept attemptIn(const Version &version)
{
    const QJsonObject &content = version.content;
    return {version,
            {content["text"].toString(), content["hint"].toInt(), content["checked"].toBool()},
            content["fromLink"].toBool() ? Attempts::Origin::Link : Attempts::Origin::User};
}

bool isBlank(const Attempts::Kept &kept)
{
    return kept.attempt.text.trimmed().isEmpty();
}

} // namespace

QString Attempts::Kept::problemName() const
{
    return version.content["name"].toString();
}

SharedProblem Attempts::Kept::problem() const
{
    return problemFrom(sourceFromJson(version.content["problem"]), Slips::Tolerated);
}

Attempts::Attempts(Store &store) : m_store(store)
{
    connect(&store, &Store::changed, this, &Attempts::changed);
}

Attempts::Kept Attempts::inEditor(const Problem &problem)
{
    return attemptIn(m_store.get(attemptPieceOf(problem)));
}

QList<Attempts::Kept> Attempts::beside(const Problem &problem)
{
    const Kept own = inEditor(problem);
    QSet<QString> texts{own.attempt.text};
    QList<Kept> found;
    for (const Version &version : m_store.versions(isBlank(own) ? kAttemptKind : own.version.piece)) {
        Kept kept = attemptIn(version);
        if (version.piece != own.version.piece)
            kept.origin = Origin::Namesake;
        if (version.content["id"] == problem.id() && !isBlank(kept) && !texts.contains(kept.attempt.text)) {
            texts << kept.attempt.text;
            found << kept;
        }
    }
    return found;
}

QList<Attempts::Kept> Attempts::newest()
{
    QSet<QString> pieces;
    QSet<QString> texts; // An edited problem has the text of its earlier form.
    QList<Kept> found;
    for (const Version &version : m_store.versions(kAttemptKind)) {
        const Kept kept = attemptIn(version);
        if (!version.content.contains("problem") || isBlank(kept) || pieces.contains(version.piece))
            continue;
        pieces << version.piece;
        if (const QString text = kept.problemName() + u'\n' + kept.attempt.text; !texts.contains(text)) {
            texts << text;
            found << kept;
        }
    }
    return found;
}

void Attempts::put(const Problem &problem, const Attempt &attempt)
{
    const Kept before = inEditor(problem);
    const Origin origin = attempt.text == before.attempt.text ? before.origin : Origin::User;
    m_store.put(before.version.piece, contentOf(problem, attempt, origin));
}

void Attempts::putBeside(const Problem &problem, const Attempt &attempt, Origin origin)
{
    const Kept before = inEditor(problem);
    m_store.putBeside(before.version.piece, contentOf(problem, attempt, origin));
    if (isBlank(before) && !before.version.content.isEmpty())
        m_store.discard(before.version);
    emit changed();
}

void Attempts::addFromLink(const Problem &problem, const QString &text)
{
    const Kept own = inEditor(problem);
    if (text == own.attempt.text)
        return;
    if (isBlank(own)) {
        putBeside(problem, {text}, Origin::Link);
        return;
    }
    m_store.putBeside(own.version.piece, contentOf(problem, {text}, Origin::Link));
    m_store.take(own.version);
    emit changed();
}

void Attempts::addForNamesakes(const QString &id, const Attempt &attempt)
{
    m_store.putBeside(pieceOf(kAttemptKind, id),
                      {{"text", attempt.text}, {"hint", attempt.hint}, {"id", id}});
    emit changed();
}

void Attempts::carryOver(const QString &earlierFingerprint, const Problem &problem)
{
    const Kept earlier = attemptIn(m_store.get(pieceOf(kAttemptKind, earlierFingerprint)));
    if (isBlank(earlier) || !isBlank(inEditor(problem)))
        return;
    putBeside(problem, earlier.attempt, earlier.origin);
}

QString Attempts::pasted()
{
    return m_store.get(pieceOf(kPasteKind, "check")).content["text"].toString();
}

void Attempts::keepPasted(const QString &text)
{
    // A table of thousands of rows would crowd other work out of a browser's storage.
    constexpr qsizetype kLongestKept = 100'000;
    m_store.put(pieceOf(kPasteKind, "check"), {{"text", text.size() > kLongestKept ? QString() : text}});
    m_store.keepNewest(kPasteKind, 2);
}

void Attempts::discard(const Kept &kept)
{
    // Equal texts are shown as one.
    for (const Version &version : m_store.versions(kept.version.piece)) {
        if (attemptIn(version).attempt.text == kept.attempt.text && !m_store.holds(version))
            m_store.discard(version);
    }
    emit changed();
}

} // namespace stonestep

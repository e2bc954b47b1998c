#include "lessons/older_workspaces.h"

#include "lessons/workspace.h"
#include "model/scene_json.h"
#include "problems/catalogue.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace stonestep {
namespace {

struct OlderWorkspace {
    QString name;
    QJsonObject json;
    double rank = 0; ///< Highest for the one that the older release would have opened.
};

/// A desktop had numbered files. A browser had the same texts wrapped with their times, and apart from them
/// the newest of all attempts.
QList<OlderWorkspace> olderWorkspacesIn(Outbox &outbox)
{
    static const QRegularExpression pattern(R"(^(?:workspace-(\d+)\.json|workspace \w+|attempts)$)");
    QList<OlderWorkspace> found;
    for (const QString &name : outbox.names()) {
        const auto match = pattern.match(name);
        const QJsonObject json = match.hasMatch() ? outbox.read(name) : QJsonObject();
        if (json.isEmpty())
            continue;
        if (name == u"attempts")
            found << OlderWorkspace{name, {{"attempts", json}}, std::numeric_limits<double>::max()};
        else if (json.contains("text"))
            found << OlderWorkspace{name, QJsonDocument::fromJson(json["text"].toString().toUtf8()).object(),
                                    json["time"].toDouble()};
        else
            found << OlderWorkspace{name, json, -match.captured(1).toDouble()};
    }
    std::ranges::sort(found, {}, &OlderWorkspace::rank);
    return found;
}

class Intake
{
public:
    explicit Intake(Session &session) : m_session(session) {}

    /// Learns the problem files that it holds, since its attempts name their problems only by id.
    void takeProblems(const OlderWorkspace &older)
    {
        QJsonArray scenes = older.json["lesson"]["scenes"].toArray();
        for (const QJsonValue activity : older.json["activities"].toArray())
            scenes << activity["scene"];
        if (older.json.contains("onScreen"))
            scenes << older.json["onScreen"];
        for (const QJsonValue scene : std::as_const(scenes)) {
            readPart(older, [&] {
                const SharedProblem problem = withOwnRecurrence(sceneFromJson(scene).view.setup.problem);
                if (!problem->source.file.isEmpty())
                    m_problemsById[problem->id()] = problem;
                if (problem->source.id.isEmpty() && scene == older.json["onScreen"])
                    m_session.ownProblems().keep(*problem);
            });
        }
    }

    void takeWork(const OlderWorkspace &older)
    {
        QJsonObject rest = older.json;
        const QJsonArray activities = rest.take("activities").toArray();
        for (qsizetype index = activities.size() - 1; index >= 0; --index)
            readPart(older, [&] { m_session.activities().takeIn(activities[index].toObject()); });
        const QJsonObject attempts = rest.take("attempts").toObject();
        for (const QString &id : attempts.keys())
            takeAttempt(id, {attempts[id]["text"].toString(), attempts[id]["hint"].toInt()});
        if (older.json.isEmpty())
            m_session.store().outbox().setAside(older.name);
        if (!rest.isEmpty())
            m_session.store().putBeside(kWorkspacePiece, rest);
        // The lesson is read from its new place later, but only its old one can be set aside yet.
        for (const char *key : {"lesson", "lessonAsSaved"}) {
            if (rest.contains(key))
                readPart(older, [&] { lessonFromJson(older.json[key].toObject()); });
        }
    }

private:
    void readPart(const OlderWorkspace &older, const std::function<void()> &part)
    {
        if (!isAccepted(part))
            m_session.store().outbox().setAside(older.name);
    }

    void takeAttempt(const QString &id, const Attempt &attempt)
    {
        Attempts &attempts = m_session.attempts();
        if (m_problemsById.contains(id)) {
            attempts.putBeside(*m_problemsById[id], attempt);
            return;
        }
        try {
            attempts.putBeside(*problemWithId(id), attempt);
        } catch (const InputError &) {
            attempts.addForNamesakes(id, attempt);
        }
    }

    Session &m_session;
    QMap<QString, SharedProblem> m_problemsById;
};

} // namespace

void takeInOlderWorkspaces(Session &session)
{
    Outbox &outbox = session.store().outbox();
    const QList<OlderWorkspace> all = olderWorkspacesIn(outbox);
    Intake intake(session);
    for (const OlderWorkspace &older : all)
        intake.takeProblems(older);
    for (const OlderWorkspace &older : all) {
        intake.takeWork(older);
        outbox.removeAfterWrites(older.name);
        outbox.removeAfterWrites(older.name + ".lock");
    }
}

} // namespace stonestep

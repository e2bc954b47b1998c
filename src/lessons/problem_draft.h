#pragma once

#include <QJsonObject>

namespace stonestep {

/// A problem file as the user has it open in the editor. Its text need not be free of errors.
struct ProblemDraft {
    QString text{};
    QString saved{}; ///< As it was when it was begun, opened or last saved.
    QString path{};  ///< Empty if it has no file.
    QString shown{}; ///< The text of the problem that it is an edit of; empty if it is a new one.

    /// Throws InputError.
    static ProblemDraft open(const QString &path);
    static ProblemDraft startingFrom(const QString &text) { return {text, text}; }
    static ProblemDraft fromJson(const QJsonValue &json);
    QJsonObject toJson() const;

    bool isModified() const { return text != saved; }
    /// Whether saving would replace something that this draft has never seen.
    bool hasChangedOnDisk() const;
    /// Throws Error, and then changes nothing.
    void save(const QString &to);

    friend bool operator==(const ProblemDraft &, const ProblemDraft &) = default;
};

/// What a new problem starts as: a small one that works, with a comment on each key.
QString problemTemplate();

} // namespace stonestep

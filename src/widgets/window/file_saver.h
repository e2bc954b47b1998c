#pragma once

#include <QWidget>

#include <functional>

namespace stonestep {

/// Saving one document, with the questions that keep the user's work, and other people's, from being lost.
/// Each `then` is called once the document is saved or given up, and not at all if the user cancels.
class FileSaver
{
public:
    using Then = std::function<void()>;

    struct State {
        QString path; ///< Empty if it has no file.
        bool isModified = false;
        bool hasChangedOnDisk = false;
    };

    struct Document {
        QString ending;
        QString filter;                ///< For the file dialog.
        QString question;              ///< Asked before changes would be lost.
        std::function<QString()> name; ///< For a file that it does not have yet.
        std::function<State()> state;
        /// Returns false, having told the user why, if it fails.
        std::function<bool(const QString &path)> write;
    };

    /// `folder` is where the user last opened or saved a file, and is updated.
    FileSaver(QWidget &parent, QString &folder, Document document)
        : m_parent(parent), m_folder(folder), m_document(std::move(document))
    {
    }

    void save(const Then &then = [] {});
    void saveAs(const Then &then = [] {});
    /// Asks only if the document has changes.
    void letGo(const Then &then);

private:
    void write(const QString &path, const Then &then);

    QWidget &m_parent;
    QString &m_folder;
    Document m_document;
};

} // namespace stonestep

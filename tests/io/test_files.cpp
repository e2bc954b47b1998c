#include "io/files.h"
#include "support/engine/programs.h"
#include "support/engine/verify.h"

#include <QTemporaryDir>

using namespace stonestep;

class TestFiles : public QObject
{
    Q_OBJECT

private slots:
    void aBatchReplacesAllOfItsFilesOrNone()
    {
        const QTemporaryDir folder;
        const auto contents = [&] {
            QStringList found;
            for (const QFileInfo &file : QDir(folder.path()).entryInfoList(QDir::Files | QDir::Hidden))
                found << file.fileName() + u':' + textOfFile(file.filePath());
            return found.join(u' ');
        };
        writeFile(folder.filePath("sheets"), "old");
        FileBatch batch;
        for (const QString name : {"sheets", "list", "key"})
            batch.add(folder.filePath(name), "new");

        // No file can take the place of a folder, as on Windows none can take that of a file in use.
        QVERIFY(QDir(folder.path()).mkdir("key"));
        VERIFY_CONTAINS(failureOf([&] { batch.commit(); }), "key: ");
        QCOMPARE(contents(), "sheets:old");

        QVERIFY(QDir(folder.path()).rmdir("key"));
        batch.commit();
        QCOMPARE(contents(), "key:new list:new sheets:new");
    }
};

QTEST_GUILESS_MAIN(TestFiles)
#include "test_files.moc"

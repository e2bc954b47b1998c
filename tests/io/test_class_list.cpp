#include "io/class_list.h"
#include "support/engine/verify.h"

#include <QStringEncoder>

using namespace stonestep;

namespace {

QString namesOf(const QByteArray &bytes, const QString &column = {})
{
    return namesInClassList(bytes, column, "the setting").join(u'|');
}

} // namespace

class TestClassList : public QObject
{
    Q_OBJECT

private slots:
    void aColumnIsReadLineByLine()
    {
        QCOMPARE(namesOf("Student 1\r\n\r\n Student 2 \r\n"), "Student 1|Student 2");
        QCOMPARE(namesOf("Name\nStudent 1\nStudent 1"), "Student 1|Student 1");
        QCOMPARE(namesOf("Family, One\nFamily, Two\n"), "Family, One|Family, Two");
        QCOMPARE(namesOf("Name\nFamily, One\n"), "Family, One");
        QCOMPARE(namesOf("\"Family, One\"\n\"The \"\"Second\"\"\"\n"), "Family, One|The \"Second\"");
    }

    void theHeadingsOfCourseSystemsAreKnown()
    {
        QCOMPARE(namesOf("First name,Surname,ID number\nStudent,1,17\n"), "Student 1");
        QCOMPARE(namesOf("\"Last Name\"\t\"First Name\"\n\"1\"\t\"Student\"\n"), "Student 1");
        QCOMPARE(namesOf("Student,ID\n    Points Possible,\n\"Family, One\",17\n"), "Family, One");
        QCOMPARE(namesOf("sep=;\nWeek 3\nID;Full name\n17;Family, One\n"), "Family, One");
    }

    void accentsSurviveOrTheListIsRefused()
    {
        const QString name = "Élève Š";
        QCOMPARE(namesOf("\xEF\xBB\xBFName\n" + name.toUtf8()), name);
        // These bytes are Dvořák in Windows-1250, and Dvoøák in Windows-1252.
        VERIFY_REFUSED("Line 3 has a letter that is not in the UTF-8",
                       namesOf("Name\r\nAnn\r\nDvo\xF8\xE1k"));
        VERIFY_REFUSED("CSV UTF-8", namesOf("Ren\xE9"));
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(namesOf(utf16(name)), name);
    }

    void noHalfOfANameIsLost()
    {
        QCOMPARE(namesOf("Name,Surname\nAnn,Lee\nMary Jo,Ng\nJohnson,John\n"),
                 "Ann Lee|Mary Jo Ng|Johnson John");
        QCOMPARE(namesOf("Surnames;Name\nLee;Ann\n"), "Ann Lee");
        QCOMPARE(namesOf("Name,First name\nLee,Ann\n"), "Ann Lee");
        QCOMPARE(namesOf("Name,Surname\nAnn Lee,Lee\n"), "Ann Lee");
        QCOMPARE(namesOf("First name,Full name\nAnn,Ann Lee\n"), "Ann Lee");
        VERIFY_REFUSED("Name, Vorname", namesOf("Name;Vorname\nLee;Ann\nNg;Jo\n"));
        QCOMPARE(namesOf("Name;Vorname\nLee;Ann\n", "Name"), "Lee");
        QCOMPARE(namesOf("Name,Group,Email\nAnn,A,ann@example.org\n"), "Ann");
        QCOMPARE(namesOf("Name,Course\nAnn Lee,Algorithms\n"), "Ann Lee");
    }

    void anUnclearColumnIsAskedFor()
    {
        const QByteArray list = "Nr,Vorname,Nachname\n17,Student,1\n";
        VERIFY_REFUSED("Set the setting to one of these", namesOf(list));
        VERIFY_REFUSED("Nr, Vorname, Nachname", namesOf(list, "Name"));
        VERIFY_REFUSED("not clear", namesOf("Given,Nr\nStudent,1\nStudent,2\n"));
        QCOMPARE(namesOf(list, "vorname+Nachname"), "Student 1");
        QCOMPARE(namesOf("17,Student 1\n18,Student 2\n", "2"), "Student 1|Student 2");
    }

    void noStudentIsLostInSilence()
    {
        VERIFY_REFUSED("after “Student 1” has no name", namesOf("Name,ID\nStudent 1,17\n,18\n"));
        VERIFY_REFUSED("no names", namesOf(""));
        VERIFY_REFUSED("no names", namesOf("Name\n"));
        VERIFY_REFUSED("Save the class list as CSV", namesOf("PK\x03\x04"));
    }
};

QTEST_GUILESS_MAIN(TestClassList)
#include "test_class_list.moc"

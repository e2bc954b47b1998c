#include "lessons/link.h"
#include "problems/catalogue.h"
#include "support/checks.h"

#include <QTest>

using namespace stonestep;

class TestLink : public QObject
{
    Q_OBJECT

    static QString packed(const QByteArray &bytes)
    {
        return "view=" + QString::fromLatin1(qCompress(bytes).toBase64(QByteArray::Base64UrlEncoding));
    }

    static QString refusalOf(const QString &fragment)
    {
        return failureOf([&] { linkIn(fragment); });
    }

private slots:
    void aLinkComesBackAsItWas()
    {
        Link link{.scene = {.from = {Action::Answer}}, .attempt = "dp[i][j] = 0  # größer"};
        link.scene.view.setup = {
            problemFrom({.recurrence = "dp[i][i] = a[i]\ndp[i][j] = dp[i+1][j] + 1", .name = "Mine"}),
            {8, -9, 1}};
        const QString fragment = fragmentOf(link);
        QVERIFY(linkIn(fragment) == link);
        QVERIFY(QRegularExpression(R"(^view=[\w-]+$)").match(fragment).hasMatch());
    }

    void theLongestRowFits()
    {
        QRandomGenerator generator(3);
        Link link;
        link.scene.view.setup.row.resize(10'000);
        for (Value &value : link.scene.view.setup.row)
            value = generator.bounded(-1'000'000'000, 1'000'000'000);
        QVERIFY(linkIn(fragmentOf(link)) == link);
    }

    void aLinkThatIsCutOrChangedIsRefused()
    {
        const QString fragment = fragmentOf({});
        for (qsizetype length = 0; length < fragment.size(); length += 7)
            VERIFY_CONTAINS(refusalOf(fragment.left(length)), "damaged");
        for (qsizetype place = 12; place + 1 < fragment.size(); place += 7) {
            QString changed = fragment;
            changed[place] = changed[place] == u'A' ? u'B' : u'A';
            VERIFY_CONTAINS(refusalOf(changed), "damaged");
        }
        VERIFY_CONTAINS(refusalOf(packed("[1]")), "damaged");
        VERIFY_CONTAINS(refusalOf(packed("{\"lesson\":{\"format\":\"stonestep-lesson\",\"version\":99}}")),
                        "newer");
    }

    void tooMuchIsRefusedBothWays()
    {
        VERIFY_CONTAINS(refusalOf("view=" + QString(90'000, u'A')), "more than a link may");
        VERIFY_CONTAINS(refusalOf(packed(QByteArray(2'000'000, ' '))), "more than a link may");
        VERIFY_CONTAINS(failureOf([] { fragmentOf({.attempt = QString(2'000'000, u'x')}); }), "too much");
    }
};

QTEST_GUILESS_MAIN(TestLink)
#include "test_link.moc"

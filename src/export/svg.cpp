#include "export/svg.h"

#include "base/text.h"
#include "export/image_formats.h"

#include <QCryptographicHash>
#include <QPainterPath>
#include <QRawFont>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace stonestep {
namespace {

QString rounded(double length)
{
    return QString::number(std::round(length * 100) / 100);
}

QString pathData(const QPainterPath &path)
{
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        const char command = point.isMoveTo() ? 'M' : point.isLineTo() ? 'L' : point.isCurveTo() ? 'C' : ' ';
        data += QLatin1Char(command) + rounded(point.x) + u' ' + rounded(point.y);
    }
    return data;
}

/// The lines of text of one picture, as markup. Each glyph's outline is stored once.
class Lettering
{
public:
    /// Returns the line's number, for markupOf().
    qsizetype add(QPointF baseline, const QTextLayout &layout, const QColor &colour)
    {
        const QTextLine line = layout.lineAt(0);
        QString glyphs;
        for (const QGlyphRun &run : layout.glyphRuns()) {
            const QList<quint32> indexes = run.glyphIndexes();
            const QList<QPointF> places = run.positions();
            for (qsizetype index = 0; index < indexes.size(); ++index)
                glyphs += useOf(run.rawFont(), indexes[index], places[index] - QPointF(0, line.ascent()));
        }
        m_lines << say(R"svg(<g transform="translate(%1 %2)" fill="%3" stroke="none">%4)svg",
                       rounded(baseline.x()), rounded(baseline.y()), colour.name(), glyphs) +
                       say(R"(<text fill-opacity="0" font-size="%1" textLength="%2">%3</text></g>)",
                           layout.font().pixelSize(), rounded(line.horizontalAdvance()),
                           layout.text().toHtmlEscaped());
        return m_lines.size() - 1;
    }

    QString markupOf(qsizetype line) const { return m_lines[line]; }
    QString definitions() const { return m_definitions.values().join(u'\n'); }

private:
    QString useOf(const QRawFont &font, quint32 glyph, QPointF place)
    {
        auto id = m_ids.find({font, glyph});
        if (id == m_ids.end())
            id = m_ids.insert({font, glyph}, define(font.pathForGlyph(glyph)));
        if (id->isEmpty())
            return {};
        const QString y = qRound(place.y() * 100) == 0 ? QString() : say(R"( y="%1")", rounded(place.y()));
        return say(R"(<use xlink:href="#%1" x="%2"%3/>)", *id, rounded(place.x()), y);
    }

    /// The id comes from the shape, so that two pictures set in one web page do not swap their letters.
    QString define(const QPainterPath &outline)
    {
        if (outline.isEmpty())
            return {};
        const QString data = pathData(outline);
        const QByteArray hash = QCryptographicHash::hash(data.toLatin1(), QCryptographicHash::Sha1);
        QString id = u'g' + QString::fromLatin1(hash.first(5).toHex());
        m_definitions[id] = say(R"(<path id="%1" fill-rule="nonzero" d="%2"/>)", id, data);
        return id;
    }

    QStringList m_lines;
    QHash<std::pair<QRawFont, quint32>, QString> m_ids;
    QMap<QString, QString> m_definitions;
};

} // namespace

QByteArray toSvg(const Picture &picture, int width)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(kDotsPerInch);
    generator.setSize(sizeAt(picture, width));
    generator.setViewBox(QRect({}, sizeAt(picture, width)));
    generator.setTitle(QStringLiteral("Stonestep")); // Qt 6.4 does not escape it, so ours goes in below.
    generator.setDescription({});
    QPainter painter(&generator);
    painter.scale(width / picture.size.width(), width / picture.size.width());

    // Qt takes no markup of ours, so each line's number holds its place until the picture is finished.
    Lettering lettering;
    picture.paint(Canvas(painter, [&](QPointF baseline, const QTextLayout &line, const QColor &colour) {
        painter.setPen(colour);
        painter.drawText(baseline, QString::number(lettering.add(baseline, line, colour)));
    }));
    painter.end();

    static const QRegularExpression placeholder(R"(<text\b[^>]*>(\d+)</text>)");
    static const QRegularExpression unneeded(R"( font-[a-z]+="[^"]*"|<g\b[^>]*>\s*</g>\s*)");
    QString drawn = QString::fromUtf8(buffer.data()).remove(unneeded);
    drawn.replace("<defs>", "<defs>\n" + lettering.definitions());
    drawn.replace("<title>Stonestep<", "<title>" + printable(picture.title).toHtmlEscaped() + u'<');
    QString svg;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(drawn)) {
        svg += drawn.mid(done, match.capturedStart() - done) + lettering.markupOf(match.captured(1).toInt());
        done = match.capturedEnd();
    }
    return (svg + drawn.mid(done)).toUtf8();
}

} // namespace stonestep

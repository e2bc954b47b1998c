#include "painting/font.h"

#include "painting/per_thread.h"
#include "painting/shaping.h"

#include <QDir>
#include <QFontDatabase>
#include <QFontMetricsF>

#include <map>

namespace stonestep {
namespace {

/// A package for a system that lacks the fonts has them built in.
bool addBundledFonts()
{
    for (const QFileInfo &file : QDir(":/bundled-fonts").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    return true;
}

QFont preferredFont(const QString &family, QFontDatabase::SystemFont fallback)
{
    [[maybe_unused]] static const bool areAdded = addBundledFonts();
    QFont font(QFontDatabase::hasFamily(family) ? family : QFontDatabase::systemFont(fallback).family());
    font.setStyleHint(fallback == QFontDatabase::FixedFont ? QFont::Monospace : QFont::SansSerif);
    // Hinting would make widths depend on the host. For shaping, see withShaping().
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

/// What has been worked out about texts in one font. One step's frame repeats most of the last one's.
struct Typecase {
    QFont font;
    double capHeight = 0;
    QHash<QString, double> widths{};
    QHash<std::pair<QString, int>, QStringList> paragraphs{};
};

Typecase &typecaseOf(Font type)
{
    auto &cases = perThread<std::map<std::tuple<int, bool, bool>, Typecase>>();
    const std::tuple key{type.pixels, type.isBold, type.isCode};
    if (const auto found = cases.find(key); found != cases.end())
        return found->second;
    const QFont font = type.toQFont();
    return cases[key] = {font, QFontMetricsF(font).capHeight()};
}

template <typename Key, typename Known, typename WorkOut>
Known remembered(QHash<Key, Known> &known, const Key &key, WorkOut workOut)
{
    constexpr qsizetype kMostKept = 1500;
    if (const auto found = known.constFind(key); found != known.cend())
        return *found;
    if (known.size() >= kMostKept)
        known.clear();
    return *known.insert(key, workOut());
}

QString textOf(const Pieces &pieces)
{
    QString text;
    for (const Piece &piece : pieces)
        text += piece.text;
    return text;
}

/// A line that starts with a word of the other direction gets a mark that keeps it in its paragraph's.
QString lineInParagraph(const QString &text, int start, int length)
{
    constexpr QChar kLeftToRightMark(0x200E);
    constexpr QChar kRightToLeftMark(0x200F);
    const qsizetype paragraphStart = text.left(start).lastIndexOf(u'\n') + 1;
    const bool isRightToLeft = text.mid(paragraphStart).section(u'\n', 0, 0).isRightToLeft();
    const QString line = text.mid(start, length);
    return line.isRightToLeft() == isRightToLeft
               ? line
               : (isRightToLeft ? kRightToLeftMark : kLeftToRightMark) + line;
}

QStringList linesOf(const QString &text, const QFont &font, int width)
{
    QString shaped = QString(text).replace(u'\n', QChar::LineSeparator);
    // A short last word would look lost on a line of its own.
    if (const qsizetype space = shaped.lastIndexOf(u' '); space >= 0 && shaped.size() - space < 6)
        shaped[space] = QChar::Nbsp;
    QTextLayout layout(shaped, needsShaping(text) ? withShaping(font) : font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width + 0.5);
        lines << lineInParagraph(text, line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines;
}

} // namespace

QFont Font::toQFont() const
{
    static const QFont prose = preferredFont("Inter", QFontDatabase::GeneralFont);
    static const QFont code = preferredFont("JetBrains Mono", QFontDatabase::FixedFont);
    QFont result = isCode ? code : prose;
    result.setPixelSize(std::max(pixels, 1));
    result.setWeight(isBold ? QFont::Bold : QFont::Normal);
    return result;
}

double Font::widthOf(const QString &text) const
{
    Typecase &known = typecaseOf(*this);
    return remembered(known.widths, text, [&] {
        return needsShaping(text) ? lineOf(text, known.font)->lineAt(0).horizontalAdvance()
                                  : QFontMetricsF(known.font).horizontalAdvance(text);
    });
}

double Font::capHeight() const
{
    return typecaseOf(*this).capHeight;
}

QList<QGlyphRun> Font::glyphsOf(const QString &text) const
{
    const auto line = lineOf(text, typecaseOf(*this).font);
    line->lineAt(0).setPosition({0, -line->lineAt(0).ascent()});
    return line->glyphRuns();
}

double Font::widthOf(const Pieces &pieces) const
{
    return widthOf(textOf(pieces));
}

Font Font::fitted(const QString &text, double width, int leastPixels) const
{
    const double natural = widthOf(text);
    if (natural <= width)
        return *this;
    return {std::max(std::min(leastPixels, pixels), static_cast<int>(pixels * width / natural)), isBold,
            isCode};
}

QStringList Font::wrapped(const QString &text, double width) const
{
    Typecase &known = typecaseOf(*this);
    const int room = static_cast<int>(std::clamp(std::ceil(width), 4.0 * pixels, 1e6));
    return text.isEmpty()
               ? QStringList()
               : remembered(known.paragraphs, {text, room}, [&] { return linesOf(text, known.font, room); });
}

QList<Pieces> Font::wrapped(Pieces pieces, double width) const
{
    if (widthOf(pieces) <= std::max(width, 0.0))
        return {pieces};
    QList<Pieces> lines;
    for (const QString &text : wrapped(textOf(pieces), width)) {
        Pieces &line = lines.emplace_back();
        // A mark that keeps the line's direction is in none of the pieces.
        const bool isMarked = !pieces.isEmpty() && !text.isEmpty() &&
                              !pieces.first().text.startsWith(text.front()) &&
                              text.front().category() == QChar::Other_Format;
        if (isMarked)
            line << Piece{text.left(1), pieces.first().colour};
        for (qsizetype wanted = text.size() - (isMarked ? 1 : 0); wanted > 0 && !pieces.isEmpty();) {
            line << Piece{pieces.first().text.left(wanted), pieces.first().colour};
            pieces.first().text.remove(0, wanted);
            wanted -= line.last().text.size();
            if (pieces.first().text.isEmpty())
                pieces.removeFirst();
        }
    }
    return lines;
}

QString withWidestDigits(QString text)
{
    std::ranges::replace_if(text, [](QChar each) { return each.isDigit(); }, u'4');
    return text;
}

} // namespace stonestep

#include "painting/shaping.h"

#include <algorithm>

namespace stonestep {
namespace {

bool standsAlone(QChar character)
{
    constexpr char16_t kFirstCombiningMark = 0x300;
    if (character.unicode() < kFirstCombiningMark)
        return true;
    const QChar::Script script = character.script();
    const QChar::Direction direction = character.direction();
    return (script == QChar::Script_Common || script == QChar::Script_Latin ||
            script == QChar::Script_Greek || script == QChar::Script_Cyrillic) &&
           !character.isMark() && character.category() != QChar::Other_Format && direction != QChar::DirR &&
           direction != QChar::DirAL && direction != QChar::DirAN;
}

void setOnOneLine(QTextLayout &layout)
{
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
}

/// The stretches of a shaped line that run from left to right and need no shaping, such as a formula.
QList<QTextLayout::FormatRange> plainRanges(const QTextLayout &layout, const QTextCharFormat &format)
{
    const QString text = layout.text();
    const QTextLine line = layout.lineAt(0);
    QList<QTextLayout::FormatRange> ranges;
    for (int index = 0; index < text.size(); ++index) {
        if (needsShaping(QStringView(text).sliced(index, layout.nextCursorPosition(index) - index)))
            continue;
        const QList<QGlyphRun> runs = line.glyphRuns(index, 1);
        if (std::ranges::any_of(runs, &QGlyphRun::isRightToLeft))
            continue;
        if (ranges.isEmpty() || ranges.last().start + ranges.last().length < index)
            ranges.append({index, 0, format});
        ++ranges.last().length;
    }
    return ranges;
}

} // namespace

QString printable(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar each) { return each >= u' ' && each <= u'~'; }))
        return text;
    return text.normalized(QString::NormalizationForm_C).removeIf([](QChar character) {
        return character.unicode() < u' ' || character.isNonCharacter();
    });
}

bool needsShaping(QStringView text)
{
    return !std::ranges::all_of(text, standsAlone);
}

QFont withShaping(QFont font)
{
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() & ~QFont::PreferNoShaping));
    return font;
}

std::unique_ptr<QTextLayout> lineOf(const QString &text, const QFont &font)
{
    const bool isShaped = needsShaping(text);
    auto layout = std::make_unique<QTextLayout>(text, isShaped ? withShaping(font) : font);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setWrapMode(QTextOption::NoWrap);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    setOnOneLine(*layout);
    if (isShaped) {
        QTextCharFormat unshaped;
        unshaped.setFontStyleStrategy(font.styleStrategy());
        layout->setFormats(plainRanges(*layout, unshaped));
        setOnOneLine(*layout);
    }
    return layout;
}

} // namespace stonestep

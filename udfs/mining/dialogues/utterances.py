"""Groups a page's quotations into utterances, and finds the speech tag of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from folkways.udfs.mining.dialogues.blocks import Block, paragraphs_of
from folkways.udfs.mining.dialogues.quotes import DASHES, Quote, QuoteReader
from folkways.udfs.mining.dialogues.speech_cues import END_MARKS, UNPUNCTUATED, SpeechCues
from folkways.udfs.text.characters import is_unspaced

LETTER = re.compile(r"[^\W\d_]")
PAUSES = END_MARKS + ",，、،;:—–―─‥-~～"
LEADS_ON = ",，、،:："
# It starts with a class, so that the search can skip to one of those characters.
SENTENCE_END = re.compile(
    r"[.!?؟।。！？\n](?:(?<=\n)|(?<=[。！？])[。！？]*"
    r"|(?<!\b[A-Z].)(?<!Mr.|Ms.|Dr.|Sr.|St.)(?<!Mrs.|Sra.)[.!?؟।]*(?=\s|$|[A-Z]))"
)
EDGES = ' \t\r\n\u3000\u00a0,，、،.。;—–―-#*_"“”«»'
HIRAGANA = re.compile("[ぁ-ゖー]")
VERB_ENDING = re.compile(r"[ぁ-ゖ가-힣]{0,6}\W?")
TAG_CHARS = 60
MAX_TAG_SENTENCE = 300
CROWDED = 5
"""A paragraph with more quotations than this has lost its line breaks, so sharing it says nothing about speakers."""


class Spoken(NamedTuple):
    """A quotation that is speech, or may be."""

    quote: Quote
    block: Block
    sure: bool
    reported: bool
    """Whether a speech verb is near it."""
    crowded: bool


class Gap(NamedTuple):
    """The sentences of narration just after a quotation, and those just before the next."""

    opening: list[Block]
    closing: list[Block]


@dataclass(slots=True)
class Utterance:
    """What one character says at a time: one quotation, or more where the narrator breaks in."""

    parts: list[Spoken]
    lead: Block | None = None
    """The sentence that introduces it, such as `Ben said:`."""
    tails: list[Block] = field(default_factory=list)
    """The speech tags after its quotations, such as `said Ben.`"""
    speaker: str | None = None
    speaker_from: str | None = None

    @property
    def start(self) -> int:
        """The offset of its first quotation mark."""
        return self.parts[0].quote.before

    @property
    def end(self) -> int:
        """The offset after its last quotation mark."""
        return self.parts[-1].quote.after

    @property
    def extent(self) -> Block:
        """Its quotations and its tags."""
        end = max(self.end, *[tag.end for tag in self.tails]) if self.tails else self.end
        return Block(self.lead.start if self.lead else self.start, end)

    def words(self, text: str) -> str:
        """All that is said."""
        return " ".join(text[part.quote.start : part.quote.end].strip() for part in self.parts)

    def tags_mention(self, text: str, name: str) -> bool:
        """Whether a tag after the speech has the name in it. Beside a pronoun, as in `he told Ben`, it is another's."""
        return any(name in text[slice(*tail)] for tail in self.tails)


def sentences_in(text: str, start: int, end: int) -> list[Block]:
    """The sentences of the narration at `text[start:end]`. A line break ends one, except in hard-wrapped text."""
    found = []
    stops = [stop.end() for stop in SENTENCE_END.finditer(text, start, end) if stop[0] != "\n" or not _is_wrap(stop)]
    for stop in (*stops, end):
        if LETTER.search(text, start, stop):
            sentence = text[start:stop]
            found.append(Block(stop - len(sentence.lstrip(EDGES)), start + len(sentence.rstrip(" \r\n\t\u3000—–―-"))))
        start = stop
    return found


def _is_wrap(line_break: re.Match[str]) -> bool:
    text, at = line_break.string, line_break.start()
    before = text[max(0, at - 4) : at].rstrip("\r ")[-1:]
    return (before.islower() or before in (",", "，", "、")) and text[at + 1 : at + 2].isalpha()


def find_utterances(text: str, lines: list[Block], cues: SpeechCues) -> list[Utterance]:
    """The page's utterances, in order. There are none unless two quotations are clearly speech."""
    reader = QuoteReader(text, cues)
    blocks = filter(reader.may_contain_speech, reader.rejoined(paragraphs_of(text, lines)))
    spoken = [part for block in blocks for part in _spoken(text, block, reader, cues)]
    if sum(part.sure for part in spoken) < 2:
        return []
    utterances: list[Utterance] = []
    lead = None
    stops = [part.quote.before for part in spoken[1:]] + [len(text)]
    gaps = [_gap(text, part.quote.after, stop) for part, stop in zip(spoken, stops, strict=True)]
    leads_with_stops = _leads_with_stops(text, spoken, gaps, cues)
    for index, part in enumerate(spoken):
        if not index:
            before = sentences_in(text, max(0, part.quote.before - MAX_TAG_SENTENCE), part.quote.before)
            lead = before[-1] if before and _leads(text, before[-1], part, cues) else None
        following = spoken[index + 1] if index + 1 < len(spoken) else None
        last = utterances[-1] if utterances else None
        shared = bool(last and lead and last.tails[-1:] == [lead])
        has_lead = bool(lead) and not shared
        tail, next_lead = _tags_between(text, part, gaps[index], following, has_lead, leads_with_stops, cues)
        if last and (shared or not lead) and _resumes(text, last, part, bool(tail), shared):
            last.parts.append(part)
        else:
            utterances.append(last := Utterance([part], lead))
        last.tails += [tail] if tail else []
        lead = next_lead
    return utterances


def _gap(text: str, start: int, end: int) -> Gap:
    opening = sentences_in(text, start, min(end, start + MAX_TAG_SENTENCE))
    if end - start <= MAX_TAG_SENTENCE or end == len(text):
        return Gap(opening, opening)
    return Gap(opening, sentences_in(text, end - MAX_TAG_SENTENCE, end))


def _leads_with_stops(text: str, spoken: list[Spoken], gaps: list[Gap], cues: SpeechCues) -> bool:
    """Whether the page has the habit of introducing speech with a whole sentence: `Ben said. “Go.”`"""
    count = 0
    for gap, part in zip(gaps, spoken[1:], strict=False):
        end = part.quote.before
        if len(gap.closing) > 1 and text[max(0, end - 8) : end].rstrip().endswith("."):
            count += _leads(text, gap.closing[-1], part, cues)
    return count >= max(2, 0.05 * len(spoken))


def _tags_between(
    text: str, part: Spoken, gap: Gap, following: Spoken | None,
    has_lead: bool, leads_with_stops: bool, cues: SpeechCues,
) -> tuple[Block | None, Block | None]:  # fmt: skip
    """The tag after one quotation, and the tag before the next. One sentence can be both: “Go,” she said, “now.”"""
    start, (after, before) = part.quote.after, gap
    lead = before[-1] if following and before and _leads(text, before[-1], following, cues) else None
    if not after:
        return None, lead
    tail = after[0]
    sentence, said = text[slice(*tail)], text[part.quote.start : part.quote.end].rstrip()
    same_line, marks = tail.start < part.block.end, text[start : tail.start]
    runs_on = sentence[0].islower() and "." not in marks
    runs_on |= said[-1] in ",，،" and same_line or sentence.startswith(cues.speech.quotatives)
    runs_on |= same_line and text[part.quote.before] in DASHES
    if not runs_on:
        reach = 25 if is_unspaced(sentence[0]) and not UNPUNCTUATED.match(sentence) else TAG_CHARS
        has_verb = bool(cues.verbs.find(sentence[:reach]))
        is_own_line = marks.count("\n") == 1 and len(sentence) <= reach and text[tail.end : tail.end + 1] in "\r\n"
        leads_on = sentence[-1] in ":：" or (sentence[-1] in LEADS_ON and not same_line)
        if following and sentence[-1] == "," and sentence[0].isupper():
            # Between two whole sentences of speech, `Ben answered,` introduces the second.
            opening = text[following.quote.start : following.quote.start + 3].lstrip()
            leads_on |= said[-1] == "." or (said[-1] in "?!" and opening[:1].isupper() and opening[1:2].isalpha())
        # In `Said Ben.` the verb comes first, which marks the tag of the speech before.
        leads_on |= leads_with_stops and has_verb and cues.verbs.find(sentence[:reach])[0].start > 0
        if has_lead or not has_verb or not (same_line or is_own_line) or (tail == lead and leads_on):
            return None, lead
    return tail, None if tail == lead and sentence[-1] not in LEADS_ON else lead


def _leads(text: str, sentence: Block, part: Spoken, cues: SpeechCues) -> bool:
    """Whether the sentence introduces the quotation: it stops short, or ends with a speech verb."""
    words = text[slice(*sentence)]
    if not words or part.quote.before - sentence.end > 8:
        return False
    if words[-1] in LEADS_ON:
        return True
    if words[-1] not in END_MARKS and sentence.end > part.block.start:
        return True
    verbs = cues.verbs.find(words[-40:])
    return bool(verbs) and bool(VERB_ENDING.fullmatch(words[-40:], verbs[-1].end))


def _resumes(text: str, last: Utterance, part: Spoken, has_tail: bool, shares_tag: bool) -> bool:
    """Whether the quotation goes on with the last speaker's words."""
    above = last.parts[-1]
    between = text[above.quote.after : part.quote.before]
    if above.block != part.block:
        # A speech of several paragraphs has a closing mark only after the last.
        is_open = above.quote.end == above.quote.after and text[above.quote.before] not in DASHES
        is_dash = text[part.quote.before] in DASHES
        return not between.strip() and not is_dash and (is_open or text[part.quote.before] == "»" != text[last.start])
    if shares_tag or text[above.quote.before] in DASHES:
        return True
    tag = last.tails[-1] if last.tails else None
    if has_tail or not tag or tag.start < above.quote.after or LETTER.search(text, tag.end, part.quote.before):
        return False
    return not part.crowded


def _spoken(text: str, block: Block, reader: QuoteReader, cues: SpeechCues) -> Iterator[Spoken]:
    quotes = reader.marked(block) or reader.unmarked(block)
    dashed = reader.dashed(block) if not quotes or cues.speech.dashes or text[block.start] in "—―" else []
    if text[block.start] == "-" and not (cues.speech.dashes and text[block.end - 1] in END_MARKS + ":»"):
        dashed = []
    if dashed and text[block.end - 1] in END_MARKS + ':»,;"”)':
        quotes = dashed
    resumes = False
    for index, quote in enumerate(quotes):
        left = quotes[index - 1].after if index else block.start
        right = quotes[index + 1].before if index + 1 < len(quotes) else block.end
        lead = text[max(left, quote.before - TAG_CHARS) : quote.before]
        tail = text[quote.after : min(right, quote.after + TAG_CHARS)]
        words = text[quote.start : quote.end].strip()
        if not LETTER.search(words) or "\\" in words:
            continue
        if _is_stray(text, quote, quotes[index - 1] if index else None, cues):
            continue
        reported = bool(cues.verbs.find(lead[-30:]) or cues.verbs.find(tail[:40]))
        resumes = resumes and quote.before - left <= 200 and not any(stop in lead.strip()[:-1] for stop in END_MARKS)
        resumes = quotes is dashed or _is_speech(words, lead, tail, reported, resumes, cues)
        if resumes or _may_be_speech(words, lead, tail, reported, cues):
            for piece in reader.without_tags(quote):
                yield Spoken(piece, block, resumes, reported or piece != quote, len(quotes) > CROWDED)


def _is_stray(text: str, quote: Quote, above: Quote | None, cues: SpeechCues) -> bool:
    """Whether the words are narration after a closing mark that a misplaced space has made look like an opening one."""
    if not above or above.end != quote.before or quote.end != quote.after or text[quote.before] not in '"“”':
        return False
    return not cues.is_personal(text[quote.start : quote.end])


def _is_set_off(lead: str) -> bool:
    lead = lead.rstrip()
    return not lead or lead[-1] in PAUSES + '："”“»«」』)'


def _may_be_speech(words: str, lead: str, tail: str, reported: bool, cues: SpeechCues) -> bool:
    """Whether a quotation that is not clearly speech would be so in a story."""
    set_off, tail = _is_set_off(lead), tail.strip()
    if lead.rstrip().endswith((":", "：")) or (not lead.strip() and not LETTER.search(tail)):
        return True
    quoted = tail.startswith(cues.speech.quotatives)
    if is_unspaced(words[0]):
        return len(words) >= (40 if UNPUNCTUATED.match(words) else 15) or (quoted and (set_off or reported))
    signs = quoted + set_off + (reported or tail.startswith(","))
    return signs >= 2 or len(words.split()) >= (5 if set_off else 10)


def _is_speech(words: str, lead: str, tail: str, reported: bool, resumes: bool, cues: SpeechCues) -> bool:
    """Whether a quotation is speech.

    Speech is punctuated and set off as a sentence, whereas titles and scare quotes are part of the sentence around
    them.
    """
    lead, tail = lead.rstrip(), tail.lstrip()
    set_off = _is_set_off(lead)
    if is_unspaced(words[-1]) and words[-1] not in PAUSES:
        alone = set_off and (not tail or tail[0] in '「“"。')
        if (alone or (set_off and reported)) and HIRAGANA.match(words[-1]):
            # Japanese drops the full stop before a closing mark. A sentence ends in hiragana, and a title seldom does.
            return True
        return (alone or reported) and (
            cues.is_personal(words) or len(words) >= (25 if UNPUNCTUATED.match(words) else 10)
        )
    if resumes and words[-1] in PAUSES:
        return True
    parts = words.split()
    if len(parts) >= 3 and words[-1] not in "?!" and all(part[0].isupper() for part in parts if len(part) > 3):
        return words[-1] in PAUSES and set_off and cues.is_personal(words)
    if words[-1] in PAUSES:
        if words[0].islower():
            return set_off and (reported or not lead or cues.is_personal(words))
        return set_off or reported or len(parts) >= 5 or is_unspaced(words[0])
    if tail[:1] in (",", "،", ".", ""):
        return (
            set_off
            and (reported or (lead.endswith(":") and len(parts) > 2) or cues.is_personal(words))
            and not words[0].islower()
        )
    return set_off and reported and (tail[0].islower() or not tail[0].isalpha() or cues.is_personal(words))
